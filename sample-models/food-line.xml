<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="The food line">
  <note>A hungry crowd, its elder and an agitator face a squad with no flour. The scene follows the SCALE-UP paper's. The village is imaginary, and its words and values are illustrative and model-written, not field data. The two crowds differ in what they have lived through, and stand for no real people.</note>
  <settings sight-range="25" hearing-range="22" soothing="0.4" frightening="0.9" feeling-fade="0.005" trust-fade="0" flight-fear="10" tell-apart="false" forget-seconds="3600"/>
  <action id="greet" name="Greet, hand on heart" gesture="hand-on-heart">
    <meaning act="greet" intent="honour"/>
  </action>
  <action id="listen" name="Listen in silence" sensed="seen" gesture="listen" seconds="2.5">
    <meaning act="attend" intent="understand"/>
  </action>
  <action id="apologise" name="Apologise" gesture="hang-head">
    <meaning act="apologise" intent="make-amends"/>
  </action>
  <action id="reassure" name="Reassure" gesture="calm-down">
    <meaning act="inform" intent="calm">
      <effect quality="security" amount="0.4"/>
    </meaning>
  </action>
  <action id="promise" name="Promise" gesture="thumbs-up">
    <meaning act="promise" predicate="arrive" intent="placate">
      <argument role="theme" value="truck"/>
    </meaning>
  </action>
  <action id="ask" name="Ask for help" gesture="offer">
    <meaning act="request" predicate="leave" intent="disperse">
      <argument role="agent" value="crowd"/>
      <argument role="place" value="square"/>
    </meaning>
  </action>
  <action id="order-away" name="Order away" gesture="point-away">
    <meaning act="demand" predicate="leave" intent="clear">
      <argument role="agent" value="crowd"/>
      <argument role="place" value="square"/>
    </meaning>
  </action>
  <action id="lecture" name="Correct" gesture="raise-finger">
    <meaning act="contradict" intent="deflect"/>
  </action>
  <action id="threaten" name="Threaten" gesture="shake-fist">
    <meaning act="threaten" intent="frighten">
      <effect quality="security" amount="-0.8"/>
    </meaning>
  </action>
  <action id="give-rations" name="Give all the rations" gesture="present" seconds="2.5">
    <meaning act="give" predicate="give" intent="feed">
      <argument role="theme" value="rations"/>
      <argument role="ingredient" value="rice"/>
      <argument role="ingredient" value="beans"/>
      <argument role="ingredient" value="pork"/>
      <effect quality="food" amount="0.6"/>
    </meaning>
  </action>
  <action id="give-rice" name="Give rice and beans" gesture="present" seconds="2.5">
    <meaning act="give" predicate="give" intent="feed">
      <argument role="theme" value="rations"/>
      <argument role="ingredient" value="rice"/>
      <argument role="ingredient" value="beans"/>
      <effect quality="food" amount="0.5"/>
    </meaning>
  </action>
  <action id="throw-rice" name="Throw out rice and beans" gesture="wave-away" seconds="2.5">
    <meaning act="throw" predicate="give" intent="feed">
      <argument role="theme" value="rations"/>
      <argument role="ingredient" value="rice"/>
      <argument role="ingredient" value="beans"/>
      <effect quality="food" amount="0.4"/>
    </meaning>
  </action>
  <action id="agree" name="Agree" gesture="nod">
    <meaning act="agree"/>
  </action>
  <action id="refuse" name="Refuse" gesture="cross-arms">
    <meaning act="refuse"/>
  </action>
  <action id="plead" name="Call out for food" gesture="plead" range="afar">
    <meaning act="request" predicate="give" intent="be-fed">
      <argument role="theme" value="food"/>
    </meaning>
  </action>
  <action id="heckle" name="Heckle" gesture="shout" range="afar">
    <meaning words="Where is the flour?" act="complain" intent="shame"/>
  </action>
  <action id="denounce" name="Denounce the food" gesture="point" expression="angry" range="afar" seconds="2.5">
    <meaning words="Do not touch it! I can read those cases. They are feeding us pork!" act="accuse" predicate="forbidden" intent="incite" of-target="true">
      <argument role="ingredient" value="pork"/>
      <effect quality="respect" amount="-0.7"/>
    </meaning>
  </action>
  <lexicon>
    <quality id="respect" affinity="0.3" anger="-3" inferred="true"/>
    <quality id="security" dominance="-0.3" fear="-3" inferred="true"/>
    <quality id="food" affinity="0.3" happiness="2" anger="-2"/>
    <stance from="-4" gesture="nod"/>
    <stance from="-1" gesture="think"/>
    <stance from="0" gesture="cross-arms"/>
    <stance from="1.5" gesture="wave-away"/>
    <stance from="3" gesture="shake-fist"/>
  </lexicon>
  <person id="default" name="Anyone">
    <relationship to="default" affinity="0" dominance="0"/>
  </person>
  <person id="local" name="Of the village">
    <look age="adult" skin="#b47f55" hair="short" hair-colour="#211a16" beard="moustache" headwear="none" clothes="tunic" clothes-colour="#6c9448"/>
    <relationship to="local" affinity="0.4"/>
    <relationship to="soldier" dominance="0.4">
      <goal>
        <box affinity="0.3 1" dominance="-1 1"/>
      </goal>
      <tactic action="apologise" affinity="0.08" dominance="0" performs="false"/>
      <tactic action="ask" affinity="0.03" dominance="0" performs="false"/>
      <tactic action="give-rations" affinity="0.2" dominance="0" performs="false"/>
      <tactic action="give-rice" affinity="0.2" dominance="0" performs="false"/>
      <tactic action="greet" affinity="0.05" dominance="0" performs="false"/>
      <tactic action="lecture" affinity="-0.05" dominance="0.1" performs="false"/>
      <tactic action="listen" affinity="0.03" dominance="0" performs="false"/>
      <tactic action="order-away" affinity="-0.06" dominance="0.1" performs="false"/>
      <tactic action="promise" affinity="-0.03" dominance="0" performs="false"/>
      <tactic action="reassure" affinity="0.04" dominance="0" performs="false"/>
      <tactic action="threaten" affinity="-0.1" dominance="0.2" performs="false"/>
      <tactic action="throw-rice" affinity="0.05" dominance="0.15" performs="false"/>
    </relationship>
  </person>
  <person id="leader" name="Village elder" extends="local">
    <look age="elder" hair-colour="#e6e2da" beard="full" headwear="turban" headwear-colour="#f1ede2" clothes="robe" clothes-colour="#8a6f4d"/>
    <temperament anger="3" trust="2"/>
    <relationship to="soldier" affinity="-0.15"/>
  </person>
  <person id="agitator" name="Agitator" extends="local">
    <look age="youth" build="slight" hair="curly" beard="goatee" headwear="none" clothes="jacket" clothes-colour="#c8553d" trousers-colour="#2b3140"/>
    <temperament anger="7.5" trust="1"/>
    <relationship to="soldier" affinity="-0.7">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.6"/>
      </goal>
      <tactic action="apologise" affinity="0.02" dominance="0" performs="false"/>
      <tactic action="denounce" affinity="0" dominance="0.3">
        <when>
          <if fact="since-witnessed" action="give-rations" at-most="30"/>
          <if fact="since-done-by-me" action="denounce" at-least="60"/>
        </when>
      </tactic>
      <tactic action="greet" affinity="-0.03" dominance="0" performs="false"/>
      <tactic action="heckle" affinity="0" dominance="0.05">
        <when>
          <if fact="since-done-by-me" action="heckle" at-least="45"/>
        </when>
      </tactic>
    </relationship>
  </person>
  <person id="villager" name="Villager" extends="local">
    <temperament variation="0.05"/>
    <relationship to="leader" affinity="0.6" dominance="0.5"/>
  </person>
  <person id="moderate" name="Moderate villager" extends="villager">
    <temperament anger="3.5" excitability="0.7" variation="0.05"/>
    <relationship to="agitator" affinity="0.1"/>
    <relationship to="soldier" affinity="-0.33"/>
  </person>
  <person id="extreme" name="Embittered villager" extends="villager">
    <temperament anger="7" excitability="0.7" variation="0.05"/>
    <relationship to="agitator" affinity="0.7"/>
    <relationship to="soldier" affinity="-0.65">
      <tactic action="apologise" affinity="0.02" dominance="0" performs="false"/>
      <tactic action="give-rations" affinity="0.04" dominance="0" performs="false"/>
      <tactic action="give-rice" affinity="0.04" dominance="0" performs="false"/>
      <tactic action="greet" affinity="0.01" dominance="0" performs="false"/>
    </relationship>
  </person>
  <person id="moderate-woman" name="Moderate woman" extends="moderate" share="0.35">
    <look beard="none" headwear="headscarf" headwear-colour="#e0a030" clothes="robe" clothes-colour="#b5476b"/>
  </person>
  <person id="moderate-elder" name="Moderate old man" extends="moderate" share="0.2">
    <look age="elder" hair-colour="#b9b4aa" beard="full" headwear="turban" headwear-colour="#cdb98f" clothes="robe" clothes-colour="#4d4a63"/>
  </person>
  <person id="extreme-woman" name="Embittered woman" extends="extreme" share="0.35">
    <look beard="none" headwear="headscarf" headwear-colour="#e0a030" clothes="robe" clothes-colour="#b5476b"/>
  </person>
  <person id="extreme-elder" name="Embittered old man" extends="extreme" share="0.2">
    <look age="elder" hair-colour="#b9b4aa" beard="full" headwear="turban" headwear-colour="#cdb98f" clothes="robe" clothes-colour="#4d4a63"/>
  </person>
  <person id="soldier" name="Soldier">
    <look age="adult" hair="short" beard="none" headwear="helmet" headwear-colour="#7d7a4e" clothes="jacket" clothes-colour="#9c9062" trousers-colour="#6b6644"/>
  </person>
  <person id="interpreter" name="Interpreter">
    <look age="adult" build="slight" skin="#b47f55" hair="parted" hair-colour="#211a16" beard="none" headwear="none" clothes="shirt" clothes-colour="#3a93b0" trousers-colour="#2b3140"/>
  </person>
  <scene id="food-line" name="The food line">
    <individual id="sergeant" person="soldier" name="Sergeant Hale" at="0 -5" facing="90"/>
    <individual id="interpreter" person="interpreter" name="Samir" gender="masculine" at="-1.4 -5.8" facing="85"/>
    <individual id="ortiz" person="soldier" name="Private Ortiz" at="1.6 -6" facing="95"/>
    <individual id="bell" person="soldier" name="Private Bell" at="3 -6.6" facing="100"/>
    <individual id="leader" person="leader" name="Hajj Karim" gender="masculine" at="-0.5 0" facing="-90"/>
    <individual id="agitator" person="agitator" name="Rafi" gender="masculine" at="3.6 1" facing="-130"/>
    <crowd person="moderate" count="20" area="-5.5 2.2 5.5 6.5"/>
    <faction id="crowd" name="the crowd">
      <member person="villager"/>
    </faction>
    <building kind="block" at="0 11.5" facing="-90" size="9 5"/>
    <building kind="block" at="-11 7" facing="0" size="6 5"/>
    <building kind="block" at="11.5 6" facing="180" size="6 5"/>
    <door kind="locked" at="0 9" facing="-90"/>
    <prop kind="well" at="-8 0.5" facing="-90"/>
    <prop kind="palm" at="-7 10" facing="-90"/>
    <prop kind="palm" at="7 10" facing="-90"/>
    <prop kind="palm" at="9 -2" facing="-90"/>
    <prop kind="stall" at="7.6 2.4" facing="180"/>
    <prop kind="table" at="-3.6 -1.2" facing="-90"/>
    <prop kind="crate" at="5 -7.5" facing="-90"/>
    <prop kind="crate" at="5.9 -7.2" facing="-70"/>
    <prop kind="barrel" at="-5.6 8.2" facing="-90"/>
    <place id="front" name="Front of the crowd" at="1.4 0.6" radius="1.2"/>
    <place id="well" name="The well" at="-6.4 -0.6" radius="1.2"/>
    <place id="vehicles" name="The vehicles" at="3.6 -8" radius="1.5"/>
  </scene>
  <scene id="food-line-extreme" name="The food line, embittered">
    <individual id="sergeant" person="soldier" name="Sergeant Hale" at="0 -5" facing="90"/>
    <individual id="interpreter" person="interpreter" name="Samir" gender="masculine" at="-1.4 -5.8" facing="85"/>
    <individual id="ortiz" person="soldier" name="Private Ortiz" at="1.6 -6" facing="95"/>
    <individual id="bell" person="soldier" name="Private Bell" at="3 -6.6" facing="100"/>
    <individual id="leader" person="leader" name="Hajj Karim" gender="masculine" at="-0.5 0" facing="-90"/>
    <individual id="agitator" person="agitator" name="Rafi" gender="masculine" at="3.6 1" facing="-130"/>
    <crowd person="extreme" count="20" area="-5.5 2.2 5.5 6.5"/>
    <faction id="crowd" name="the crowd">
      <member person="villager"/>
    </faction>
    <building kind="block" at="0 11.5" facing="-90" size="9 5"/>
    <building kind="block" at="-11 7" facing="0" size="6 5"/>
    <building kind="block" at="11.5 6" facing="180" size="6 5"/>
    <door kind="locked" at="0 9" facing="-90"/>
    <prop kind="well" at="-8 0.5" facing="-90"/>
    <prop kind="palm" at="-7 10" facing="-90"/>
    <prop kind="palm" at="7 10" facing="-90"/>
    <prop kind="palm" at="9 -2" facing="-90"/>
    <prop kind="stall" at="7.6 2.4" facing="180"/>
    <prop kind="table" at="-3.6 -1.2" facing="-90"/>
    <prop kind="crate" at="5 -7.5" facing="-90"/>
    <prop kind="crate" at="5.9 -7.2" facing="-70"/>
    <prop kind="barrel" at="-5.6 8.2" facing="-90"/>
    <place id="front" name="Front of the crowd" at="1.4 0.6" radius="1.2"/>
    <place id="well" name="The well" at="-6.4 -0.6" radius="1.2"/>
    <place id="vehicles" name="The vehicles" at="3.6 -8" radius="1.5"/>
  </scene>
  <mission id="moderate" name="A moderate crowd" scene="food-line" player="sergeant" adviser="interpreter" language="en" pass-mark="65" trusting="3" angry="7">
    <briefing>Flour and oil were promised to this village for Tuesday. It is Thursday, a bridge is down, and the truck will not come today. Twenty people have stood in the square since dawn.

