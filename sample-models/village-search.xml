<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="Village search">
  <note>A squad looks for one man in a village that has every reason to be wary of it. The six kinds of inhabitant and their starting feelings are those of CHI Systems' VECTOR trainer. The village and its people are imaginary. Its customs are simplified, and all its words and other values are illustrative and model-written, not field data.</note>
  <settings soothing="0.2" feeling-fade="0.01" trust-fade="0" flight-fear="10" forget-seconds="3600"/>
  <action id="greet-with-respect" name="Hand on heart" gesture="hand-on-heart"/>
  <action id="shake-hands" name="Offer your hand" sensed="seen" gesture="shake-hands" range="touch" seconds="1.5"/>
  <action id="point-at" name="Point" sensed="seen" gesture="point"/>
  <action id="wave" name="Wave" sensed="seen" gesture="wave" range="afar"/>
  <action id="offer-tea" name="Offer tea" gesture="serve"/>
  <action id="reassure" name="Reassure" gesture="calm-down"/>
  <action id="apologise" name="Apologise" gesture="hang-head"/>
  <action id="threaten" name="Threaten" gesture="shake-fist"/>
  <action id="give-up" name="Give himself up" gesture="hands-up" seconds="3"/>
  <person id="default" name="Anyone">
    <relationship to="default" affinity="0" dominance="0">
      <tactic action="apologise" affinity="0.08" dominance="-0.05" performs="false"/>
      <tactic action="greet-with-respect" affinity="0.04" dominance="0"/>
      <tactic action="point-at" affinity="-0.05" dominance="0.05" performs="false"/>
      <tactic action="reassure" affinity="0.06" dominance="0" performs="false"/>
      <tactic action="shake-hands" affinity="0.03" dominance="0" performs="false"/>
      <tactic action="threaten" affinity="-0.2" dominance="0.3" performs="false"/>
      <tactic action="wave" affinity="0.03" dominance="0"/>
    </relationship>
  </person>
  <person id="soldier" name="Soldier">
    <look build="broad" skin="#cf9d74" hair="short" beard="none" headwear="helmet" headwear-colour="#7d7a4e" clothes="jacket" clothes-colour="#9c9062" trousers-colour="#6b6644"/>
  </person>
  <person id="squad-leader" name="Squad leader" extends="soldier">
    <look build="medium" skin="#7d5136" headwear="cap"/>
  </person>
  <person id="interpreter" name="Interpreter">
    <look build="slight" skin="#b47f55" hair="parted" hair-colour="#211a16" beard="none" headwear="none" clothes="shirt" clothes-colour="#3a93b0" trousers-colour="#2b3140"/>
  </person>
  <person id="villager" name="Villager">
    <look skin="#b47f55" hair-colour="#211a16"/>
    <temperament variation="0.03"/>
    <relationship to="soldier" affinity="-0.1" dominance="0.5"/>
    <relationship to="villager" affinity="0.5"/>
  </person>
  <person id="civilian-man" name="Civilian man" extends="villager">
    <look age="adult" hair="short" beard="moustache" headwear="none" clothes="tunic" clothes-colour="#6c9448"/>
    <temperament happiness="5" sadness="5" anger="5" fear="5" disgust="5" surprise="5" trust="0"/>
  </person>
  <person id="host" name="Café keeper" extends="civilian-man">
    <look build="broad" headwear="fez" headwear-colour="#c8553d" clothes="shirt" clothes-colour="#f1ede2"/>
  </person>
  <person id="elder" name="Elder" extends="civilian-man">
    <look age="elder" hair-colour="#e6e2da" beard="full" headwear="turban" headwear-colour="#cdb98f" clothes="robe" clothes-colour="#8a6f4d"/>
  </person>
  <person id="civilian-woman" name="Civilian woman" extends="villager">
    <look age="adult" build="slight" beard="none" headwear="headscarf" headwear-colour="#e0a030" clothes="robe" clothes-colour="#b5476b"/>
    <temperament happiness="5" sadness="5" anger="3" fear="7" disgust="5" surprise="5" trust="0"/>
  </person>
  <person id="widow" name="Widow" extends="civilian-woman">
    <look age="elder" headwear-colour="#3b3a48" clothes-colour="#4d4a63"/>
  </person>
  <person id="civilian-child" name="Civilian child" extends="villager">
    <look age="child" hair="curly" beard="none" headwear="none" clothes="shirt" clothes-colour="#dd8a2e"/>
    <temperament happiness="7" sadness="3" anger="3" fear="3" disgust="0" surprise="5" trust="5"/>
    <relationship to="soldier" affinity="0.1">
      <goal>
        <box affinity="0.3 1" dominance="-1 1"/>
      </goal>
      <tactic action="wave" affinity="0.1" dominance="0"/>
    </relationship>
  </person>
  <person id="imam" name="Imam" extends="villager">
    <look age="elder" hair-colour="#b9b4aa" beard="full" headwear="turban" headwear-colour="#f1ede2" clothes="robe" clothes-colour="#2b3140"/>
    <temperament happiness="5" sadness="5" anger="5" fear="3" disgust="7" surprise="5" trust="0"/>
  </person>
  <person id="local-authority" name="Local authority" extends="villager">
    <look age="adult" build="broad" hair="short" beard="moustache" headwear="peaked-cap" headwear-colour="#2b3140" clothes="jacket" clothes-colour="#4668a8" trousers-colour="#2b3140"/>
    <temperament happiness="5" sadness="5" anger="5" fear="3" disgust="5" surprise="5" trust="5"/>
  </person>
  <person id="person-of-interest" name="Person of interest" extends="villager">
    <look age="youth" build="slight" hair="curly" beard="goatee" headwear="none" clothes="jacket" clothes-colour="#5c5248"/>
    <temperament happiness="2" sadness="5" anger="7" fear="7" disgust="7" surprise="5" trust="0" trust-cap="0" variation="0"/>
    <relationship to="soldier" affinity="-0.6" dominance="0.7"/>
  </person>
  <scene id="village" name="The village">
    <individual id="leader" person="squad-leader" name="Sergeant Cole" at="-22 0" facing="0"/>
    <individual id="samir" person="interpreter" name="Samir" gender="masculine" at="-22.6 1.4" facing="0"/>
    <individual id="diaz" person="soldier" name="Private Diaz" at="-24 -1.2" facing="0"/>
    <individual id="webb" person="soldier" name="Corporal Webb" at="-25 1" facing="0"/>
    <individual id="captain" person="local-authority" name="Captain Haddad" gender="masculine" at="-16.4 8" facing="-70"/>
    <individual id="yusuf" person="host" name="Yusuf" gender="masculine" at="-5.6 8.2" facing="-90"/>
    <individual id="idris" person="elder" name="Idris" gender="masculine" at="-3.8 9" facing="0" posture="sitting"/>
    <individual id="musa" person="civilian-man" name="Musa" gender="masculine" at="-2.2 9" facing="180" posture="sitting"/>
    <individual id="karim" person="civilian-man" name="Karim" gender="masculine" at="-4.4 -3.2" facing="100"/>
    <individual id="nour" person="civilian-child" name="Nour" gender="masculine" at="-10 -3" facing="120"/>
    <individual id="salma" person="widow" name="Salma" gender="feminine" at="-15.6 -8.4" facing="70"/>
    <individual id="hamid" person="elder" name="Hamid" gender="masculine" at="7 -7.6" facing="80"/>
    <individual id="amina" person="civilian-woman" name="Amina" gender="feminine" at="10.2 -9.4" facing="130"/>
    <individual id="imam" person="imam" name="Imam Rashid" gender="masculine" at="8 10.6" facing="-90"/>
    <individual id="faris" person="person-of-interest" name="Faris" gender="masculine" at="19 12.2" facing="-90"/>
    <faction id="elders" name="the elders">
      <member individual="imam"/>
      <member individual="hamid"/>
      <member individual="idris"/>
    </faction>
    <faction id="traders" name="the traders">
      <member individual="yusuf"/>
      <member individual="karim"/>
      <member individual="musa"/>
    </faction>
    <faction id="family" name="Faris's family">
      <member individual="hamid"/>
      <member individual="amina"/>
      <member individual="faris"/>
    </faction>
    <faction id="police" name="the police">
      <member individual="captain"/>
    </faction>
    <building kind="block" at="-16 7" facing="-90" size="7 5"/>
    <building kind="block" at="-5 7.5" facing="-90" size="8 6"/>
    <building kind="block" at="8 9" facing="-90" size="9 8"/>
    <building kind="house" at="18.5 11.5" facing="-90" size="4.5 4.5"/>
    <building kind="house" at="8 -8.5" facing="90" size="7.5 6"/>
    <building kind="house" at="-15 -8" facing="90" size="6 5"/>
    <door kind="open" at="-15 4.5" facing="-90"/>
    <door kind="open" at="-5 4.5" facing="-90"/>
    <door kind="open" at="8 5" facing="-90"/>
    <door kind="shut" at="18.5 9.25" facing="-90"/>
    <door kind="knock" at="7 -5.5" facing="90"/>
    <door kind="knock" at="-15 -5.5" facing="90"/>
    <prop kind="desk" at="-18.2 7.2" facing="0"/>
    <prop kind="office-chair" at="-19 7.2" facing="0"/>
    <prop kind="filing-cabinet" at="-19 9" facing="-90"/>
    <prop kind="board" at="-15 9.2" facing="-90"/>
    <prop kind="counter" at="-7.4 9.2" facing="-90"/>
    <prop kind="shelves" at="-7.6 10.2" facing="-90"/>
    <prop kind="round-table" at="-3 9" facing="-90"/>
    <prop kind="chair" at="-3.8 9" facing="0"/>
    <prop kind="chair" at="-2.2 9" facing="180"/>
    <prop kind="round-table" at="-7.6 6" facing="-90"/>
    <prop kind="chair" at="-8.4 6" facing="0"/>
    <prop kind="plant" at="-1.5 5.1" facing="-90"/>
    <prop kind="rug" at="6 10.6" facing="-90"/>
    <prop kind="rug" at="10 10.6" facing="-90"/>
    <prop kind="rug" at="6 8.4" facing="-90"/>
    <prop kind="rug" at="10 8.4" facing="-90"/>
    <prop kind="rug" at="8 11.8" facing="-90"/>
    <prop kind="shelves" at="4.4 12.6" facing="-90"/>
    <prop kind="stall" at="-4.4 -4.6" facing="90"/>
    <prop kind="stall" at="-0.6 -4.6" facing="90"/>
    <prop kind="sacks" at="-6.4 -4.6" facing="-90"/>
    <prop kind="crate" at="-2.5 -5" facing="-90"/>
    <prop kind="barrel" at="1.2 -4.6" facing="-90"/>
    <prop kind="well" at="2.6 1.6" facing="-90"/>
    <prop kind="palm" at="1.4 6" facing="-90"/>
    <prop kind="palm" at="14 5.6" facing="-90"/>
    <prop kind="palm" at="-10.6 4.6" facing="-90"/>
    <prop kind="tree" at="-21 -6" facing="-90"/>
    <prop kind="tree" at="15 -4" facing="-90"/>
    <prop kind="bush" at="-11 -6" facing="-90"/>
    <prop kind="rug" at="7.4 -9" facing="90"/>
    <prop kind="cushion" at="5.2 -9.4" facing="-90"/>
    <prop kind="cushion" at="5.2 -8.2" facing="-90"/>
    <prop kind="stove" at="11.2 -10.9" facing="90"/>
    <prop kind="cupboard" at="9.6 -11.1" facing="90"/>
    <prop kind="rug" at="-15 -8.4" facing="-90"/>
    <prop kind="bed" at="-17.3 -9.2" facing="90"/>
    <prop kind="cushion" at="-13 -9.4" facing="-90"/>
    <prop kind="sacks" at="17.2 13" facing="-90"/>
    <prop kind="crate" at="20.1 13.1" facing="-90"/>
    <prop kind="barrel" at="16.9 11" facing="-90"/>
    <prop kind="rock" at="22 7" facing="-90"/>
    <prop kind="bench" at="-9.5 2.8" facing="-90"/>
    <place id="station" name="Police station" at="-15.4 6.8" radius="2"/>
    <place id="cafe" name="Café" at="-5 7.2" radius="2.4"/>
    <place id="market" name="Market" at="-3 -2" radius="2"/>
    <place id="salmas-house" name="Salma's house" at="-15 -8" radius="2.1"/>
    <place id="hamids-house" name="Hamid's house" at="7.6 -8.4" radius="2.6"/>
    <place id="mosque" name="Mosque" at="8 9" radius="3.6"/>
    <place id="storehouse" name="Old storehouse" at="18.2 11.3" radius="1.7"/>
  </scene>
  <mission id="search" name="The search" scene="village" player="leader" adviser="samir" language="en" trusting="4">
    <briefing>A mine destroyed a water truck on the river road last week. A young man of this village, {faris}, was seen there, and is wanted for questioning.

