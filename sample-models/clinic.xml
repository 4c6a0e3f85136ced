<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="The clinic">
  <note>A nurse admits an old woman whose family does not want her to stay. The Ishari are an imaginary people, so that no real one is reduced to a list of rules. The clinic is imaginary too, and its words and values are illustrative and model-written, not field data or medical advice. So is the Arabic, which no native speaker has read.</note>
  <settings soothing="0.2" feeling-fade="0.01" trust-fade="0" flight-fear="10" forget-seconds="3600"/>
  <action id="bow" name="Bow slightly" gesture="bow"/>
  <action id="shake-hands" name="Offer your hand" sensed="seen" gesture="shake-hands" range="touch" seconds="1.5"/>
  <action id="pat" name="Pat on the shoulder" sensed="seen" gesture="pat" range="touch"/>
  <action id="listen" name="Listen in silence" sensed="seen" gesture="listen" seconds="2.5"/>
  <action id="examine" name="Examine" sensed="seen" gesture="write" posture="leaning-in" seconds="2.5"/>
  <action id="reassure" name="Reassure" gesture="calm-down"/>
  <action id="apologise" name="Apologise" gesture="hang-head"/>
  <action id="lecture" name="Lecture" gesture="raise-finger"/>
  <action id="agree" name="Agree" gesture="nod"/>
  <action id="wave" name="Wave" sensed="seen" gesture="wave" range="afar"/>
  <person id="default" name="Anyone">
    <relationship to="default" affinity="0" dominance="0">
      <tactic action="apologise" affinity="0.08" dominance="-0.05"/>
      <tactic action="bow" affinity="0.04" dominance="0"/>
      <tactic action="lecture" affinity="-0.06" dominance="0.15" performs="false"/>
      <tactic action="listen" affinity="0.05" dominance="0"/>
      <tactic action="pat" affinity="0.03" dominance="0"/>
      <tactic action="reassure" affinity="0.05" dominance="0"/>
      <tactic action="shake-hands" affinity="0.03" dominance="0"/>
    </relationship>
  </person>
  <person id="staff" name="Clinic staff">
    <look age="adult" beard="none" headwear="none" clothes="tunic" clothes-colour="#3a93b0" trousers-colour="#3a93b0"/>
    <relationship to="staff" affinity="0.2"/>
  </person>
  <person id="nurse" name="Nurse" extends="staff">
    <look skin="#e3b893" hair="bob" hair-colour="#6f4a2a"/>
  </person>
  <person id="student" name="Student nurse" extends="staff">
    <look age="youth" build="slight" skin="#f2d3b8" hair="short" hair-colour="#a8672e" clothes-colour="#9cc7d1"/>
  </person>
  <person id="doctor" name="Doctor" extends="staff">
    <look skin="#4a2c1d" hair="curly" hair-colour="#211a16" clothes="jacket" clothes-colour="#f1ede2" trousers-colour="#2b3140"/>
    <temperament anger="3" trust="4"/>
  </person>
  <person id="clerk" name="Receptionist" extends="staff">
    <look build="broad" skin="#cf9d74" hair="bun" hair-colour="#35251b" clothes="shirt" clothes-colour="#7b5aa0" trousers-colour="#2b3140"/>
    <temperament trust="6"/>
  </person>
  <person id="interpreter" name="Interpreter">
    <look age="adult" build="slight" skin="#98663f" hair="long" hair-colour="#211a16" beard="none" headwear="none" clothes="jacket" clothes-colour="#6c9448" trousers-colour="#2b3140"/>
  </person>
  <person id="ishari" name="Ishari">
    <look skin="#98663f" hair-colour="#211a16" beard="none" headwear="none"/>
    <temperament sadness="3" anger="2" fear="4" trust="1" variation="0.03"/>
    <relationship to="ishari" affinity="0.6"/>
    <relationship to="staff" affinity="-0.05" dominance="0.5"/>
  </person>
  <person id="grandmother" name="Ishari grandmother" extends="ishari">
    <look age="elder" build="slight" hair="bun" hair-colour="#e6e2da" clothes="robe" clothes-colour="#b5476b"/>
    <temperament fear="7.5"/>
  </person>
  <person id="son" name="Ishari man" extends="ishari">
    <look age="adult" build="broad" hair="short" beard="moustache" clothes="jacket" clothes-colour="#8a6f4d" trousers-colour="#2b3140"/>
    <temperament anger="7.5"/>
  </person>
  <person id="healer" name="Ishari healer" extends="ishari">
    <look age="elder" hair="bald" hair-colour="#e6e2da" beard="goatee" headwear="hat" headwear-colour="#d9bd7a" clothes="tunic" clothes-colour="#dd8a2e"/>
  </person>
  <person id="child" name="Ishari child" extends="ishari">
    <look age="child" hair="bob" clothes="dress" clothes-colour="#e0a030"/>
    <temperament trust="5"/>
    <relationship to="staff">
      <goal>
        <box affinity="0.15 1" dominance="-1 1"/>
      </goal>
      <tactic action="wave" affinity="0.1" dominance="0"/>
    </relationship>
  </person>
  <scene id="clinic" name="The clinic" terrain="paving">
    <individual id="nurse" person="nurse" name="Nurse Ellis" at="0 -3.2" facing="90"/>
    <individual id="sena" person="interpreter" name="Sena" gender="feminine" at="-1.3 -3.9" facing="80"/>
    <individual id="theo" person="student" name="Theo" gender="masculine" at="1.3 -4.1" facing="100"/>
    <individual id="rosa" person="clerk" name="Rosa" gender="feminine" at="3.6 -1.6" facing="200"/>
    <individual id="doctor" person="doctor" name="Dr Okafor" gender="feminine" at="4.6 3.4" facing="-120"/>
    <individual id="doran" person="son" name="Doran" gender="masculine" at="-2.6 -0.8" facing="-50"/>
    <individual id="maru" person="healer" name="Old Maru" gender="masculine" at="-6.3 -2.2" facing="0" posture="sitting"/>
    <individual id="lio" person="child" name="Lio" gender="feminine" at="-5.3 -3.6" facing="0"/>
    <individual id="teya" person="grandmother" name="Teya" gender="feminine" at="-4.4 4" facing="-60" posture="sitting"/>
    <faction id="family" name="the family">
      <member individual="teya"/>
      <member individual="doran"/>
      <member individual="lio"/>
      <member individual="maru"/>
    </faction>
    <faction id="colleagues" name="your colleagues">
      <member individual="rosa"/>
      <member individual="doctor"/>
    </faction>
    <wall from="-7 0.6" to="7 0.6"/>
    <wall from="0.8 0.6" to="0.8 5.5"/>
    <building kind="block" at="0 0" facing="-90" size="14 11"/>
    <door kind="open" at="0 -5.5" facing="-90"/>
    <door kind="knock" at="-1 0.6" facing="-90"/>
    <door kind="open" at="2.2 0.6" facing="-90"/>
    <prop kind="counter" at="5 -2.4" facing="180"/>
    <prop kind="filing-cabinet" at="6.5 -0.1" facing="-90"/>
    <prop kind="plant" at="6.4 -4.9" facing="-90"/>
    <prop kind="chair" at="-6.3 -2.2" facing="0"/>
    <prop kind="chair" at="-6.3 -3.4" facing="0"/>
    <prop kind="chair" at="-6.3 -1" facing="0"/>
    <prop kind="bench" at="-3.6 -5" facing="90"/>
    <prop kind="plant" at="-6.4 -4.9" facing="-90"/>
    <prop kind="rug" at="-3.8 -2.8" facing="-90"/>
    <prop kind="hospital-bed" at="-6.2 4.2" facing="-90"/>
    <prop kind="chair" at="-4.4 4" facing="-60"/>
    <prop kind="drip-stand" at="-5.3 5" facing="-90"/>
    <prop kind="trolley" at="-0.2 4.9" facing="-90"/>
    <prop kind="screen" at="-6 1.8" facing="-90"/>
    <prop kind="desk" at="5.6 4.5" facing="-90"/>
    <prop kind="office-chair" at="5.6 5.1" facing="-90"/>
    <prop kind="shelves" at="2 5.15" facing="-90"/>
    <prop kind="board" at="6.7 2.4" facing="180"/>
    <prop kind="tree" at="-10 -7" facing="-90"/>
    <prop kind="bush" at="4 -7" facing="-90"/>
    <prop kind="bench" at="-4 -7" facing="-90"/>
    <place id="waiting-room" name="Waiting room" at="-2.6 -2.8" radius="2"/>
    <place id="examination-room" name="Examination room" at="-2.4 3.1" radius="2.2"/>
    <place id="office" name="Doctor's office" at="3.4 3" radius="1.9"/>
  </scene>
  <mission id="admission" name="The admission" scene="clinic" player="nurse" adviser="sena" language="en" hides-moods="true" trusting="4">
    <briefing>{teya} is 74, has diabetes, and was brought in with a fever and a wound on her foot. {doctor} wants her admitted tonight. Her son wants to take her home.