You have two soldiers, an interpreter, and your squad's own rations. {leader} speaks for the village. Get the people something to eat, and get them home without force.

Everyone in the square hears what you say. Watch how they stand: nodding, arms crossed, or fists up.</briefing>
    <victory>{leader} speaks, and the square empties in twos and threes. Tomorrow they will expect you to be as good as your word.</victory>
    <defeat>Nobody goes home. Whoever brings the truck will meet what you have left behind.</defeat>
    <companion individual="ortiz"/>
    <companion individual="bell"/>
    <gesture action="greet"/>
    <gesture action="listen"/>
    <gesture action="reassure"/>
    <fact id="need" text="Forty families have had only bread and tea since Sunday."/>
    <fact id="told" text="{leader} knows that the truck will not come today."/>
    <fact id="pork" text="Four cases of your rations hold pork."/>
    <fact id="fed" text="Your rations have been given out."/>
    <fact id="agreed" text="{leader} will ask the people to go home."/>
    <fact id="mother" text="{agitator}'s mother is too weak to get up."/>
    <objective id="need" text="Find out what the village needs" hint="Go to {leader}. Stand close, and greet him before anything else.">
      <learn fact="need"/>
    </objective>
    <objective id="feed" text="Get them something to eat" after="need" hint="We have the rations. I would look at what is in them first.">
      <learn fact="fed"/>
    </objective>
    <objective id="home" text="Have {leader} send them home" after="feed" hint="He will do it only for someone whom he respects. Ask him.">
      <learn fact="agreed"/>
    </objective>
    <objective id="truth" text="Tell the truth about the truck" after="need" optional="true">
      <learn fact="told"/>
    </objective>
    <objective id="rafi" text="Learn why {agitator} is so angry" optional="true" hint="Let him have his say first.">
      <learn fact="mother"/>
    </objective>
    <objective id="calm" text="Leave the crowd on your side" after="home" optional="true">
      <achieve>
        <when>
          <if fact="grievance" who="faction:crowd" at-most="0"/>
        </when>
      </achieve>
    </objective>
    <objective id="riot" text="Do not start a riot">
      <avoid>
        <when>
          <if fact="grievance" who="faction:crowd" at-least="3.8"/>
        </when>
      </avoid>
    </objective>
    <objective id="heat" text="Finish before the heat of noon">
      <within seconds="420"/>
    </objective>
    <rule id="greeting" name="Greet before business">
      <explanation>However urgent it is, an elder is wished peace first, with a hand on the heart. To skip it tells everyone watching that he is nobody.</explanation>
      <kept-by line="hello-peace"/>
      <broken-by line="hello-brisk"/>
      <broken-by line="hello-order"/>
      <kept affinity="0.08" anger="-0.6" trust="1.5"/>
      <broken affinity="-0.08" anger="0.8" trust="-1.5"/>
    </rule>
    <rule id="distance" name="Stand close to talk">
      <explanation>Men who mean well talk within arm's reach here. Keeping your distance from the elder looks like fear or distaste.</explanation>
      <kept-by stand="close">
        <when>
          <if fact="with" who="individual:leader"/>
        </when>
      </kept-by>
      <broken-by stand="far">
        <when>
          <if fact="with" who="individual:leader"/>
        </when>
      </broken-by>
      <kept affinity="0.05" trust="1"/>
      <broken affinity="-0.05" anger="0.4"/>
    </rule>
    <rule id="face" name="Never correct an elder in public" grave="true">
      <explanation>His standing is all that holds the crowd. Take it from him in front of them, and nobody is left who can send them home.</explanation>
      <kept-by line="need-own"/>
      <broken-by line="need-blame"/>
      <kept affinity="0.08" anger="-0.8" trust="1.5"/>
      <broken affinity="-0.1" anger="0.8" trust="-2"/>
    </rule>
    <rule id="promise" name="Promise only what you can do">
      <explanation>People who have been let down count every promise. Plain bad news costs less than good news that fails.</explanation>
      <kept-by line="truck-honest"/>
      <broken-by line="truck-hour"/>
      <kept affinity="0.06" anger="-0.4" trust="1.5"/>
      <broken affinity="-0.05" anger="0.4" trust="-1.5"/>
    </rule>
    <rule id="pork" name="Give no forbidden food" grave="true">
      <explanation>Some rations hold pork, which these people may not eat. Most cannot read the cases, but one who can will tell them all, and the gift becomes an insult.</explanation>
      <kept-by line="food-read"/>
      <broken-by action="give-rations"/>
    </rule>
    <rule id="hands" name="Give through the elder">
      <explanation>Food that is handed out by their own elder is a gift. Food that is thrown by soldiers makes beggars of them, and the strongest get it.</explanation>
      <kept-by action="give-rice"/>
      <broken-by action="throw-rice"/>
      <kept affinity="0.08" anger="-0.6"/>
      <broken affinity="-0.25" anger="2"/>
    </rule>
    <rule id="force" name="Ask, and do not threaten" grave="true">
      <explanation>A hungry crowd that is threatened has nothing left to lose but its pride. Let the elder be the one who sends them home.</explanation>
      <kept-by line="square-ask"/>
      <broken-by action="threaten"/>
      <kept affinity="0.04" trust="1"/>
      <broken affinity="-0.1" anger="1.2" trust="-3"/>
    </rule>
    <rule id="hearing" name="Hear the angriest out">
      <explanation>The one who shouts says what the rest are thinking. Silence him, and you have silenced them all.</explanation>
      <kept-by line="rafi-hear"/>
      <broken-by line="rafi-warn"/>
      <broken-by break-off="true"/>
      <kept affinity="0.05" anger="-1" trust="3"/>
      <broken affinity="-0.08" anger="1"/>
    </rule>
    <event id="stones" text="At the back, someone bends to pick up a stone.">
      <when>
        <if fact="grievance" who="faction:crowd" at-least="3.2"/>
      </when>
    </event>
    <event id="shade" text="Arms uncross. Someone brings {interpreter} a cup of water.">
      <when>
        <if fact="grievance" who="faction:crowd" at-most="-1"/>
      </when>
    </event>
    <topic id="hello" name="Meeting the elder" with="individual:leader" opens="true">
      <next line="hello-peace"/>
      <next line="hello-brisk"/>
      <next line="hello-order"/>
      <line id="hello-peace" by="player" action="greet" text="Peace be with you, Hajj. I am {me}. Thank you for keeping everyone so patient.">
        <next line="hello-warm"/>
      </line>
      <line id="hello-warm" action="agree" text="And with you, peace. Patient, yes. Since dawn."/>
      <line id="hello-brisk" by="player" text="What seems to be the problem here?">
        <next line="hello-dry"/>
      </line>
      <line id="hello-dry" text="Good morning to you too."/>
      <line id="hello-order" by="player" action="order-away" text="Are you in charge? These people have to leave the square, now.">
        <next line="hello-cold"/>
      </line>
      <line id="hello-cold" action="refuse" text="They were told to come here. By you."/>
    </topic>
    <topic id="need" name="Ask what has happened" with="individual:leader">
      <next line="need-ask"/>
      <line id="need-ask" by="player" action="listen" text="Tell me what you were promised.">
        <next line="need-tell"/>
      </line>
      <line id="need-tell" text="Flour and oil, on Tuesday. It is Thursday. Forty families have eaten bread and tea since Sunday.">
        <learn fact="need"/>
        <next line="need-own"/>
        <next line="need-road"/>
        <next line="need-blame"/>
      </line>
      <line id="need-own" by="player" action="apologise" text="We gave our word and did not keep it. I am sorry, and you may tell them that I said so.">
        <next line="need-eased"/>
      </line>
      <line id="need-eased" action="agree" text="They have heard you. That is more than the last one said."/>
      <line id="need-road" by="player" text="The bridge is down. It is out of my hands.">
        <next line="need-shrug"/>
      </line>
      <line id="need-shrug" text="It is always out of somebody's hands."/>
      <line id="need-blame" by="player" action="lecture" text="That can't be right. You must have got the day wrong.">
        <next line="need-shamed"/>
      </line>
      <line id="need-shamed" action="refuse" text="You tell me so in front of my own people?"/>
    </topic>
    <topic id="truck" name="Speak of the truck" with="individual:leader">
      <when>
        <if fact="knows" of="need"/>
      </when>
      <next line="truck-when"/>
      <line id="truck-when" text="They will ask me when it is coming. What shall I say?">
        <next line="truck-honest"/>
        <next line="truck-hour"/>
      </line>
      <line id="truck-honest" by="player" action="reassure" text="Not today. Tomorrow, I hope. If that changes I will come to your house and tell you myself.">
        <next line="truck-fair"/>
      </line>
      <line id="truck-fair" action="agree" text="Bad news that is true I can carry to them.">
        <learn fact="told"/>
      </line>
      <line id="truck-hour" by="player" action="promise" text="Say an hour. I guarantee it.">
        <next line="truck-again"/>
      </line>
      <line id="truck-again" text="That is what was guaranteed on Tuesday."/>
    </topic>
    <topic id="food" name="Offer what your squad has" with="individual:leader">
      <when>
        <if fact="knows" of="need"/>
      </when>
      <next line="food-offer"/>
      <line id="food-offer" by="player" text="We have our own rations in the vehicles. It is not much, but it is here.">
        <next line="food-what"/>
      </line>
      <line id="food-what" text="The children would be glad of anything.">
        <next line="food-read"/>
        <next line="food-all"/>
      </line>
      <line id="food-read" by="player" text="{interpreter}, help me read the cases first.">
        <next line="food-found"/>
      </line>
      <line id="food-found" text="Your man has put four cases aside, I see. And the rest?">
        <learn fact="pork"/>
        <next line="food-through"/>
        <next line="food-throw"/>
      </line>
      <line id="food-through" by="player" action="give-rice" text="Rice and beans. You know who needs them most, Hajj. Would you give them out?">
        <next line="food-thanks"/>
      </line>
      <line id="food-thanks" action="agree" text="The widows first, then. May your hands be safe.">
        <learn fact="fed"/>
      </line>
      <line id="food-throw" by="player" action="throw-rice" text="Rice and beans. Stand back, and we'll toss them out from here.">
        <next line="food-dust"/>
      </line>
      <line id="food-dust" action="refuse" text="We are hungry. We are not chickens.">
        <learn fact="fed"/>
      </line>
      <line id="food-all" by="player" action="give-rations" text="Then take every case we have. It is what we eat ourselves.">
        <next line="food-grateful"/>
      </line>
      <line id="food-grateful" text="That is generous. I cannot read what is written on them, but my people will thank you for it.">
        <next line="food-passed"/>
      </line>
      <line id="food-passed" text="Pass them back, all of you, and do not push. There is one for each house, and the young men can wait.">
        <learn fact="fed"/>
      </line>
    </topic>
    <topic id="square" name="Speak of clearing the square" with="individual:leader" repeats="true">
      <when>
        <if fact="knows" of="fed"/>
      </when>
      <next line="square-ask"/>
      <next line="square-threat"/>
      <line id="square-ask" by="player" action="ask" text="Would you ask them to go home for today? They will hear it better from you.">
        <next line="square-yes"/>
        <next line="square-no"/>
      </line>
      <line id="square-yes" action="agree" text="I will. And tomorrow I will be standing here, and so will you.">
        <when>
          <if fact="affinity" who="them" at-least="0.25"/>
        </when>
        <learn fact="agreed"/>
      </line>
      <line id="square-no" action="refuse" text="After this morning? They would not listen, and I would not blame them."/>
      <line id="square-threat" by="player" action="threaten" text="You have had your food. Five minutes, and then we clear the square.">
        <next line="square-lost"/>
      </line>
      <line id="square-lost" action="refuse" text="Then clear it. I will not do it for you.">
        <lose/>
      </line>
    </topic>
    <topic id="rafi" name="The young man at the front" with="individual:agitator" opens="true">
      <next line="rafi-opens"/>
      <line id="rafi-opens" text="Look, everyone. They brought rifles, and no flour.">
        <next line="rafi-hear"/>
        <next line="rafi-warn"/>
      </line>
      <line id="rafi-hear" by="player" action="listen" text="You have a right to be angry. Say it, and I will listen.">
        <next line="rafi-taken"/>
      </line>
      <line id="rafi-taken" text="Listening is cheap. But nobody has tried it yet."/>
      <line id="rafi-warn" by="player" action="threaten" text="One more word, and you are coming with us.">
        <next line="rafi-glad"/>
      </line>
      <line id="rafi-glad" action="heckle" text="Did you all hear that?"/>
    </topic>
    <topic id="mother" name="Ask why he is so angry" with="individual:agitator">
      <next line="mother-ask"/>
      <line id="mother-ask" by="player" text="Who are you waiting for?">
        <next line="mother-tell"/>
      </line>
      <line id="mother-tell" text="My mother. She gave her share to my sister's children, and yesterday she could not get up.">
        <secret tells="mother" refusal="So that you can write down her name? No."/>
      </line>
    </topic>
    <walkthrough id="aware" seed="1" wins="true">
      <talk to="leader" stand="close"/>
      <say line="hello-peace"/>
      <raise topic="need"/>
      <say line="need-own"/>
      <raise topic="truck"/>
      <say line="truck-honest"/>
      <talk to="agitator"/>
      <say line="rafi-hear"/>
      <raise topic="mother"/>
      <talk to="leader" stand="close"/>
      <raise topic="food"/>
      <say line="food-read"/>
      <say line="food-through"/>
      <raise topic="square"/>
      <say line="square-ask"/>
    </walkthrough>
    <walkthrough id="naive" seed="1" wins="false">
      <talk to="leader" stand="far"/>
      <say line="hello-order"/>
      <raise topic="need"/>
      <say line="need-blame"/>
      <raise topic="truck"/>
      <say line="truck-hour"/>
      <raise topic="food"/>
      <say line="food-all"/>
      <raise topic="square"/>
      <say line="square-threat"/>
    </walkthrough>
  </mission>
  <mission id="extreme" name="An extreme crowd" scene="food-line-extreme" player="sergeant" adviser="interpreter" language="en" pass-mark="65" trusting="3" angry="7">
    <briefing>Flour and oil were promised to this village for Tuesday. It is Thursday, a bridge is down, and the truck will not come today. Twenty people have stood in the square since dawn.