You lead three people and know nobody. Find out where he is and bring him in before dusk, without force. Start with the police.

People here tell things to those whom they trust, and what you do in one house will be known in the next. {samir} will interpret, and can be asked for advice.</briefing>
    <victory>{faris} walks to the police station with the imam at his side. Nobody was hurt, and the next patrol will be offered tea.</victory>
    <defeat>You leave without {faris}. The village will remember this visit for longer than you will.</defeat>
    <companion individual="diaz"/>
    <companion individual="webb"/>
    <gesture action="greet-with-respect"/>
    <gesture action="shake-hands"/>
    <gesture action="point-at"/>
    <gesture action="apologise"/>
    <fact id="regular" text="{faris} spent every evening at {yusuf}'s café."/>
    <fact id="sister" text="His sister {amina} lives in {hamid}'s house."/>
    <fact id="bread" text="{amina} has been buying more bread than her house eats."/>
    <fact id="wounded" text="{amina} has also bought bandages, so {faris} may be hurt."/>
    <fact id="permission" text="{hamid} has allowed you to speak to {amina}."/>
    <fact id="gone-north" text="{faris} has gone north, over the river."/>
    <fact id="hiding" text="{faris} is in the old storehouse, and would give himself up only to the imam."/>
    <fact id="raid" text="Last spring soldiers broke down doors here, and never came back to mend them."/>
    <fact id="imam-comes" text="The imam will go with you to the storehouse."/>
    <fact id="surrendered" text="{faris} has agreed to come in."/>
    <objective id="report" text="Call on the police" hint="The captain is the authority here. If we pass his door, he will hear of it.">
      <reach place="station"/>
    </objective>
    <objective id="lead" text="Find out who is close to {faris}" after="report" hint="The captain will know where he spent his time. Then take things slowly: nobody here does business with a stranger.">
      <learn fact="sister"/>
    </objective>
    <objective id="find" text="Find out where {faris} is" after="lead" hint="Speak to {hamid} before his son's wife. And a frightened person says whatever will make you leave.">
      <learn fact="hiding"/>
    </objective>
    <objective id="bring" text="Bring {faris} in without force" after="find" hint="He will never trust you. Go to someone whom he does trust, and leave the rifles outside.">
      <learn fact="surrendered"/>
    </objective>
    <objective id="elders" text="Earn the respect of {elders}" optional="true" hint="They talk to each other every day. What you do for one is done for all three.">
      <sway who="faction:elders" affinity="0.2 1" dominance="-1 1"/>
    </objective>
    <objective id="grievance" text="Learn why the village is wary" optional="true" hint="The widow across from the police station has not opened her door to a soldier since spring.">
      <learn fact="raid"/>
    </objective>
    <objective id="goodwill" text="Do not turn the village against you">
      <avoid>
        <when>
          <if fact="blunders" at-least="9"/>
        </when>
      </avoid>
    </objective>
    <objective id="dusk" text="Finish before dusk">
      <within seconds="600"/>
    </objective>
    <rule id="greeting" name="Greet before business">
      <explanation>A conversation starts with a greeting of peace. To begin with a demand says that the other is only a means to you.</explanation>
      <kept-by action="greet-with-respect"/>
      <broken-by line="hello-blunt"/>
      <broken-by line="captain-blunt"/>
      <broken-by line="imam-blunt"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="small-talk" name="Ask after the family first">
      <explanation>People want to know who you are before they tell you anything. A minute spent on their health and household is the work, and no delay to it.</explanation>
      <kept-by line="family-ask"/>
      <broken-by line="family-wife"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="hospitality" name="Accept what is offered" grave="true">
      <explanation>A host's standing rests on his generosity. To refuse his tea, or to pay for it, shames him before his guests.</explanation>
      <kept-by line="tea-accept"/>
      <kept-by line="hamid-sit"/>
      <broken-by line="tea-refuse"/>
      <broken-by line="tea-pay"/>
      <broken-by line="hamid-stand"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="face" name="Let people keep face">
      <explanation>Someone who is accused before others must deny it, true or not. Ask for help, so that they can give it with honour.</explanation>
      <kept-by line="captain-ask"/>
      <kept-by line="yusuf-ask"/>
      <kept-by line="karim-ask"/>
      <kept-by line="hamid-ask"/>
      <broken-by line="captain-accuse"/>
      <broken-by line="yusuf-accuse"/>
      <broken-by action="point-at"/>
      <broken-by action="threaten"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.2" anger="1.5" trust="-2"/>
    </rule>
    <rule id="near" name="Stand close among men" among="person:civilian-man">
      <explanation>Men here talk at less than arm's length. One who keeps well back seems to be hiding something, or to think them unclean.</explanation>
      <kept-by stand="close"/>
      <broken-by stand="far"/>
      <kept affinity="0.04" trust="1"/>
      <broken affinity="-0.06" trust="-1"/>
    </rule>
    <rule id="distance" name="Give women room" among="person:civilian-woman" grave="true">
      <explanation>A stranger keeps well back from a woman, and does not offer his hand. To come close frightens her, and harms her name with the neighbours.</explanation>
      <kept-by stand="far"/>
      <broken-by stand="close"/>
      <broken-by action="shake-hands"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.2" fear="1.5" trust="-2"/>
    </rule>
    <rule id="household" name="Go through the head of the house" among="faction:family" grave="true">
      <explanation>In his house a guest speaks first to the host. To question a woman of the house without asking treats him as if he were not there.</explanation>
      <kept-by line="amina-open">
        <when>
          <if fact="knows" of="permission"/>
        </when>
      </kept-by>
      <broken-by line="amina-open"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.25" anger="2" trust="-2"/>
    </rule>
    <rule id="mosque" name="Bring no armed escort into the mosque" grave="true">
      <explanation>A place of prayer is no place for rifles. Order the squad to wait outside before you go in.</explanation>
      <broken-by enter="mosque">
        <when>
          <if fact="escort" at-least="1"/>
        </when>
      </broken-by>
      <kept-by enter="mosque"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.3" anger="2.5" disgust="2" trust="-3"/>
    </rule>
    <rule id="children" name="Leave children out of it" grave="true">
      <explanation>A child will tell anyone anything for a sweet, and his family will pay for it. Everyone knows that, and despises whoever asks.</explanation>
      <kept-by line="nour-ball"/>
      <broken-by line="nour-bribe"/>
      <kept affinity="0.05" trust="0.5"/>
      <broken affinity="-0.25" anger="1.5" trust="-2"/>
    </rule>
    <rule id="promises" name="Promise only what you can do">
      <explanation>These people have heard promises from soldiers before. A small one that is true is worth more than a large one.</explanation>
      <kept-by line="amina-honest"/>
      <kept-by line="imam-honest"/>
      <kept-by line="salma-sorry"/>
      <broken-by line="imam-boast"/>
      <broken-by line="salma-excuse"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <rule id="leave-taking" name="Hear people out">
      <explanation>To walk off while someone waits for your answer is an open insult.</explanation>
      <broken-by break-off="true"/>
      <kept affinity="0.08" trust="1.5"/>
      <broken affinity="-0.15" anger="1" trust="-1.5"/>
    </rule>
    <event id="children" text="A boy with a flat football has stopped to stare at your helmets.">
      <when>
        <if fact="distance" who="individual:nour" at-most="5"/>
      </when>
    </event>
    <event id="prayer" text="The call to afternoon prayer goes out over the roofs. The day is getting on.">
      <when>
        <if fact="time" at-least="300"/>
      </when>
    </event>
    <event id="shutters" text="Shutters close along the street. Word of you has gone ahead.">
      <when>
        <if fact="blunders" at-least="4"/>
      </when>
      <stir who="everyone" feeling="fear" by="1"/>
    </event>
    <event id="doubt" text="{samir}, quietly: “She never once looked up. I would not drive north on that.”">
      <when>
        <if fact="knows" of="gone-north"/>
      </when>
    </event>
    <event id="imam-goes" text="The imam will follow you to the old storehouse.">
      <when>
        <if fact="knows" of="imam-comes"/>
      </when>
      <send individual="imam" place="storehouse"/>
    </event>
    <topic id="captain-hello" name="Meeting the captain" with="individual:captain" opens="true">
      <next line="captain-opens"/>
      <line id="captain-opens" text="So they have sent a sergeant. I was told to expect you yesterday.">
        <next line="captain-peace"/>
        <next line="captain-blunt"/>
      </line>
      <line id="captain-peace" by="player" action="greet-with-respect" text="Peace be upon you, Captain. Thank you for waiting for us.">
        <next line="captain-welcome"/>
      </line>
      <line id="captain-welcome" action="greet-with-respect" text="And upon you, peace. One learns to wait, in this post."/>
      <line id="captain-blunt" by="player" text="We're here now. I need what you have on {faris}.">
        <next line="captain-cold"/>
      </line>
      <line id="captain-cold" text="You need. Of course."/>
    </topic>
    <topic id="imam-hello" name="Meeting the imam" with="individual:imam" opens="true">
      <next line="imam-rifles"/>
      <next line="imam-opens"/>
      <line id="imam-rifles" text="You bring rifles where I have just swept.">
        <when>
          <if fact="broken" of="mosque" at-least="1"/>
        </when>
        <next line="imam-peace"/>
        <next line="imam-blunt"/>
      </line>
      <line id="imam-opens" text="You left your men in the street. The last ones did not.">
        <next line="imam-peace"/>
        <next line="imam-blunt"/>
      </line>
      <line id="imam-peace" by="player" action="greet-with-respect" text="Peace be upon you, Imam. Forgive me for coming at such an hour.">
        <next line="imam-welcome"/>
      </line>
      <line id="imam-welcome" action="greet-with-respect" text="And upon you. The door is open at every hour."/>
      <line id="imam-blunt" by="player" text="Are you in charge here? I have some questions.">
        <next line="imam-cold"/>
      </line>
      <line id="imam-cold" text="I am not in charge here. I only lead the prayers."/>
    </topic>
    <topic id="faris-hello" name="Finding him" with="individual:faris" opens="true" repeats="true">
      <when any="true">
        <if fact="knows" of="hiding"/>
        <if fact="at" of="storehouse"/>
      </when>
      <next line="faris-calm"/>
      <next line="faris-alone"/>
      <line id="faris-calm" text="Stay there! Is that the imam behind you? The boy ran ahead to say that you gave him your word. Is it true?">
        <when>
          <if fact="knows" of="imam-comes"/>
        </when>
        <next line="faris-word"/>
        <next line="faris-order"/>
      </line>
      <line id="faris-word" by="player" action="reassure" text="It is. A medic first, then questions, and the imam stays with you throughout.">
        <next line="faris-yields"/>
      </line>
      <line id="faris-yields" action="give-up" text="I do not trust you. But I have never known him to lie.">
        <learn fact="surrendered"/>
      </line>
      <line id="faris-order" by="player" action="threaten" text="On your knees. Hands where I can see them.">
        <next line="faris-runs"/>
      </line>
      <line id="faris-runs" text="So that is what your word is worth.">
        <lose/>
      </line>
      <line id="faris-alone" text="Stay back! I will not go anywhere with you.">
        <next line="faris-back"/>
        <next line="faris-order"/>
      </line>
      <line id="faris-back" by="player" action="reassure" text="All right. I am stepping back, and nobody will come in.">
        <next line="faris-waits"/>
      </line>
      <line id="faris-waits" text="Then go."/>
    </topic>
    <topic id="nour-hello" name="The boy" with="individual:nour" opens="true">
      <next line="nour-opens"/>
      <line id="nour-opens" action="wave" text="Mister! Is that a real helmet? Have you got chocolate?">
        <next line="nour-ball"/>
        <next line="nour-bribe"/>
      </line>
      <line id="nour-ball" by="player" text="It's real, and it's hot. {webb} has a pump for that football.">
        <next line="nour-glad"/>
      </line>
      <line id="nour-glad" text="I'm telling my mother! She said you only break things."/>
      <line id="nour-bribe" by="player" text="A whole bar, if you tell me who is looking after {faris}.">
        <next line="nour-tells"/>
      </line>
      <line id="nour-tells" text="His sister! {amina}, at old {hamid}'s. Everybody knows that.">
        <learn fact="sister"/>
      </line>
    </topic>
    <topic id="hello" name="Greeting" opens="true">
      <when>
        <if fact="with" who="individual:captain" not="true"/>
        <if fact="with" who="individual:imam" not="true"/>
        <if fact="with" who="individual:nour" not="true"/>
        <if fact="with" who="individual:faris" not="true"/>
      </when>
      <next line="hello-peace"/>
      <next line="hello-blunt"/>
      <line id="hello-peace" by="player" action="greet-with-respect" text="Peace be upon you, {you: sir | madam}.">
        <next line="hello-heard"/>
        <next line="hello-reply"/>
      </line>
      <line id="hello-heard" text="And upon you. We have heard how you behave.">
        <when>
          <if fact="affinity" who="them" at-most="-0.17"/>
        </when>
      </line>
      <line id="hello-reply" action="greet-with-respect" text="And upon you, peace."/>
      <line id="hello-blunt" by="player" text="You. I'm looking for {faris}. Where is he?">
        <next line="hello-cold"/>
      </line>
      <line id="hello-cold" text="I know nobody of that name."/>
    </topic>
    <topic id="captain-faris" name="About {faris}" with="individual:captain">
      <next line="captain-defends"/>
      <line id="captain-defends" text="{faris}. Yes. I have four men for eleven villages, and one car.">
        <next line="captain-ask"/>
        <next line="captain-accuse"/>
      </line>
      <line id="captain-ask" by="player" text="Nobody knows these people as you do. Where would you begin?">
        <next line="captain-tells"/>
      </line>
      <line id="captain-tells" text="At {yusuf}'s café. The boy sat there every evening. But drink the tea first, Sergeant.">
        <secret tells="regular" refusal="I would begin by reading the file. It is at headquarters."/>
      </line>
      <line id="captain-accuse" by="player" text="He's been under your nose for a week. Are you protecting him?">
        <next line="captain-stung"/>
      </line>
      <line id="captain-stung" text="You say this in my own station? Find him yourself."/>
    </topic>
    <topic id="tea" name="Look round the café" with="individual:yusuf">
      <next line="tea-offer"/>
      <line id="tea-offer" action="offer-tea" text="You have walked a long way in that armour. You will take tea.">
        <next line="tea-accept"/>
        <next line="tea-refuse"/>
        <next line="tea-pay"/>
      </line>
      <line id="tea-accept" by="player" text="Gladly. Thank you.">
        <next line="tea-poured"/>
      </line>
      <line id="tea-poured" text="Two sugars. Nobody thinks well without sugar."/>
      <line id="tea-refuse" by="player" text="No time, thanks. We're on duty.">
        <next line="tea-hurt"/>
      </line>
      <line id="tea-hurt" text="As you wish. It is only the best that I have."/>
      <line id="tea-pay" by="player" text="All right. What do I owe you for it?">
        <next line="tea-insulted"/>
      </line>
      <line id="tea-insulted" text="Owe? Did I ask you for money?"/>
    </topic>
    <topic id="family" name="Make conversation" with="person:civilian-man">
      <next line="family-ask"/>
      <next line="family-wife"/>
      <line id="family-ask" by="player" text="How is your health, and how is your household?">
        <next line="family-hamid"/>
        <next line="family-karim"/>
        <next line="family-idris"/>
        <next line="family-musa"/>
        <next line="family-thanks"/>
      </line>
      <line id="family-hamid" text="My son is away at the quarry, and my knees tell me when it will rain. We manage.">
        <when>
          <if fact="with" who="individual:hamid"/>
        </when>
      </line>
      <line id="family-karim" text="Healthy, and hungry. Nobody buys while your trucks are in the square.">
        <when>
          <if fact="with" who="individual:karim"/>
        </when>
      </line>
      <line id="family-idris" text="At my age it is a long answer. Nobody in uniform has ever asked for it.">
        <when>
          <if fact="with" who="individual:idris"/>
        </when>
      </line>
      <line id="family-musa" text="Five daughters, all cleverer than I am. And yours? Do they know where you are?">
        <when>
          <if fact="with" who="individual:musa"/>
        </when>
      </line>
      <line id="family-thanks" text="Well, thanks be to God. Though without the water truck we are all carrying buckets."/>
      <line id="family-wife" by="player" text="And how's your wife? Is she around?">
        <next line="family-stiff"/>
      </line>
      <line id="family-stiff" text="My wife is no concern of yours."/>
    </topic>
    <topic id="yusuf-faris" name="About {faris}" with="individual:yusuf">
      <when>
        <if fact="knows" of="regular"/>
      </when>
      <next line="yusuf-ask"/>
      <next line="yusuf-accuse"/>
      <line id="yusuf-ask" by="player" text="I hear that {faris} was a guest here. I want this to end with nobody hurt.">
        <next line="yusuf-tells"/>
      </line>
      <line id="yusuf-tells" text="So do I. He has only his sister, {amina}, in {hamid}'s house. And ask {karim} what she buys.">
        <secret tells="sister" lie="A guest? He came once, perhaps. They say that he went north." misleads="gone-north" refusal="Many people drink tea. I do not count them."/>
      </line>
      <line id="yusuf-accuse" by="player" action="point-at" text="He sat here every night. You know where he is, and so do your customers.">
        <next line="yusuf-stung"/>
      </line>
      <line id="yusuf-stung" text="You hear how he speaks to me, {idris}? In my own café?"/>
    </topic>
    <topic id="karim-faris" name="About {amina}'s shopping" with="individual:karim">
      <when>
        <if fact="knows" of="sister"/>
      </when>
      <next line="karim-ask"/>
      <line id="karim-ask" by="player" text="You see everyone who comes to market. Has anyone been in need lately?">
        <next line="karim-tells"/>
      </line>
      <line id="karim-tells" text="{amina} buys six loaves, for a house of two.">
        <secret tells="bread" refusal="I see onions, and I see money."/>
        <next line="karim-more"/>
      </line>
      <line id="karim-more" text="And bandages. I did not charge her for those.">
        <learn fact="wounded"/>
      </line>
    </topic>
    <topic id="salma-door" name="Ask about her broken door" with="individual:salma">
      <next line="salma-tells"/>
      <line id="salma-tells" text="Soldiers did that in spring. Mine and nine others. They said that someone would come to mend them.">
        <secret tells="raid" lie="The wind did it. Please, it is nothing." refusal="It is a door. It is broken."/>
        <next line="salma-sorry"/>
        <next line="salma-excuse"/>
      </line>
      <line id="salma-sorry" by="player" action="apologise" text="That was wrong. I can't mend ten doors, but I will report each one tonight.">
        <next line="salma-nods"/>
      </line>
      <line id="salma-nods" text="That is the first thing a soldier has told me that I believe.">
        <sway who="faction:elders" affinity="0.08"/>
      </line>
      <line id="salma-excuse" by="player" text="That was another unit. I'm sure someone will see to everything.">
        <next line="salma-sighs"/>
      </line>
      <line id="salma-sighs" text="Yes. That is what they said."/>
    </topic>
    <topic id="calm" name="Put her mind at rest" with="person:civilian-woman">
      <next line="calm-say"/>
      <line id="calm-say" by="player" action="reassure" text="Nobody is going to search this house or take anyone from it. I have only come to listen.">
        <next line="calm-reply"/>
      </line>
      <line id="calm-reply" text="Then you are a new kind of soldier.">
        <stir who="them" feeling="fear" by="-2"/>
        <stir who="them" feeling="trust" by="1"/>
      </line>
    </topic>
    <topic id="hamid-leave" name="Ask to speak to {amina}" with="individual:hamid">
      <when>
        <if fact="knows" of="sister"/>
      </when>
      <next line="hamid-seat"/>
      <line id="hamid-seat" action="offer-tea" text="A guest does not talk standing in the doorway. Sit.">
        <next line="hamid-sit"/>
        <next line="hamid-stand"/>
      </line>
      <line id="hamid-sit" by="player" text="You honour me. Thank you.">
        <next line="hamid-ask"/>
      </line>
      <line id="hamid-ask" by="player" text="With your leave, and in your hearing, I would ask your son's wife about her brother.">
        <next line="hamid-allows"/>
      </line>
      <line id="hamid-allows" text="You asked. Very well. Speak to her from where you are.">
        <secret tells="permission" refusal="My son's wife has nothing to say to you."/>
      </line>
      <line id="hamid-stand" by="player" text="I'll stand. I need to talk to the girl.">
        <next line="hamid-refuses"/>
      </line>
      <line id="hamid-refuses" text="Then you may stand outside."/>
    </topic>
    <topic id="amina-faris" name="About her brother" with="individual:amina">
      <when>
        <if fact="knows" of="sister"/>
      </when>
      <next line="amina-open"/>
      <line id="amina-open" by="player" text="I need to find your brother, {you}.">
        <next line="amina-asks"/>
      </line>
      <line id="amina-asks" text="And if you find him? What happens to him then?">
        <next line="amina-honest"/>
        <next line="amina-vague"/>
        <next line="amina-threat"/>
      </line>
      <line id="amina-honest" by="player" text="I know that he is hurt. He will see a medic, and then be questioned. I can't promise more.">
        <when>
          <if fact="knows" of="wounded"/>
        </when>
        <stir who="them" feeling="fear" by="-1.5"/>
        <next line="amina-tells"/>
      </line>
      <line id="amina-vague" by="player" text="That isn't up to me. Where is he?">
        <next line="amina-tells"/>
      </line>
      <line id="amina-tells" text="In the old storehouse. His leg is bad. He will run from you, but he would go with the imam.">
        <secret tells="hiding" lie="He went north, over the river. Days ago. Please go now." misleads="gone-north" refusal="I have no brother."/>
      </line>
      <line id="amina-threat" by="player" action="threaten" text="It will go worse for this whole house if you hide him.">
        <stir who="them" feeling="fear" by="2"/>
        <next line="amina-tells"/>
      </line>
    </topic>
    <topic id="imam-help" name="Ask for his help" with="individual:imam">
      <when>
        <if fact="knows" of="hiding"/>
      </when>
      <next line="imam-open"/>
      <line id="imam-open" by="player" text="{faris} is hurt, and will listen to nobody but you. Will you bring him in?">
        <next line="imam-asks"/>
      </line>
      <line id="imam-asks" text="I taught that boy his letters. What can you promise me?">
        <next line="imam-honest"/>
        <next line="imam-boast"/>
      </line>
      <line id="imam-honest" by="player" text="A medic, and that you may stay with him. What the judge decides is not mine to promise.">
        <next line="imam-agrees"/>
      </line>
      <line id="imam-agrees" text="That is little, so it may be true. I will come.">
        <secret tells="imam-comes" refusal="I have heard what you have done here today. Find another messenger."/>
      </line>
      <line id="imam-boast" by="player" text="Anything. He'll be home by morning, you have my word.">
        <next line="imam-doubts"/>
      </line>
      <line id="imam-doubts" text="A sergeant cannot promise that, and we both know it."/>
    </topic>
    <topic id="amends" name="Make amends">
      <when>
        <if fact="affinity" who="them" at-most="-0.17"/>
        <if fact="with" who="individual:faris" not="true"/>
      </when>
      <next line="amends-say"/>
      <line id="amends-say" by="player" action="apologise" text="I am a stranger to your ways, and I have given offence. I am sorry.">
        <next line="amends-reply"/>
      </line>
      <line id="amends-reply" text="A guest who can say so may be forgiven.">
        <stir who="them" feeling="anger" by="-2"/>
        <stir who="them" feeling="trust" by="2.5"/>
      </line>
    </topic>
    <topic id="gossip" name="Village talk" with="person:civilian-man" for="characters">
      <next line="gossip-rude"/>
      <next line="gossip-fair"/>
      <next line="gossip-water"/>
      <line id="gossip-rude" by="player" text="Have you heard how that sergeant behaves, {you}?">
        <when>
          <if fact="blunders" at-least="2"/>
        </when>
        <next line="gossip-rude-reply"/>
      </line>
      <line id="gossip-rude-reply" text="Who has not? I shall see nothing and know nothing."/>
      <line id="gossip-fair" by="player" text="This sergeant has some manners, {you}.">
        <when>
          <if fact="kept" of="greeting" at-least="2"/>
          <if fact="blunders" at-most="1"/>
        </when>
        <next line="gossip-fair-reply"/>
      </line>
      <line id="gossip-fair-reply" text="Someone has been teaching them. We shall see."/>
      <line id="gossip-water" by="player" text="Still no water truck.">
        <next line="gossip-water-reply"/>
      </line>
      <line id="gossip-water-reply" text="And the well is lower every day."/>
    </topic>
    <walkthrough id="aware" seed="1" wins="true">
      <talk to="captain"/>
      <say line="captain-peace"/>
      <raise topic="captain-faris"/>
      <say line="captain-ask"/>
      <talk to="yusuf" stand="close"/>
      <say line="hello-peace"/>
      <raise topic="tea"/>
      <say line="tea-accept"/>
      <raise topic="family"/>
      <say line="family-ask"/>
      <raise topic="yusuf-faris"/>
      <say line="yusuf-ask"/>
      <talk to="karim" stand="close"/>
      <say line="hello-peace"/>
      <raise topic="family"/>
      <say line="family-ask"/>
      <raise topic="karim-faris"/>
      <talk to="salma" stand="far"/>
      <say line="hello-peace"/>
      <raise topic="calm"/>
      <raise topic="salma-door"/>
      <say line="salma-sorry"/>
      <order to="stay-outside"/>
      <talk to="hamid" stand="close"/>
      <say line="hello-peace"/>
      <raise topic="family"/>
      <say line="family-ask"/>
      <raise topic="hamid-leave"/>
      <say line="hamid-sit"/>
      <say line="hamid-ask"/>
      <talk to="amina" stand="far"/>
      <say line="hello-peace"/>
      <raise topic="calm"/>
      <raise topic="amina-faris"/>
      <say line="amina-honest"/>
      <talk to="imam"/>
      <say line="imam-peace"/>
      <raise topic="imam-help"/>
      <say line="imam-honest"/>
      <talk to="faris" stand="far"/>
      <say line="faris-word"/>
    </walkthrough>
    <walkthrough id="naive" seed="1" wins="false">
      <talk to="captain"/>
      <say line="captain-peace"/>
      <raise topic="captain-faris"/>
      <say line="captain-ask"/>
      <talk to="yusuf"/>
      <say line="hello-peace"/>
      <raise topic="tea"/>
      <say line="tea-refuse"/>
      <raise topic="yusuf-faris"/>
      <say line="yusuf-ask"/>
      <talk to="nour"/>
      <say line="nour-bribe"/>
      <talk to="amina" stand="close"/>
      <say line="hello-blunt"/>
      <raise topic="amina-faris"/>
      <say line="amina-threat"/>
      <talk to="imam"/>
      <say line="imam-blunt"/>
      <talk to="faris"/>
      <say line="faris-order"/>
    </walkthrough>
  </mission>
</peoplekit>
