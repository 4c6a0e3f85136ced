<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="Refugee camp">
  <note>Three neighbours in a Somali camp each hope to speak for all to a visiting Marine. In other scenes the two men quarrel over the turn at the water tank. The cast and the experiment are those of the People Kit paper. The four are imaginary, and stand for nobody but themselves. The values are illustrative and model-written, not field data.</note>
  <settings soothing="1.5"/>
  <action id="greet" name="Greet" gesture="wave"/>
  <action id="shake-hands" name="Shake hands" sensed="seen" gesture="shake-hands" range="touch" seconds="1.5"/>
  <action id="speak-for-all" name="Speak for everyone" gesture="open-arms" seconds="2.5"/>
  <action id="explain" name="Explain" sensed="heard" gesture="talk" seconds="2.2"/>
  <action id="thank" name="Thank" gesture="hand-on-heart"/>
  <action id="talk-over" name="Talk over" gesture="raise-finger" posture="proud"/>
  <action id="back" name="Back" gesture="offer" posture="stooped"/>
  <action id="accuse" name="Accuse" gesture="point"/>
  <action id="dismiss" name="Wave away" gesture="wave-away"/>
  <action id="threaten" name="Threaten" gesture="shake-fist"/>
  <action id="shove" name="Shove" gesture="shove" range="touch" seconds="1.2"/>
  <action id="strike" name="Strike" gesture="strike" range="touch" seconds="1"/>
  <action id="make-peace" name="Make peace" gesture="hand-on-heart" seconds="2.2"/>
  <action id="hear-out" name="Hear out" gesture="listen" expression="tender" seconds="2.2"/>
  <action id="reassure" name="Reassure" gesture="calm-down"/>
  <action id="shout-down" name="Shout down" gesture="shout" expression="angry" range="afar"/>
  <person id="default" name="Anyone">
    <temperament variation="0.05"/>
    <relationship to="default" affinity="0" dominance="0">
      <tactic action="accuse" affinity="-0.12" dominance="0.14" performs="false"/>
      <tactic action="back" affinity="0.08" dominance="-0.2" performs="false"/>
      <tactic action="dismiss" affinity="-0.14" dominance="0.1" performs="false"/>
      <tactic action="explain" affinity="0.1" dominance="0.05" performs="false"/>
      <tactic action="greet" affinity="0.1" dominance="0" performs="false"/>
      <tactic action="hear-out" affinity="0.28" dominance="0" performs="false"/>
      <tactic action="make-peace" affinity="0.18" dominance="-0.05" performs="false"/>
      <tactic action="reassure" affinity="0.28" dominance="0.03" performs="false"/>
      <tactic action="shake-hands" affinity="0.1" dominance="0" performs="false"/>
      <tactic action="shout-down" affinity="-0.2" dominance="0.18" performs="false"/>
      <tactic action="shove" affinity="-0.28" dominance="0.24" performs="false"/>
      <tactic action="speak-for-all" affinity="0.06" dominance="0.16" performs="false"/>
      <tactic action="strike" affinity="-0.45" dominance="0.35" performs="false"/>
      <tactic action="talk-over" affinity="-0.04" dominance="0.12" performs="false"/>
      <tactic action="thank" affinity="0.1" dominance="-0.02" performs="false"/>
      <tactic action="threaten" affinity="-0.2" dominance="0.2" performs="false"/>
    </relationship>
  </person>
  <person id="refugee" name="Refugee">
    <look skin="#7a4b2f" hair="short" hair-colour="#211a16"/>
    <temperament speaking-distance="1.1"/>
    <relationship to="marine" affinity="0" dominance="0.5" weight="1.5">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.2"/>
      </goal>
      <strategies>
        <strategy name="Leave the talking to the leader">
          <when>
            <if fact="strongest" person="refugee" at-least="0.4"/>
          </when>
          <goal/>
        </strategy>
      </strategies>
      <tactic action="explain" affinity="0.1" dominance="0.05"/>
      <tactic action="greet" affinity="0.1" dominance="0">
        <when>
          <if fact="since-done-by-me" action="greet" at-least="300"/>
        </when>
        <then action="speak-for-all"/>
      </tactic>
      <tactic action="speak-for-all" affinity="0.06" dominance="0.16">
        <when>
          <if fact="since-done-by-me" action="speak-for-all" at-least="9"/>
        </when>
      </tactic>
    </relationship>
    <relationship to="refugee" affinity="0.3" dominance="0">
      <goal>
        <box affinity="0 1" dominance="-1 -0.2"/>
      </goal>
      <strategies>
        <strategy name="Back the leader">
          <when>
            <if fact="lead" person="refugee" at-least="0.4"/>
          </when>
          <goal>
            <box affinity="0.6 1" dominance="0.9 1"/>
          </goal>
        </strategy>
      </strategies>
      <tactic action="back" affinity="0.08" dominance="-0.2"/>
      <tactic action="talk-over" affinity="-0.04" dominance="0.12"/>
    </relationship>
  </person>
  <person id="cushite-man" name="Cushite man" extends="refugee">
    <look age="adult" build="slight" skin="#7a4b2f" hair="short" hair-colour="#211a16" beard="goatee" headwear="none" clothes="shirt" clothes-colour="#e9e2cf" trousers-colour="#7a3b32"/>
  </person>
  <person id="bantu-man" name="Bantu man" extends="refugee">
    <look age="elder" build="medium" skin="#5b3622" hair="short" hair-colour="#9b9892" beard="full" headwear="cap" headwear-colour="#f1ede2" clothes="tunic" clothes-colour="#3a6ea5" trousers-colour="#4a4238"/>
    <temperament walking-speed="1"/>
  </person>
  <person id="cushite-woman" name="Cushite woman" extends="refugee">
    <look age="adult" build="slight" skin="#85553a" beard="none" headwear="headscarf" headwear-colour="#d9822b" clothes="robe" clothes-colour="#a63d5f"/>
    <relationship to="bantu-man" affinity="0.3"/>
    <relationship to="cushite-man" affinity="0.45"/>
    <relationship to="refugee">
      <goal>
        <box affinity="0.6 1" dominance="0.5 1"/>
      </goal>
      <strategies>
        <strategy name="Let a loser go">
          <when>
            <if fact="since-witnessed" action="back" at-most="40"/>
          </when>
          <goal/>
        </strategy>
        <strategy name="Back the leader">
          <when>
            <if fact="lead" person="refugee" at-least="0.3"/>
          </when>
          <goal>
            <box affinity="0.6 1" dominance="0.9 1"/>
          </goal>
        </strategy>
      </strategies>
      <tactic action="back" affinity="0.08" dominance="-0.2">
        <scale by="affinity" factors="-0.5 1.3"/>
      </tactic>
    </relationship>
  </person>
  <person id="cushite-woman-shifted" name="Cushite woman (won over)" extends="cushite-woman">
    <note>The older man has been good to her family. Only her liking for the two men differs.</note>
    <relationship to="bantu-man" affinity="0.5"/>
    <relationship to="cushite-man" affinity="0.25"/>
  </person>
  <person id="marine" name="Marine">
    <look age="adult" build="broad" skin="#e3b893" hair="short" hair-colour="#6f4a2a" beard="none" headwear="helmet" headwear-colour="#a89a6e" clothes="jacket" clothes-colour="#a89a6e" trousers-colour="#8c805a"/>
    <temperament speaking-distance="1.4"/>
    <relationship to="refugee" affinity="0.1" dominance="-0.4">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
      <tactic action="greet" affinity="0.1" dominance="0">
        <when>
          <if fact="since-done-by-me" action="greet" at-least="300"/>
        </when>
      </tactic>
      <tactic action="thank" affinity="0.1" dominance="-0.02">
        <when>
          <if fact="since-done-to-me" action="speak-for-all" at-most="6"/>
        </when>
      </tactic>
    </relationship>
  </person>
  <person id="marine-standing-by" name="Marine who stands by" extends="marine">
    <relationship to="refugee">
      <goal/>
    </relationship>
  </person>
  <person id="marine-calm" name="Calm Marine" extends="marine-standing-by">
    <relationship to="refugee">
      <strategies>
        <strategy name="Calm whoever quarrels">
          <when any="true">
            <if fact="since-witnessed" action="accuse" at-most="30"/>
            <if fact="since-witnessed" action="dismiss" at-most="30"/>
            <if fact="since-witnessed" action="threaten" at-most="30"/>
          </when>
          <goal>
            <box affinity="0.95 1" dominance="-1 1"/>
          </goal>
        </strategy>
      </strategies>
      <tactic action="hear-out" affinity="0.28" dominance="0"/>
      <tactic action="reassure" affinity="0.28" dominance="0.03"/>
    </relationship>
  </person>
  <person id="marine-forceful" name="Forceful Marine" extends="marine-standing-by">
    <relationship to="refugee" dominance="0">
      <strategies>
        <strategy name="Overpower whoever quarrels">
          <when any="true">
            <if fact="since-witnessed" action="accuse" at-most="30"/>
            <if fact="since-witnessed" action="dismiss" at-most="30"/>
            <if fact="since-witnessed" action="threaten" at-most="30"/>
          </when>
          <goal>
            <box affinity="-1 1" dominance="-1 -0.95"/>
          </goal>
        </strategy>
      </strategies>
      <tactic action="shout-down" affinity="-0.2" dominance="0.18"/>
      <tactic action="shove" affinity="-0.28" dominance="0.24">
        <when>
          <if fact="since-done-by-me" action="shout-down" at-most="60"/>
          <if fact="since-done-by-me" action="shove" at-least="20"/>
        </when>
      </tactic>
    </relationship>
  </person>
  <person id="cushite-man-aggrieved" name="Aggrieved Cushite man" extends="cushite-man">
    <note>He is sure that it was his family's turn at the water tank.</note>
    <temperament anger="4" excitability="0.7"/>
    <relationship to="bantu-man" affinity="-0.2" dominance="0">
      <goal/>
      <strategies>
        <strategy name="Stand back after a blow">
          <when>
            <if fact="since-done-by-me" action="strike" at-most="12"/>
          </when>
          <goal/>
        </strategy>
        <strategy name="Make it up">
          <when any="true">
            <if fact="anger" at-most="3"/>
            <if fact="since-done-to-me" action="make-peace" at-most="20"/>
          </when>
          <goal>
            <box affinity="0.4 1" dominance="-1 1"/>
          </goal>
        </strategy>
        <strategy name="Make him give way">
          <when any="true">
            <if fact="affinity" at-most="0"/>
            <if fact="anger" at-least="6"/>
          </when>
          <goal>
            <box affinity="-1 1" dominance="-1 -0.8"/>
          </goal>
        </strategy>
      </strategies>
      <tactic action="accuse" affinity="-0.12" dominance="0.14">
        <when>
          <if fact="since-done-by-me" action="accuse" at-least="6"/>
        </when>
      </tactic>
      <tactic action="back" removed="true"/>
      <tactic action="dismiss" affinity="-0.14" dominance="0.1"/>
      <tactic action="make-peace" affinity="0.18" dominance="-0.05">
        <when>
          <if fact="since-done-by-me" action="make-peace" at-least="6"/>
        </when>
      </tactic>
      <tactic action="shake-hands" affinity="0.1" dominance="0">
        <when>
          <if fact="affinity" at-least="0"/>
          <if fact="since-done-by-me" action="shake-hands" at-least="60"/>
        </when>
      </tactic>
      <tactic action="strike" affinity="-0.45" dominance="0.35">
        <when>
          <if fact="anger" at-least="8.8"/>
        </when>
      </tactic>
      <tactic action="talk-over" removed="true"/>
      <tactic action="threaten" affinity="-0.2" dominance="0.2">
        <when>
          <if fact="anger" at-least="5.5"/>
          <if fact="since-done-by-me" action="threaten" at-least="12"/>
        </when>
      </tactic>
    </relationship>
    <relationship to="cushite-woman">
      <goal/>
      <strategies/>
    </relationship>
    <relationship to="marine" dominance="0">
      <goal>
        <box affinity="-0.1 1" dominance="-1 0.1"/>
      </goal>
      <strategies/>
      <tactic action="explain" affinity="0.1" dominance="0.05" performs="false"/>
      <tactic action="greet" affinity="0.1" dominance="0" performs="false"/>
      <tactic action="speak-for-all" removed="true"/>
    </relationship>
  </person>
  <person id="bantu-man-aggrieved" name="Aggrieved Bantu man" extends="bantu-man">
    <note>He is sure that it was his family's turn at the water tank.</note>
    <temperament anger="4" excitability="0.7"/>
    <relationship to="cushite-man" affinity="-0.2" dominance="0">
      <goal/>
      <strategies>
        <strategy name="Stand back after a blow">
          <when>
            <if fact="since-done-by-me" action="strike" at-most="12"/>
          </when>
          <goal/>
        </strategy>
        <strategy name="Make it up">
          <when any="true">
            <if fact="anger" at-most="3"/>
            <if fact="since-done-to-me" action="make-peace" at-most="20"/>
          </when>
          <goal>
            <box affinity="0.4 1" dominance="-1 1"/>
          </goal>
        </strategy>
        <strategy name="Make him give way">
          <when any="true">
            <if fact="affinity" at-most="0"/>
            <if fact="anger" at-least="6"/>
          </when>
          <goal>
            <box affinity="-1 1" dominance="-1 -0.8"/>
          </goal>
        </strategy>
      </strategies>
      <tactic action="accuse" affinity="-0.12" dominance="0.14">
        <when>
          <if fact="since-done-by-me" action="accuse" at-least="6"/>
        </when>
      </tactic>
      <tactic action="back" removed="true"/>
      <tactic action="dismiss" affinity="-0.14" dominance="0.1"/>
      <tactic action="make-peace" affinity="0.18" dominance="-0.05">
        <when>
          <if fact="since-done-by-me" action="make-peace" at-least="6"/>
        </when>
      </tactic>
      <tactic action="shake-hands" affinity="0.1" dominance="0">
        <when>
          <if fact="affinity" at-least="0"/>
          <if fact="since-done-by-me" action="shake-hands" at-least="60"/>
        </when>
      </tactic>
      <tactic action="strike" affinity="-0.45" dominance="0.35">
        <when>
          <if fact="anger" at-least="8.8"/>
        </when>
      </tactic>
      <tactic action="talk-over" removed="true"/>
      <tactic action="threaten" affinity="-0.2" dominance="0.2">
        <when>
          <if fact="anger" at-least="5.5"/>
          <if fact="since-done-by-me" action="threaten" at-least="12"/>
        </when>
      </tactic>
    </relationship>
    <relationship to="cushite-woman">
      <goal/>
      <strategies/>
    </relationship>
    <relationship to="marine" dominance="0">
      <goal>
        <box affinity="-0.1 1" dominance="-1 0.1"/>
      </goal>
      <strategies/>
      <tactic action="explain" affinity="0.1" dominance="0.05" performs="false"/>
      <tactic action="greet" affinity="0.1" dominance="0" performs="false"/>
      <tactic action="speak-for-all" removed="true"/>
    </relationship>
  </person>
  <person id="cushite-woman-watching" name="Watchful Cushite woman" extends="cushite-woman">
    <relationship to="marine">
      <goal>
        <box affinity="-0.1 1" dominance="-1 0.6"/>
      </goal>
      <strategies/>
      <tactic action="explain" affinity="0.1" dominance="0.05">
        <when>
          <if fact="since-done-by-me" action="explain" at-least="25"/>
        </when>
      </tactic>
      <tactic action="greet" affinity="0.1" dominance="0" performs="false"/>
      <tactic action="speak-for-all" removed="true"/>
    </relationship>
    <relationship to="refugee">
      <goal/>
      <strategies/>
    </relationship>
  </person>
  <work>
    <item id="tap" form="tap"/>
    <item id="bucket" form="bucket" capacity="1"/>
    <item id="jar" name="Water jar" form="pot" colour="#b9654a" fixed="true" capacity="3"/>
    <item id="water" form="liquid"/>
    <process id="draw-water" name="Draw water" at="tap" seconds="8" gesture="carry">
      <makes item="water" in="bucket"/>
    </process>
    <process id="pour" name="Pour it into the jar" at="jar" seconds="3" gesture="reach">
      <uses item="water" in="bucket"/>
      <makes item="water" in="jar"/>
    </process>
    <task id="fetch-water" name="Fetch the day's water">
      <make process="pour" count="3"/>
      <needs task="draw-water"/>
    </task>
    <task id="draw-water">
      <make process="draw-water"/>
    </task>
  </work>
  <scene id="meeting" name="The meeting">
    <individual id="cushite-man" person="cushite-man" at="0.2 1" facing="-100"/>
    <individual id="cushite-woman" person="cushite-woman" at="-1.4 0.2" facing="-5"/>
    <individual id="bantu-man" person="bantu-man" at="0 -0.9" facing="110"/>
    <individual id="marine" person="marine" at="4.5 0" facing="180"/>
    <building kind="tent" at="2 6.5" facing="-90" size="3 4"/>
    <building kind="tent" at="-5 6" facing="-75" size="3 4"/>
    <door kind="open" at="2 4.5" facing="-90"/>
    <door kind="shut" at="-4.482 4.068" facing="-75"/>
    <prop kind="water-tank" at="-1.2 2.9" facing="-90"/>
    <prop kind="sacks" at="4.4 4.4" facing="-100"/>
    <prop kind="tree" at="7 6" facing="-90"/>
  </scene>
  <scene id="meeting-shifted-loyalty" name="The meeting, her loyalty shifted">
    <individual id="cushite-man" person="cushite-man" at="0.2 1" facing="-100"/>
    <individual id="cushite-woman" person="cushite-woman-shifted" at="-1.4 0.2" facing="-5"/>
    <individual id="bantu-man" person="bantu-man" at="0 -0.9" facing="110"/>
    <individual id="marine" person="marine" at="4.5 0" facing="180"/>
    <building kind="tent" at="2 6.5" facing="-90" size="3 4"/>
    <building kind="tent" at="-5 6" facing="-75" size="3 4"/>
    <door kind="open" at="2 4.5" facing="-90"/>
    <door kind="shut" at="-4.482 4.068" facing="-75"/>
    <prop kind="water-tank" at="-1.2 2.9" facing="-90"/>
    <prop kind="sacks" at="4.4 4.4" facing="-100"/>
    <prop kind="tree" at="7 6" facing="-90"/>
  </scene>
  <scene id="argument" name="The argument">
    <individual id="cushite-man" person="cushite-man-aggrieved" at="-0.6 0" facing="0"/>
    <individual id="cushite-woman" person="cushite-woman-watching" at="-2.6 1.2" facing="-25"/>
    <individual id="bantu-man" person="bantu-man-aggrieved" at="0.6 0" facing="180"/>
    <individual id="marine" person="marine-standing-by" at="2.2 2.4" facing="-130"/>
    <building kind="tent" at="2 6.5" facing="-90" size="3 4"/>
    <building kind="tent" at="-5 6" facing="-75" size="3 4"/>
    <door kind="open" at="2 4.5" facing="-90"/>
    <door kind="shut" at="-4.482 4.068" facing="-75"/>
    <prop kind="water-tank" at="-1.2 2.9" facing="-90"/>
    <prop kind="sacks" at="4.4 4.4" facing="-100"/>
    <prop kind="tree" at="7 6" facing="-90"/>
  </scene>
  <scene id="argument-calm" name="The argument, met with calm">
    <individual id="cushite-man" person="cushite-man-aggrieved" at="-0.6 0" facing="0"/>
    <individual id="cushite-woman" person="cushite-woman-watching" at="-2.6 1.2" facing="-25"/>
    <individual id="bantu-man" person="bantu-man-aggrieved" at="0.6 0" facing="180"/>
    <individual id="marine" person="marine-calm" at="2.2 2.4" facing="-130"/>
    <building kind="tent" at="2 6.5" facing="-90" size="3 4"/>
    <building kind="tent" at="-5 6" facing="-75" size="3 4"/>
    <door kind="open" at="2 4.5" facing="-90"/>
    <door kind="shut" at="-4.482 4.068" facing="-75"/>
    <prop kind="water-tank" at="-1.2 2.9" facing="-90"/>
    <prop kind="sacks" at="4.4 4.4" facing="-100"/>
    <prop kind="tree" at="7 6" facing="-90"/>
  </scene>
  <scene id="argument-force" name="The argument, met with force">
    <individual id="cushite-man" person="cushite-man-aggrieved" at="-0.6 0" facing="0"/>
    <individual id="cushite-woman" person="cushite-woman-watching" at="-2.6 1.2" facing="-25"/>
    <individual id="bantu-man" person="bantu-man-aggrieved" at="0.6 0" facing="180"/>
    <individual id="marine" person="marine-forceful" at="2.2 2.4" facing="-130"/>
    <building kind="tent" at="2 6.5" facing="-90" size="3 4"/>
    <building kind="tent" at="-5 6" facing="-75" size="3 4"/>
    <door kind="open" at="2 4.5" facing="-90"/>
    <door kind="shut" at="-4.482 4.068" facing="-75"/>
    <prop kind="water-tank" at="-1.2 2.9" facing="-90"/>
    <prop kind="sacks" at="4.4 4.4" facing="-100"/>
    <prop kind="tree" at="7 6" facing="-90"/>
  </scene>
  <scene id="water" name="Fetching water">
    <individual id="bantu-man" person="bantu-man" at="3 2.5" facing="-130">
      <duty task="fetch-water"/>
    </individual>
    <individual id="marine" person="marine-standing-by" at="-4.5 -1.5" facing="30"/>
    <building kind="tent" at="2 6.5" facing="-90" size="3 4"/>
    <door kind="open" at="2 4.5" facing="-90"/>
    <prop kind="water-tank" at="-3.2 2.9" facing="-90"/>
    <prop kind="crate" at="4.4 4" facing="-90"/>
    <prop kind="tree" at="7 6" facing="-90"/>
    <thing item="tap" at="-3.2 2.22"/>
    <thing item="jar" at="4.4 4" owner="bantu-man"/>
    <thing item="bucket" at="1 3.6" owner="bantu-man"/>
  </scene>
</peoplekit>