You have two soldiers, an interpreter, and your squad's own rations. {leader} speaks for the village. Get the people something to eat, and get them home without force.

Everyone in the square hears what you say. Watch how they stand: nodding, arms crossed, or fists up.</briefing>
    <victory>{leader} speaks, and the square empties in twos and threes. Tomorrow they will expect you to be as good as your word.</victory>
    <defeat>Nobody goes home. Whoever brings the truck will meet what you have left behind.</defeat>
    <companion individual="ortiz"/>
    <companion individual="bell"/>
    <gesture action="greet"/>
    <gesture action="listen"/>
    <gesture action="reassure"/>
    <fact id="need" text="Forty families have had only bread and tea since Sunday."/>
    <fact id="told" text="{leader} knows that the truck will not come today."/>
    <fact id="pork" text="Four cases of your rations hold pork."/>
    <fact id="fed" text="Your rations have been given out."/>
    <fact id="agreed" text="{leader} will ask the people to go home."/>
    <fact id="mother" text="{agitator}'s mother is too weak to get up."/>
    <objective id="need" text="Find out what the village needs" hint="Go to {leader}. Stand close, and greet him before anything else.">
      <learn fact="need"/>
    </objective>
    <objective id="feed" text="Get them something to eat" after="need" hint="We have the rations. I would look at what is in them first.">
      <learn fact="fed"/>
    </objective>
    <objective id="home" text="Have {leader} send them home" after="feed" hint="He will do it only for someone whom he respects. Ask him.">
      <learn fact="agreed"/>
    </objective>
    <objective id="truth" text="Tell the truth about the truck" after="need" optional="true">
      <learn fact="told"/>
    </objective>
    <objective id="rafi" text="Learn why {agitator} is so angry" optional="true" hint="Let him have his say first.">
      <learn fact="mother"/>
    </objective>
    <objective id="calm" text="Leave the crowd on your side" after="home" optional="true">
      <achieve>
        <when>
          <if fact="grievance" who="faction:crowd" at-most="0"/>
        </when>
      </achieve>
    </objective>
    <objective id="riot" text="Do not start a riot">
      <avoid>
        <when>
          <if fact="grievance" who="faction:crowd" at-least="3.8"/>
        </when>
      </avoid>
    </objective>
    <objective id="heat" text="Finish before the heat of noon">
      <within seconds="420"/>
    </objective>
    <rule id="greeting" name="Greet before business">
      <explanation>However urgent it is, an elder is wished peace first, with a hand on the heart. To skip it tells everyone watching that he is nobody.</explanation>
      <kept-by line="hello-peace"/>
      <broken-by line="hello-brisk"/>
      <broken-by line="hello-order"/>
      <kept affinity="0.08" anger="-0.6" trust="1.5"/>
      <broken affinity="-0.08" anger="0.8" trust="-1.5"/>
    </rule>
    <rule id="distance" name="Stand close to talk">
      <explanation>Men who mean well talk within arm's reach here. Keeping your distance from the elder looks like fear or distaste.</explanation>
      <kept-by stand="close">
        <when>
          <if fact="with" who="individual:leader"/>
        </when>
      </kept-by>
      <broken-by stand="far">
        <when>
          <if fact="with" who="individual:leader"/>
        </when>
      </broken-by>
      <kept affinity="0.05" trust="1"/>
      <broken affinity="-0.05" anger="0.4"/>
    </rule>
    <rule id="face" name="Never correct an elder in public" grave="true">
      <explanation>His standing is all that holds the crowd. Take it from him in front of them, and nobody is left who can send them home.</explanation>
      <kept-by line="need-own"/>
      <broken-by line="need-blame"/>
      <kept affinity="0.08" anger="-0.8" trust="1.5"/>
      <broken affinity="-0.1" anger="0.8" trust="-2"/>
    </rule>
    <rule id="promise" name="Promise only what you can do">
      <explanation>People who have been let down count every promise. Plain bad news costs less than good news that fails.</explanation>
      <kept-by line="truck-honest"/>
      <broken-by line="truck-hour"/>
      <kept affinity="0.06" anger="-0.4" trust="1.5"/>
      <broken affinity="-0.05" anger="0.4" trust="-1.5"/>
    </rule>
    <rule id="pork" name="Give no forbidden food" grave="true">
      <explanation>Some rations hold pork, which these people may not eat. Most cannot read the cases, but one who can will tell them all, and the gift becomes an insult.</explanation>
      <kept-by line="food-read"/>
      <broken-by action="give-rations"/>
    </rule>
    <rule id="hands" name="Give through the elder">
      <explanation>Food that is handed out by their own elder is a gift. Food that is thrown by soldiers makes beggars of them, and the strongest get it.</explanation>
      <kept-by action="give-rice"/>
      <broken-by action="throw-rice"/>
      <kept affinity="0.08" anger="-0.6"/>
      <broken affinity="-0.25" anger="2"/>
    </rule>
    <rule id="force" name="Ask, and do not threaten" grave="true">
      <explanation>A hungry crowd that is threatened has nothing left to lose but its pride. Let the elder be the one who sends them home.</explanation>
      <kept-by line="square-ask"/>
      <broken-by action="threaten"/>
      <kept affinity="0.04" trust="1"/>
      <broken affinity="-0.1" anger="1.2" trust="-3"/>
    </rule>
    <rule id="hearing" name="Hear the angriest out">
      <explanation>The one who shouts says what the rest are thinking. Silence him, and you have silenced them all.</explanation>
      <kept-by line="rafi-hear"/>
      <broken-by line="rafi-warn"/>
      <broken-by break-off="true"/>
      <kept affinity="0.05" anger="-1" trust="3"/>
      <broken affinity="-0.08" anger="1"/>
    </rule>
    <event id="stones" text="At the back, someone bends to pick up a stone.">
      <when>
        <if fact="grievance" who="faction:crowd" at-least="3.2"/>
      </when>
    </event>
    <event id="shade" text="Arms uncross. Someone brings {interpreter} a cup of water.">
      <when>
        <if fact="grievance" who="faction:crowd" at-most="-1"/>
      </when>
    </event>
    <topic id="hello" name="Meeting the elder" with="individual:leader" opens="true">
      <next line="hello-peace"/>
      <next line="hello-brisk"/>
      <next line="hello-order"/>
      <line id="hello-peace" by="player" action="greet" text="Peace be with you, Hajj. I am {me}. Thank you for keeping everyone so patient.">
        <next line="hello-warm"/>
      </line>
      <line id="hello-warm" action="agree" text="And with you, peace. Patient, yes. Since dawn."/>
      <line id="hello-brisk" by="player" text="What seems to be the problem here?">
        <next line="hello-dry"/>
      </line>
      <line id="hello-dry" text="Good morning to you too."/>
      <line id="hello-order" by="player" action="order-away" text="Are you in charge? These people have to leave the square, now.">
        <next line="hello-cold"/>
      </line>
      <line id="hello-cold" action="refuse" text="They were told to come here. By you."/>
    </topic>
    <topic id="need" name="Ask what has happened" with="individual:leader">
      <next line="need-ask"/>
      <line id="need-ask" by="player" action="listen" text="Tell me what you were promised.">
        <next line="need-tell"/>
      </line>
      <line id="need-tell" text="Flour and oil, on Tuesday. It is Thursday. Forty families have eaten bread and tea since Sunday.">
        <learn fact="need"/>
        <next line="need-own"/>
        <next line="need-road"/>
        <next line="need-blame"/>
      </line>
      <line id="need-own" by="player" action="apologise" text="We gave our word and did not keep it. I am sorry, and you may tell them that I said so.">
        <next line="need-eased"/>
      </line>
      <line id="need-eased" action="agree" text="They have heard you. That is more than the last one said."/>
      <line id="need-road" by="player" text="The bridge is down. It is out of my hands.">
        <next line="need-shrug"/>
      </line>
      <line id="need-shrug" text="It is always out of somebody's hands."/>
      <line id="need-blame" by="player" action="lecture" text="That can't be right. You must have got the day wrong.">
        <next line="need-shamed"/>
      </line>
      <line id="need-shamed" action="refuse" text="You tell me so in front of my own people?"/>
    </topic>
    <topic id="truck" name="Speak of the truck" with="individual:leader">
      <when>
        <if fact="knows" of="need"/>
      </when>
      <next line="truck-when"/>
      <line id="truck-when" text="They will ask me when it is coming. What shall I say?">
        <next line="truck-honest"/>
        <next line="truck-hour"/>
      </line>
      <line id="truck-honest" by="player" action="reassure" text="Not today. Tomorrow, I hope. If that changes I will come to your house and tell you myself.">
        <next line="truck-fair"/>
      </line>
      <line id="truck-fair" action="agree" text="Bad news that is true I can carry to them.">
        <learn fact="told"/>
      </line>
      <line id="truck-hour" by="player" action="promise" text="Say an hour. I guarantee it.">
        <next line="truck-again"/>
      </line>
      <line id="truck-again" text="That is what was guaranteed on Tuesday."/>
    </topic>
    <topic id="food" name="Offer what your squad has" with="individual:leader">
      <when>
        <if fact="knows" of="need"/>
      </when>
      <next line="food-offer"/>
      <line id="food-offer" by="player" text="We have our own rations in the vehicles. It is not much, but it is here.">
        <next line="food-what"/>
      </line>
      <line id="food-what" text="The children would be glad of anything.">
        <next line="food-read"/>
        <next line="food-all"/>
      </line>
      <line id="food-read" by="player" text="{interpreter}, help me read the cases first.">
        <next line="food-found"/>
      </line>
      <line id="food-found" text="Your man has put four cases aside, I see. And the rest?">
        <learn fact="pork"/>
        <next line="food-through"/>
        <next line="food-throw"/>
      </line>
      <line id="food-through" by="player" action="give-rice" text="Rice and beans. You know who needs them most, Hajj. Would you give them out?">
        <next line="food-thanks"/>
      </line>
      <line id="food-thanks" action="agree" text="The widows first, then. May your hands be safe.">
        <learn fact="fed"/>
      </line>
      <line id="food-throw" by="player" action="throw-rice" text="Rice and beans. Stand back, and we'll toss them out from here.">
        <next line="food-dust"/>
      </line>
      <line id="food-dust" action="refuse" text="We are hungry. We are not chickens.">
        <learn fact="fed"/>
      </line>
      <line id="food-all" by="player" action="give-rations" text="Then take every case we have. It is what we eat ourselves.">
        <next line="food-grateful"/>
      </line>
      <line id="food-grateful" text="That is generous. I cannot read what is written on them, but my people will thank you for it.">
        <next line="food-passed"/>
      </line>
      <line id="food-passed" text="Pass them back, all of you, and do not push. There is one for each house, and the young men can wait.">
        <learn fact="fed"/>
      </line>
    </topic>
    <topic id="square" name="Speak of clearing the square" with="individual:leader" repeats="true">
      <when>
        <if fact="knows" of="fed"/>
      </when>
      <next line="square-ask"/>
      <next line="square-threat"/>
      <line id="square-ask" by="player" action="ask" text="Would you ask them to go home for today? They will hear it better from you.">
        <next line="square-yes"/>
        <next line="square-no"/>
      </line>
      <line id="square-yes" action="agree" text="I will. And tomorrow I will be standing here, and so will you.">
        <when>
          <if fact="affinity" who="them" at-least="0.25"/>
        </when>
        <learn fact="agreed"/>
      </line>
      <line id="square-no" action="refuse" text="After this morning? They would not listen, and I would not blame them."/>
      <line id="square-threat" by="player" action="threaten" text="You have had your food. Five minutes, and then we clear the square.">
        <next line="square-lost"/>
      </line>
      <line id="square-lost" action="refuse" text="Then clear it. I will not do it for you.">
        <lose/>
      </line>
    </topic>
    <topic id="rafi" name="The young man at the front" with="individual:agitator" opens="true">
      <next line="rafi-opens"/>
      <line id="rafi-opens" text="Look, everyone. They brought rifles, and no flour.">
        <next line="rafi-hear"/>
        <next line="rafi-warn"/>
      </line>
      <line id="rafi-hear" by="player" action="listen" text="You have a right to be angry. Say it, and I will listen.">
        <next line="rafi-taken"/>
      </line>
      <line id="rafi-taken" text="Listening is cheap. But nobody has tried it yet."/>
      <line id="rafi-warn" by="player" action="threaten" text="One more word, and you are coming with us.">
        <next line="rafi-glad"/>
      </line>
      <line id="rafi-glad" action="heckle" text="Did you all hear that?"/>
    </topic>
    <topic id="mother" name="Ask why he is so angry" with="individual:agitator">
      <next line="mother-ask"/>
      <line id="mother-ask" by="player" text="Who are you waiting for?">
        <next line="mother-tell"/>
      </line>
      <line id="mother-tell" text="My mother. She gave her share to my sister's children, and yesterday she could not get up.">
        <secret tells="mother" refusal="So that you can write down her name? No."/>
      </line>
    </topic>
    <walkthrough id="aware" seed="1" wins="true">
      <talk to="leader" stand="close"/>
      <say line="hello-peace"/>
      <raise topic="need"/>
      <say line="need-own"/>
      <raise topic="truck"/>
      <say line="truck-honest"/>
      <talk to="agitator"/>
      <say line="rafi-hear"/>
      <raise topic="mother"/>
      <talk to="leader" stand="close"/>
      <raise topic="food"/>
      <say line="food-read"/>
      <say line="food-through"/>
      <raise topic="square"/>
      <say line="square-ask"/>
    </walkthrough>
    <walkthrough id="naive" seed="1" wins="false">
      <talk to="leader" stand="far"/>
      <say line="hello-order"/>
      <raise topic="need"/>
      <say line="need-blame"/>
      <raise topic="truck"/>
      <say line="truck-hour"/>
      <raise topic="food"/>
      <say line="food-all"/>
      <raise topic="square"/>
      <say line="square-threat"/>
    </walkthrough>
  </mission>
</peoplekit>