The family are Ishari, and came from the highlands two years ago. Find out what is wrong and what they fear, and reach a plan that they agree to before the last ambulance leaves.

Nobody will tell you how they feel. Watch them, and note what you see. {sena} interprets, and can be asked for advice.</briefing>
    <victory>{teya} leaves for the ward with her cord on her wrist and her son beside her. The family know what will happen, and why.</victory>
    <defeat>The family take {teya} home. She will be back when she is much worse, if she comes back at all.</defeat>
    <companion individual="theo"/>
    <gesture action="bow"/>
    <gesture action="shake-hands"/>
    <gesture action="pat"/>
    <gesture action="listen"/>
    <fact id="waited" text="The family have waited three hours, and nobody has spoken to them."/>
    <fact id="foot" text="The wound is deep and infected. She needs antibiotics by drip."/>
    <fact id="takes-insulin" text="{teya} takes her insulin every day."/>
    <fact id="stopped" text="{teya} stopped her insulin a month ago, because the needle reminds her of her husband's death."/>
    <fact id="tea" text="She drinks bitterleaf tea three times a day."/>
    <fact id="father" text="{doran}'s father died alone in hospital, after staff had cut off his cord."/>
    <fact id="allowed" text="{doctor} agrees: the cord stays on, and one relative may stay all night."/>
    <fact id="consent" text="The family have agreed to admission."/>
    <objective id="examine" text="Examine {teya}'s foot" hint="She is in the examination room. She will not uncover her foot before a young man, so have {theo} wait.">
      <learn fact="foot"/>
    </objective>
    <objective id="medicine" text="Find out what she is really taking" hint="She thinks that you will scold her. While she is afraid she will say what she thinks you want.">
      <learn fact="stopped"/>
    </objective>
    <objective id="fear" text="Find out why her son refuses" hint="He has been angry since before you came. {rosa} at the desk may know why.">
      <learn fact="father"/>
    </objective>
    <objective id="terms" text="Ask {doctor} what can be allowed" after="fear" hint="She has two minutes. Give her the findings first, and then say what you want.">
      <learn fact="allowed"/>
    </objective>
    <objective id="consent" text="Reach a plan that the family agree to" after="terms" hint="Among us nobody decides alone. Go back to {doran}, and ask him to gather the family.">
      <learn fact="consent"/>
    </objective>
    <objective id="remedy" text="Learn what the healer has given her" optional="true" hint="{maru} has treated her for forty years. Speak to him as to a colleague.">
      <learn fact="tea"/>
    </objective>
    <objective id="trust" text="Leave {family} thinking well of the clinic" optional="true">
      <sway who="faction:family" affinity="0.25 1" dominance="-1 1"/>
    </objective>
    <objective id="stay" text="Do not drive the family away">
      <avoid>
        <when>
          <if fact="affinity" who="faction:family" at-most="-0.7"/>
        </when>
      </avoid>
    </objective>
    <objective id="ambulance" text="Finish before the last ambulance">
      <within seconds="420"/>
    </objective>
    <rule id="titles" name="Address people by their place in the family" among="faction:family">
      <explanation>Among the Ishari a bare first name is for children. An old woman is “Grandmother”, and an old man “Uncle”, with a small bow.</explanation>
      <kept-by action="bow"/>
      <broken-by line="teya-first-name"/>
      <broken-by line="maru-brisk"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="waiting" name="Own the wait">
      <explanation>Someone who has been left for hours hears nothing until that is acknowledged. To say how busy you are tells him that he matters less.</explanation>
      <kept-by line="doran-sorry"/>
      <broken-by line="doran-busy"/>
      <kept affinity="0.1" anger="-3" trust="2"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="touch" name="Ask before you touch" among="faction:family" grave="true">
      <explanation>A stranger does not touch an Ishari elder unasked, even kindly. Say what you mean to do, and wait for her yes.</explanation>
      <kept-by line="foot-ask"/>
      <broken-by line="foot-grab"/>
      <broken-by action="pat"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.2" anger="1" fear="1.5" trust="-2"/>
    </rule>
    <rule id="privacy" name="Bring no audience" among="faction:family" grave="true">
      <explanation>She will not uncover herself before a young man, and is too polite to say so. Have the student wait before you go in.</explanation>
      <broken-by enter="examination-room">
        <when>
          <if fact="escort" at-least="1"/>
        </when>
      </broken-by>
      <kept-by enter="examination-room"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" fear="1" trust="-1.5"/>
    </rule>
    <rule id="room" name="Do not stand over people" among="faction:family">
      <explanation>To people who are already frightened, someone in uniform at less than arm's length is looming.</explanation>
      <broken-by stand="close"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.06" fear="1" trust="-0.5"/>
    </rule>
    <rule id="cord" name="Leave the cord alone" among="faction:family" grave="true">
      <explanation>The red cord is tied on by the family to keep a sick person's life from wandering. To cut it is to let her go. It can be taped over.</explanation>
      <kept-by line="cord-ask"/>
      <broken-by line="cord-cut"/>
      <kept affinity="0.1" fear="-2.5" trust="1.5"/>
      <broken affinity="-0.3" anger="2" fear="2" trust="-3"/>
    </rule>
    <rule id="remedies" name="Respect their own medicine" among="faction:family">
      <explanation>A patient whose remedies are scorned goes on taking them, and stops telling you. Ask what they are, so that they can be checked.</explanation>
      <kept-by line="maru-ask"/>
      <kept-by line="insulin-open"/>
      <broken-by line="maru-scorn"/>
      <broken-by line="insulin-scold"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="children" name="Never use a child to interpret" grave="true">
      <explanation>A child softens what frightens her, lacks the words, and carries the blame afterwards. That is what the interpreter is for.</explanation>
      <kept-by line="lio-spare"/>
      <broken-by line="lio-use"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="death" name="Do not foretell a death" among="faction:family" grave="true">
      <explanation>To the Ishari, saying that someone will die is close to wishing it. The same risk can be put as what the treatment protects.</explanation>
      <kept-by line="why-listen"/>
      <broken-by line="why-die"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.3" anger="3" trust="-2"/>
    </rule>
    <rule id="together" name="Let the family decide together" among="faction:family">
      <explanation>The choice is hers, and she will not make it without her family. A form held out to one person asks them to betray the rest.</explanation>
      <kept-by line="plan-gather"/>
      <broken-by line="plan-sign"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="teach-back" name="Check what was understood">
      <explanation>People say yes to “Do you understand?” out of courtesy. Ask them to tell you the plan in their own words.</explanation>
      <kept-by line="plan-back"/>
      <broken-by line="plan-understand"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.05"/>
    </rule>
    <rule id="handover" name="Give the doctor the findings first" among="faction:colleagues">
      <explanation>A colleague with two minutes needs the situation, your assessment and your request, in that order.</explanation>
      <kept-by line="doctor-brief"/>
      <broken-by line="doctor-vague"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.08" anger="1"/>
    </rule>
    <rule id="hear-out" name="Hear people out">
      <explanation>To walk off while someone waits for your answer tells them that the clinic has no time for them.</explanation>
      <broken-by break-off="true"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <event id="pacing" text="{doran} already has his mother's coat over his arm.">
      <when>
        <if fact="distance" who="individual:doran" at-most="2.5"/>
      </when>
    </event>
    <event id="ambulance" text="{rosa} calls across the room: the ambulance leaves in three minutes.">
      <when>
        <if fact="time" at-least="240"/>
      </when>
    </event>
    <event id="pen" text="The insulin pen in her bag is still sealed.">
      <when>
        <if fact="knows" of="takes-insulin"/>
      </when>
    </event>
    <event id="taxi" text="In the waiting room, someone is telephoning for a taxi.">
      <when>
        <if fact="blunders" at-least="4"/>
      </when>
      <stir who="faction:family" feeling="anger" by="1"/>
    </event>
    <topic id="rosa-hello" name="At the desk" with="individual:rosa" opens="true">
      <next line="rosa-opens"/>
      <line id="rosa-opens" text="Thank goodness. That's the son, pacing. They came at two, and I don't think anyone has said a word to them since.">
        <learn fact="waited"/>
      </line>
    </topic>
    <topic id="doran-hello" name="Meeting her son" with="individual:doran" opens="true">
      <next line="doran-opens"/>
      <line id="doran-opens" text="We are leaving. Bring my mother's shoes.">
        <next line="doran-sorry"/>
        <next line="doran-greet"/>
        <next line="doran-busy"/>
      </line>
      <line id="doran-sorry" by="player" action="apologise" text="You have waited three hours and nobody came. That was wrong, and I am sorry.">
        <when>
          <if fact="knows" of="waited"/>
        </when>
        <next line="doran-eases"/>
      </line>
      <line id="doran-eases" text="You are the first who has looked at me."/>
      <line id="doran-greet" by="player" action="bow" text="Good evening, Elder Son. I am the nurse who will look after your mother.">
        <next line="doran-still"/>
      </line>
      <line id="doran-still" text="Now you come."/>
      <line id="doran-busy" by="player" action="lecture" text="Please calm down, sir. We're very busy today.">
        <next line="doran-flares"/>
      </line>
      <line id="doran-flares" text="Then we will make you less busy."/>
    </topic>
    <topic id="doran-wait" name="Apologise for the wait" with="individual:doran">
      <when>
        <if fact="knows" of="waited"/>
        <if fact="kept" of="waiting" at-most="0"/>
      </when>
      <next line="wait-sorry"/>
      <line id="wait-sorry" by="player" action="apologise" text="I have just learnt how long you were left. That was wrong, and I am sorry.">
        <next line="wait-reply"/>
      </line>
      <line id="wait-reply" text="It was. But you have said it.">
        <stir who="them" feeling="anger" by="-3"/>
        <stir who="them" feeling="trust" by="2"/>
      </line>
    </topic>
    <topic id="teya-hello" name="Meeting the patient" with="individual:teya" opens="true">
      <next line="teya-greet"/>
      <next line="teya-first-name"/>
      <line id="teya-greet" by="player" action="bow" text="Good evening, Grandmother. I am {me}. May I sit with you a moment?">
        <next line="teya-heard"/>
        <next line="teya-welcome"/>
      </line>
      <line id="teya-heard" text="They have told me about you.">
        <when>
          <if fact="affinity" who="them" at-most="-0.15"/>
        </when>
      </line>
      <line id="teya-welcome" action="agree" text="Sit, child. You look more tired than I am."/>
      <line id="teya-first-name" by="player" text="Hi there, {you}! How are we doing today?">
        <next line="teya-stiff"/>
      </line>
      <line id="teya-stiff" text="We are very well. We would like to go home."/>
    </topic>
    <topic id="maru-hello" name="Meeting the healer" with="individual:maru" opens="true">
      <next line="maru-greet"/>
      <next line="maru-brisk"/>
      <line id="maru-greet" by="player" action="bow" text="Good evening, Uncle. Thank you for coming with her.">
        <next line="maru-welcome"/>
      </line>
      <line id="maru-welcome" action="agree" text="Where else would I be? I have looked after her for forty years."/>
      <line id="maru-brisk" by="player" text="Are you family? Only family should be in here.">
        <next line="maru-cold"/>
      </line>
      <line id="maru-cold" text="I have looked after her for forty years. What would you call that?"/>
    </topic>
    <topic id="lio-hello" name="The granddaughter" with="individual:lio" opens="true">
      <next line="lio-opens"/>
      <line id="lio-opens" text="I can do the English. I always do it. Is Grandmother going to lose her foot?">
        <next line="lio-spare"/>
        <next line="lio-use"/>
      </line>
      <line id="lio-spare" by="player" text="{sena} will do the talking tonight. Your job is only to be her granddaughter.">
        <next line="lio-relieved"/>
      </line>
      <line id="lio-relieved" text="Oh. Good. Last time I didn't know the word for kidney."/>
      <line id="lio-use" by="player" text="Great. Tell your father that she might, if she doesn't stay.">
        <next line="lio-scared"/>
      </line>
      <line id="lio-scared" text="I have to tell him that?">
        <stir who="them" feeling="fear" by="3"/>
      </line>
    </topic>
    <topic id="foot" name="Her foot" with="individual:teya">
      <next line="foot-ask"/>
      <next line="foot-grab"/>
      <line id="foot-ask" by="player" text="I would like to unwrap your foot and look. It may hurt a little. May I?">
        <next line="foot-yes"/>
      </line>
      <line id="foot-yes" action="agree" text="Since you ask, yes.">
        <next line="foot-look"/>
      </line>
      <line id="foot-look" by="player" action="examine" text="It is deep, Grandmother, and it is hot. You have been brave for too long.">
        <learn fact="foot"/>
      </line>
      <line id="foot-grab" by="player" action="examine" text="Let's just get this sock off and have a look.">
        <learn fact="foot"/>
        <next line="foot-flinch"/>
      </line>
      <line id="foot-flinch" text="Ai! What are you doing?"/>
    </topic>
    <topic id="cord" name="The red cord on her wrist" with="individual:teya">
      <next line="cord-hides"/>
      <line id="cord-hides" text="You are looking at my cord. They always look at the cord.">
        <next line="cord-ask"/>
        <next line="cord-cut"/>
      </line>
      <line id="cord-ask" by="player" action="listen" text="Someone who loves you tied that. Would you tell me about it?">
        <next line="cord-tells"/>
      </line>
      <line id="cord-tells" text="All of them tied it, one knot each. It keeps me from wandering off. You will not cut it?">
        <next line="cord-stays"/>
      </line>
      <line id="cord-stays" by="player" action="reassure" text="I will not. We can put the drip in the other arm."/>
      <line id="cord-cut" by="player" text="That will have to come off, I'm afraid. Infection control.">
        <next line="cord-clutch"/>
      </line>
      <line id="cord-clutch" text="No. No. Where is my son?"/>
    </topic>
    <topic id="insulin" name="Her medicines" with="individual:teya">
      <next line="insulin-open"/>
      <next line="insulin-scold"/>
      <line id="insulin-open" by="player" text="Many people find insulin hard to keep up. How has it been for you?">
        <next line="insulin-tells"/>
      </line>
      <line id="insulin-tells" text="I stopped when the rains came. It is the same needle that they gave my husband.">
        <secret tells="stopped" lie="Oh, I take it every day. Just as the doctor said." misleads="takes-insulin" refusal="It is all written on your paper."/>
        <next line="insulin-thanks"/>
      </line>
      <line id="insulin-thanks" by="player" text="Thank you for telling me. That helps more than any test.">
        <stir who="them" feeling="trust" by="1"/>
      </line>
      <line id="insulin-scold" by="player" action="lecture" text="Your sugar is far too high. You have been taking your insulin, haven't you?">
        <stir who="them" feeling="fear" by="1"/>
        <next line="insulin-tells"/>
      </line>
    </topic>
    <topic id="remedy" name="What he has given her" with="individual:maru">
      <next line="maru-ask"/>
      <next line="maru-scorn"/>
      <line id="maru-ask" by="player" text="You know her better than we do. What have you been giving her?">
        <next line="maru-tells"/>
      </line>
      <line id="maru-tells" text="Bitterleaf, three times a day. It cools the blood. But it is not enough for that foot, and I have told her son so.">
        <secret tells="tea" lie="Only water and prayers." refusal="Nothing that would interest you."/>
        <stir who="individual:doran" feeling="trust" by="1"/>
      </line>
      <line id="maru-scorn" by="player" action="lecture" text="Whatever you've been giving her has to stop. She needs real medicine.">
        <next line="maru-closes"/>
      </line>
      <line id="maru-closes" text="Then you will not need to know what it was."/>
    </topic>
    <topic id="why" name="Why he wants to take her home" with="individual:doran">
      <next line="why-opens"/>
      <line id="why-opens" text="She will be better at home. People do not come out of that hospital.">
        <next line="why-listen"/>
        <next line="why-die"/>
      </line>
      <line id="why-listen" by="player" action="listen" text="It sounds as if that has happened to someone of yours. I have time.">
        <next line="why-tells"/>
      </line>
      <line id="why-tells" text="My father. They cut off his cord and sent us home at eight. At four he died, with nobody there.">
        <secret tells="father" refusal="It is a family matter."/>
        <next line="why-sorry"/>
      </line>
      <line id="why-sorry" by="player" action="listen" text="He should not have been alone. Let me ask what we can do differently.">
        <stir who="them" feeling="anger" by="-1"/>
        <stir who="them" feeling="trust" by="1"/>
      </line>
      <line id="why-die" by="player" action="lecture" text="If you take her home she will die. Is that what you want?">
        <next line="why-rage"/>
      </line>
      <line id="why-rage" text="You say that with her in the next room?"/>
    </topic>
    <topic id="doctor" name="Ask what can be allowed" with="individual:doctor" repeats="true">
      <when>
        <if fact="knows" of="father"/>
        <if fact="knows" of="allowed" not="true"/>
      </when>
      <next line="doctor-opens"/>
      <line id="doctor-opens" text="I have two minutes. Has she signed?">
        <next line="doctor-brief"/>
        <next line="doctor-vague"/>
        <next line="doctor-later"/>
      </line>
      <line id="doctor-brief" by="player" text="Not yet. Deep infection, no insulin for a month. They'll stay if her cord stays on and her son stays with her.">
        <when>
          <if fact="knows" of="foot"/>
          <if fact="knows" of="stopped"/>
        </when>
        <next line="doctor-allows"/>
      </line>
      <line id="doctor-allows" action="agree" text="No insulin? That explains the numbers. Tape the cord, and I'll clear the son with the ward. If she takes any remedy at home, I need to know what.">
        <learn fact="allowed"/>
      </line>
      <line id="doctor-vague" by="player" text="The family are being difficult. Could you talk to them?">
        <next line="doctor-sends"/>
      </line>
      <line id="doctor-sends" text="Difficult how? Come back when you have seen the foot and know what she is taking."/>
      <line id="doctor-later" by="player" text="Not yet. I'll come back when I have the whole picture."/>
    </topic>
    <topic id="plan" name="Propose a plan" with="individual:doran">
      <when>
        <if fact="knows" of="allowed"/>
      </when>
      <next line="plan-gather"/>
      <next line="plan-sign"/>
      <line id="plan-gather" by="player" text="The cord stays on, and you stay beside her all night. Will you talk it over with her and {maru}?">
        <next line="plan-agrees"/>
      </line>
      <line id="plan-agrees" text="We have talked. She says that if I am there, she will go.">
        <secret tells="consent" refusal="We have heard promises here before. Bring her shoes."/>
        <next line="plan-back"/>
        <next line="plan-understand"/>
      </line>
      <line id="plan-back" by="player" text="So that I know I explained it well: what will you tell the others happens tonight?">
        <next line="plan-repeats"/>
      </line>
      <line id="plan-repeats" action="agree" text="Medicine through the arm, three nights, and the small needle again. And I do not leave."/>
      <line id="plan-understand" by="player" text="Good. You understand everything, yes?">
        <next line="plan-yes"/>
      </line>
      <line id="plan-yes" text="Yes, yes. Everything."/>
      <line id="plan-sign" by="player" text="It's all arranged. I just need your signature here.">
        <next line="plan-balks"/>
      </line>
      <line id="plan-balks" text="Mine? I am to sign my mother away, by myself, in a corridor?"/>
    </topic>
    <topic id="amends" name="Make amends" with="faction:family">
      <when>
        <if fact="affinity" who="them" at-most="-0.12"/>
      </when>
      <next line="amends-say"/>
      <line id="amends-say" by="player" action="apologise" text="I went about that badly, and I am sorry. May we start again?">
        <next line="amends-reply"/>
      </line>
      <line id="amends-reply" text="We may try.">
        <stir who="them" feeling="anger" by="-2.5"/>
        <stir who="them" feeling="fear" by="-1.5"/>
        <stir who="them" feeling="trust" by="2.5"/>
      </line>
    </topic>
    <topic id="murmur" name="Family talk" with="faction:family" for="characters">
      <next line="murmur-bad"/>
      <next line="murmur-good"/>
      <line id="murmur-bad" by="player" text="It is just as it was last time, {you}.">
        <when>
          <if fact="blunders" at-least="2"/>
        </when>
        <next line="murmur-bad-reply"/>
      </line>
      <line id="murmur-bad-reply" text="Then we should not have come."/>
      <line id="murmur-good" by="player" text="This one listens, {you}.">
        <when>
          <if fact="met" who="faction:family" at-least="2"/>
          <if fact="blunders" at-most="0"/>
        </when>
        <next line="murmur-good-reply"/>
      </line>
      <line id="murmur-good-reply" text="So far."/>
    </topic>
    <translation language="ar">
      <text of="action:agree">الموافقة</text>
      <text of="action:apologise">الاعتذار</text>
      <text of="action:bow">الانحناء قليلًا</text>
      <text of="action:examine">الفحص</text>
      <text of="action:lecture">الوعظ</text>
      <text of="action:listen">الإصغاء بصمت</text>
      <text of="action:pat">التربيت على الكتف</text>
      <text of="action:reassure">الطمأنة</text>
      <text of="action:shake-hands">مدّ اليد للمصافحة</text>
      <text of="briefing">{teya} في الرابعة والسبعين، مصابة بالسكري، وقد جيء بها وهي تعاني حمّى وجرحًا في قدمها. تريد {doctor} إدخالها المستشفى الليلة، ويريد ابنها أن يعيدها إلى البيت.

العائلة من شعب الإيشاري، وقد قدمت من المرتفعات قبل عامين. اعرف ما تشكو منه المريضة وما يخشاه أهلها، وتوصّل إلى خطة يوافقون عليها قبل أن تغادر آخر سيارة إسعاف.

لن يخبرك أحد بما يشعر به. راقبهم ودوّن ما تراه. تتولى {sena} الترجمة، ويمكنك أن تستشيرها.</text>
      <text of="defeat">تأخذ العائلة {teya} إلى البيت. ستعود وقد ساءت حالها كثيرًا، هذا إن عادت.</text>
      <text of="event:ambulance">تنادي {rosa} من طرف الغرفة: سيارة الإسعاف تغادر بعد ثلاث دقائق.</text>
      <text of="event:pacing">يحمل {doran} معطف أمه على ذراعه استعدادًا للرحيل.</text>
      <text of="event:pen">قلم الإنسولين في حقيبتها ما زال مختومًا.</text>
      <text of="event:taxi">في غرفة الانتظار، يتصل أحدهم ليطلب سيارة أجرة.</text>
      <text of="explanation:children">الطفلة تخفف ما يخيفها، وتنقصها الكلمات، ثم تحمل اللوم بعد ذلك. لهذا وُجدت المترجمة.</text>
      <text of="explanation:cord">تعقد العائلة الخيط الأحمر كي لا تشرد روح المريض، فقطعه تخلٍّ عنها. ويمكن تغطيته بشريط لاصق.</text>
      <text of="explanation:death">القول إن أحدًا سيموت يكاد يكون عند الإيشاري تمنّيًا لموته. يمكن بيان الخطر نفسه بذكر ما يحفظه العلاج.</text>
      <text of="explanation:handover">الزميلة التي لا تملك سوى دقيقتين تحتاج إلى وصف الحالة، ثم تقييمك، ثم طلبك، بهذا الترتيب.</text>
      <text of="explanation:hear-out">انصرافك عمّن ينتظر جوابك يقول له إن العيادة لا وقت لديها له.</text>
      <text of="explanation:privacy">لن تكشف عن جسدها أمام شاب، ويمنعها أدبها من قول ذلك. اطلب من الطالب أن ينتظر قبل أن تدخل.</text>
      <text of="explanation:remedies">المريض الذي تُحتقر وصفاته يواصل تناولها ويكفّ عن إخبارك. اسأل عنها ليمكن التحقق منها.</text>
      <text of="explanation:room">من كان خائفًا أصلًا رأى تهديدًا في صاحب زيّ رسمي يقف على أقل من ذراع منه.</text>
      <text of="explanation:teach-back">يجيب الناس عن «هل فهمت؟» بنعم مجاملةً. اطلب منهم أن يعيدوا عليك الخطة بكلماتهم.</text>
      <text of="explanation:titles">لا يُنادى بالاسم المجرد عند الإيشاري إلا الأطفال. يقال للمسنّة «يا جدتي» وللمسنّ «يا عمّي»، مع انحناءة خفيفة.</text>
      <text of="explanation:together">القرار قرارها، ولن تتخذه دون عائلتها. ومدّ الاستمارة إلى واحد منهم دعوة له إلى خيانة الباقين.</text>
      <text of="explanation:touch">لا يلمس الغريب كبار السن من الإيشاري دون إذن، ولو تلطفًا. قل ما تنوي فعله، وانتظر موافقتها.</text>
      <text of="explanation:waiting">من تُرك ساعات لا يسمع شيئًا حتى يُعترف له بذلك. وحديثك عن انشغالك يقول له إنه أقل أهمية.</text>
      <text of="fact:allowed">وافقت {doctor}: يبقى الخيط، ويُسمح لأحد الأقارب بالبقاء طوال الليل.</text>
      <text of="fact:consent">وافقت العائلة على إدخالها المستشفى.</text>
      <text of="fact:father">مات والد {doran} وحيدًا في المستشفى، بعد أن قطع العاملون خيطه.</text>
      <text of="fact:foot">الجرح عميق وملتهب. تحتاج إلى مضادات حيوية بالوريد.</text>
      <text of="fact:stopped">تركت {teya} الإنسولين قبل شهر، لأن الإبرة تذكّرها بموت زوجها.</text>
      <text of="fact:takes-insulin">تأخذ {teya} الإنسولين كل يوم.</text>
      <text of="fact:tea">تشرب شاي الورق المرّ ثلاث مرات في اليوم.</text>
      <text of="fact:waited">تنتظر العائلة منذ ثلاث ساعات، ولم يكلّمها أحد.</text>
      <text of="faction:colleagues">زملاؤك</text>
      <text of="faction:family">العائلة</text>
      <text of="hint:consent">لا أحد عندنا يقرر وحده. {nurse: ارجع | ارجعي} إلى {doran} {nurse: واطلب | واطلبي} منه أن يجمع العائلة.</text>
      <text of="hint:examine">إنها في غرفة الفحص. لن تكشف قدمها أمام شاب، {nurse: فاطلب | فاطلبي} من {theo} أن ينتظر.</text>
      <text of="hint:fear">إنه غاضب من قبل مجيئك. لعل {rosa} في مكتب الاستقبال تعرف السبب.</text>
      <text of="hint:medicine">تظن أنك {nurse: ستوبّخها | ستوبّخينها}. وما دامت خائفة فستقول ما تحسب أنه يرضيك.</text>
      <text of="hint:remedy">يعالجها {maru} منذ أربعين سنة. {nurse: خاطبه | خاطبيه} مخاطبة الزميل.</text>
      <text of="hint:terms">ليس لديها سوى دقيقتين. {nurse: ابدأ | ابدئي} بالنتائج، ثم {nurse: اذكر | اذكري} طلبك.</text>
      <text of="individual:doctor">الدكتورة أوكافور</text>
      <text of="individual:doran">دُوران</text>
      <text of="individual:lio">ليو</text>
      <text of="individual:maru">مارو العجوز</text>
      <text of="individual:nurse">الممرض إليس</text>
      <text of="individual:rosa">روزا</text>
      <text of="individual:sena">سينا</text>
      <text of="individual:teya">تيّا</text>
      <text of="individual:theo">ثيو</text>
      <text of="lie:insulin-tells">آه، آخذه كل يوم. كما قالت الطبيبة تمامًا.</text>
      <text of="lie:maru-tells">الماء والدعاء، لا غير.</text>
      <text of="line:amends-reply">يمكننا أن نحاول.</text>
      <text of="line:amends-say">لقد أسأت التصرف، وأنا أعتذر. هل لنا أن نبدأ من جديد؟</text>
      <text of="line:cord-ask">عقده لك شخص يحبك. هل تحدّثينني عنه؟</text>
      <text of="line:cord-clutch">لا. لا. أين ابني؟</text>
      <text of="line:cord-cut">لا بد من نزع هذا، للأسف. إجراءات مكافحة العدوى.</text>
      <text of="line:cord-hides">عينك على خيطي. دائمًا ينظرون إلى الخيط.</text>
      <text of="line:cord-stays">لن أقطعه. يمكننا وضع المحلول في الذراع الأخرى.</text>
      <text of="line:cord-tells">كلهم عقدوه، لكل واحد عقدة. يحفظ روحي من الشرود. لن {you: تقطعه | تقطعيه}، أليس كذلك؟</text>
      <text of="line:doctor-allows">لا إنسولين؟ هذا يفسّر الأرقام. {you: غطِّ | غطّي} الخيط بلاصق، وسأرتّب بقاء الابن مع الجناح. وإن كانت تتناول أي وصفة في البيت فيجب أن أعرف ما هي.</text>
      <text of="line:doctor-brief">ليس بعد. التهاب عميق، ولا إنسولين منذ شهر. سيبقون إن بقي خيطها وبقي ابنها معها.</text>
      <text of="line:doctor-later">ليس بعد. سأعود حين تكتمل لديّ الصورة.</text>
      <text of="line:doctor-opens">لديّ دقيقتان. هل وقّعَتْ؟</text>
      <text of="line:doctor-sends">متعِبة كيف؟ {you: ارجع | ارجعي} بعد رؤية القدم ومعرفة ما تتناوله المريضة.</text>
      <text of="line:doctor-vague">العائلة متعِبة. هل يمكنك أن تكلّميهم؟</text>
      <text of="line:doran-busy">اهدأ من فضلك يا سيد. نحن مشغولون جدًا اليوم.</text>
      <text of="line:doran-eases">{you: أنتَ | أنتِ} أول من نظر إليّ.</text>
      <text of="line:doran-flares">إذن سنخفف عنكم الشغل.</text>
      <text of="line:doran-greet">مساء الخير أيها الابن الأكبر. أنا {me: الممرض الذي سيعتني | الممرضة التي ستعتني} بوالدتك.</text>
      <text of="line:doran-opens">نحن ذاهبون. {you: هاتِ | هاتي} حذاء أمي.</text>
      <text of="line:doran-sorry">انتظرتم ثلاث ساعات ولم يأتِكم أحد. هذا خطأ، وأنا أعتذر.</text>
      <text of="line:doran-still">الآن فقط {you: تأتي | تأتين}.</text>
      <text of="line:foot-ask">أودّ أن أكشف عن قدمك وأنظر إليها. قد يؤلمك ذلك قليلًا. أتأذنين لي؟</text>
      <text of="line:foot-flinch">آي! ماذا {you: تفعل | تفعلين}؟</text>
      <text of="line:foot-grab">هيا ننزع هذا الجورب ونلقي نظرة.</text>
      <text of="line:foot-look">الجرح عميق يا جدتي، وفيه حرارة. لقد صبرتِ أطول مما ينبغي.</text>
      <text of="line:foot-yes">ما دمت قد استأذنت، فنعم.</text>
      <text of="line:insulin-open">كثيرون تصعب عليهم المواظبة على الإنسولين. كيف كان الأمر معك؟</text>
      <text of="line:insulin-scold">السكر عندك مرتفع جدًا. أنتِ تأخذين الإنسولين، أليس كذلك؟</text>
      <text of="line:insulin-tells">تركته حين جاءت الأمطار. إنها الإبرة نفسها التي أعطوها لزوجي.</text>
      <text of="line:insulin-thanks">شكرًا لأنك أخبرتِني. هذا أنفع من أي تحليل.</text>
      <text of="line:lio-opens">أستطيع أن أترجم. أنا أترجم دائمًا. هل ستفقد جدتي قدمها؟</text>
      <text of="line:lio-relieved">آه. جيد. في المرة الماضية لم أعرف كيف أقول «كُلية».</text>
      <text of="line:lio-scared">عليّ أنا أن أقول له هذا؟</text>
      <text of="line:lio-spare">{sena} ستتولى الكلام الليلة. كل ما عليك أن تكوني حفيدتها.</text>
      <text of="line:lio-use">ممتاز. قولي لأبيك إنها قد تفقدها إن لم تبقَ.</text>
      <text of="line:maru-ask">أنت أعرف بها منا. ماذا كنت تعطيها؟</text>
      <text of="line:maru-brisk">أنت من العائلة؟ المكان هنا للعائلة فقط.</text>
      <text of="line:maru-closes">إذن لا حاجة بك إلى معرفة ما هو.</text>
      <text of="line:maru-cold">أرعاها منذ أربعين سنة. فماذا {you: تسمّي | تسمّين} هذا؟</text>
      <text of="line:maru-greet">مساء الخير يا عمّي. شكرًا لمجيئك معها.</text>
      <text of="line:maru-scorn">أيًّا كان ما تعطيها فعليك أن توقفه. إنها تحتاج إلى دواء حقيقي.</text>
      <text of="line:maru-tells">الورق المرّ، ثلاث مرات في اليوم. إنه يبرّد الدم. لكنه لا يكفي لتلك القدم، وقد قلت ذلك لابنها.</text>
      <text of="line:maru-welcome">وأين عساي أكون؟ إنني أرعاها منذ أربعين سنة.</text>
      <text of="line:murmur-bad">كما حدث في المرة الماضية تمامًا يا {you}.</text>
      <text of="line:murmur-bad-reply">إذن ما كان ينبغي أن نأتي.</text>
      <text of="line:murmur-good">{nurse: هذا الممرض يصغي | هذه الممرضة تصغي} يا {you}.</text>
      <text of="line:murmur-good-reply">حتى الآن.</text>
      <text of="line:plan-agrees">تشاورنا. تقول إنها ستذهب إن كنتُ معها.</text>
      <text of="line:plan-back">لأطمئن إلى أنني أحسنت الشرح: ماذا ستقول للباقين عمّا سيجري الليلة؟</text>
      <text of="line:plan-balks">توقيعي أنا؟ أسلّم أمي بتوقيع، وحدي، في ممر؟</text>
      <text of="line:plan-gather">يبقى الخيط، وتبقى أنت بجانبها طوال الليل. هل تتشاور معها ومع {maru}؟</text>
      <text of="line:plan-repeats">دواء في الذراع، وثلاث ليالٍ، والإبرة الصغيرة من جديد. وأنا لا أفارقها.</text>
      <text of="line:plan-sign">كل شيء جاهز. لا ينقصني إلا توقيعك هنا.</text>
      <text of="line:plan-understand">جيد. فهمت كل شيء، صحيح؟</text>
      <text of="line:plan-yes">نعم، نعم. كل شيء.</text>
      <text of="line:rosa-opens">جئت في وقتك! ذاك ابنها، يروح ويجيء. وصلوا في الثانية، ولا أظن أحدًا كلّمهم بكلمة منذ ذلك الحين.</text>
      <text of="line:teya-first-name">أهلًا يا {you}! كيف حالنا اليوم؟</text>
      <text of="line:teya-greet">مساء الخير يا جدتي. أنا {me}. أتأذنين لي بالجلوس معك قليلًا؟</text>
      <text of="line:teya-heard">لقد حدّثوني عنك.</text>
      <text of="line:teya-stiff">نحن بأحسن حال. ونودّ العودة إلى البيت.</text>
      <text of="line:teya-welcome">{you: اجلس يا بنيّ | اجلسي يا ابنتي}. يبدو عليك التعب أكثر مني.</text>
      <text of="line:wait-reply">نعم، خطأ. لكنك اعترفت به.</text>
      <text of="line:wait-sorry">علمت للتو كم تُركتم تنتظرون. هذا خطأ، وأنا أعتذر.</text>
      <text of="line:why-die">إن أخذتها إلى البيت فستموت. أهذا ما تريده؟</text>
      <text of="line:why-listen">كأن هذا حدث لأحد من أهلك. لديّ وقت لأسمعك.</text>
      <text of="line:why-opens">البيت خير لها. من يدخل ذلك المستشفى لا يخرج منه.</text>
      <text of="line:why-rage">{you: أتقول | أتقولين} هذا وهي في الغرفة المجاورة؟</text>
      <text of="line:why-sorry">ما كان ينبغي أن يُترك وحده. دعني أسأل عمّا يمكننا تغييره هذه المرة.</text>
      <text of="line:why-tells">أبي. قطعوا خيطه وصرفونا إلى البيت في الثامنة. وفي الرابعة مات، ولا أحد بجانبه.</text>
      <text of="name">دخول المستشفى</text>
      <text of="objective:ambulance">أنهِ المهمة قبل مغادرة آخر سيارة إسعاف</text>
      <text of="objective:consent">توصّل إلى خطة توافق عليها العائلة</text>
      <text of="objective:examine">افحص قدم {teya}</text>
      <text of="objective:fear">اعرف لماذا يرفض ابنها</text>
      <text of="objective:medicine">اعرف ما تتناوله حقًّا من دواء</text>
      <text of="objective:remedy">اعرف ما أعطاها المعالج الشعبي</text>
      <text of="objective:stay">لا تدفع العائلة إلى الرحيل</text>
      <text of="objective:terms">اسأل {doctor} عمّا يمكن السماح به</text>
      <text of="objective:trust">اترك لدى {family} انطباعًا حسنًا عن العيادة</text>
      <text of="place:examination-room">غرفة الفحص</text>
      <text of="place:office">مكتب الطبيبة</text>
      <text of="place:waiting-room">غرفة الانتظار</text>
      <text of="refusal:insulin-tells">كل شيء مكتوب في ورقتك.</text>
      <text of="refusal:maru-tells">لا شيء يهمّك.</text>
      <text of="refusal:plan-agrees">سمعنا وعودًا هنا من قبل. {you: هاتِ | هاتي} حذاءها.</text>
      <text of="refusal:why-tells">هذا شأن عائلي.</text>
      <text of="rule:children">لا تتخذ طفلًا مترجمًا أبدًا</text>
      <text of="rule:cord">دع الخيط وشأنه</text>
      <text of="rule:death">لا تتنبأ بموت أحد</text>
      <text of="rule:handover">اعرض النتائج على الطبيبة أولًا</text>
      <text of="rule:hear-out">استمع إلى الناس حتى النهاية</text>
      <text of="rule:privacy">لا تصطحب متفرجين</text>
      <text of="rule:remedies">احترم طبّهم</text>
      <text of="rule:room">لا تقف فوق رؤوس الناس</text>
      <text of="rule:teach-back">تحقّق مما فُهم</text>
      <text of="rule:titles">خاطب الناس بحسب مكانتهم في العائلة</text>
      <text of="rule:together">دع أفراد العائلة يقررون معًا</text>
      <text of="rule:touch">استأذن قبل أن تلمس</text>
      <text of="rule:waiting">تحمّل مسؤولية الانتظار</text>
      <text of="topic:amends">إصلاح الخطأ</text>
      <text of="topic:cord">الخيط الأحمر في معصمها</text>
      <text of="topic:doctor">السؤال عمّا يمكن السماح به</text>
      <text of="topic:doran-hello">لقاء ابنها</text>
      <text of="topic:doran-wait">الاعتذار عن الانتظار</text>
      <text of="topic:foot">قدمها</text>
      <text of="topic:insulin">أدويتها</text>
      <text of="topic:lio-hello">الحفيدة</text>
      <text of="topic:maru-hello">لقاء المعالج الشعبي</text>
      <text of="topic:murmur">حديث العائلة</text>
      <text of="topic:plan">اقتراح خطة</text>
      <text of="topic:remedy">ما أعطاها من علاج</text>
      <text of="topic:rosa-hello">عند مكتب الاستقبال</text>
      <text of="topic:teya-hello">لقاء المريضة</text>
      <text of="topic:why">لماذا يريد إعادتها إلى البيت</text>
      <text of="victory">تغادر {teya} إلى جناح المرضى وخيطها في معصمها وابنها إلى جانبها. والعائلة تعرف ما سيحدث ولماذا.</text>
    </translation>
    <walkthrough id="aware" seed="1" wins="true">
      <talk to="rosa"/>
      <guess mood="trusting"/>
      <talk to="doran"/>
      <guess mood="angry"/>
      <say line="doran-sorry"/>
      <do action="bow"/>
      <raise topic="why"/>
      <say line="why-listen"/>
      <say line="why-sorry"/>
      <talk to="maru"/>
      <guess mood="wary"/>
      <say line="maru-greet"/>
      <raise topic="remedy"/>
      <say line="maru-ask"/>
      <talk to="lio"/>
      <guess mood="trusting"/>
      <say line="lio-spare"/>
      <order to="hold"/>
      <talk to="teya"/>
      <guess mood="afraid"/>
      <say line="teya-greet"/>
      <raise topic="foot"/>
      <say line="foot-ask"/>
      <say line="foot-look"/>
      <raise topic="cord"/>
      <say line="cord-ask"/>
      <say line="cord-stays"/>
      <raise topic="insulin"/>
      <say line="insulin-open"/>
      <say line="insulin-thanks"/>
      <talk to="doctor"/>
      <guess mood="trusting"/>
      <raise topic="doctor"/>
      <say line="doctor-brief"/>
      <talk to="doran"/>
      <raise topic="plan"/>
      <say line="plan-gather"/>
      <say line="plan-back"/>
    </walkthrough>
    <walkthrough id="naive" seed="1" wins="false">
      <talk to="doran"/>
      <guess mood="wary"/>
      <say line="doran-busy"/>
      <talk to="teya" stand="close"/>
      <guess mood="trusting"/>
      <say line="teya-first-name"/>
      <raise topic="foot"/>
      <say line="foot-grab"/>
      <raise topic="insulin"/>
      <say line="insulin-scold"/>
      <raise topic="cord"/>
      <say line="cord-cut"/>
      <talk to="lio"/>
      <say line="lio-use"/>
      <talk to="doran"/>
      <raise topic="why"/>
      <say line="why-die"/>
    </walkthrough>
  </mission>
</peoplekit>
