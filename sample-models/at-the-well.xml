<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="At the well">
  <note>Herders, farmers and newcomers share one well in a dry year. The place is imaginary, and its values are illustrative and model-written, not field data.</note>
  <action id="greet" name="Greet" gesture="wave"/>
  <action id="offer-tea" name="Offer tea" gesture="offer"/>
  <action id="ask-for-help" name="Ask for help" gesture="plead"/>
  <action id="pay-respect" name="Pay respect" gesture="bow"/>
  <action id="give-an-order" name="Give an order" gesture="point"/>
  <action id="turn-away" name="Turn away" sensed="seen" gesture="turn-away"/>
  <action id="threaten" name="Threaten" gesture="shake-fist"/>
  <person id="default" name="Anyone">
    <relationship to="default" affinity="0" dominance="0">
      <goal>
        <box affinity="0.5 1" dominance="-0.4 0.15"/>
      </goal>
      <tactic action="give-an-order" affinity="-0.08" dominance="0.2"/>
      <tactic action="greet" affinity="0.14" dominance="0"/>
      <tactic action="pay-respect" affinity="0.1" dominance="-0.12"/>
      <tactic action="threaten" affinity="-0.35" dominance="0.25" performs="false"/>
      <tactic action="turn-away" affinity="-0.2" dominance="0"/>
    </relationship>
  </person>
  <person id="herder" name="Herder">
    <look skin="#7d5136" hair="short" hair-colour="#211a16" beard="full" headwear="cap" clothes="robe" clothes-colour="#4668a8"/>
    <relationship to="default">
      <tactic action="offer-tea" affinity="0.3" dominance="0.05"/>
    </relationship>
    <relationship to="farmer" affinity="-0.45" dominance="-0.5">
      <goal>
        <box affinity="-0.1 0.6" dominance="-0.9 -0.4"/>
      </goal>
    </relationship>
    <relationship to="herder" affinity="0.6" dominance="0"/>
    <relationship to="herder-elder" affinity="0.55" dominance="0.75">
      <goal>
        <box affinity="0.7 1" dominance="0.5 1"/>
      </goal>
    </relationship>
    <relationship to="nurse" like="soldier" affinity="0.35"/>
    <relationship to="soldier" affinity="-0.3" dominance="0.62"/>
    <relationship to="trader" affinity="-0.2" dominance="-0.15"/>
  </person>
  <person id="herder-elder" name="Herder elder" extends="herder">
    <look age="elder" hair-colour="#e6e2da" beard="goatee" headwear="turban" headwear-colour="#cdb98f" clothes-colour="#f1ede2"/>
    <relationship to="herder" affinity="0.65" dominance="-0.6">
      <goal>
        <box affinity="0.6 1" dominance="-1 -0.5"/>
      </goal>
    </relationship>
    <relationship to="soldier" affinity="-0.15" dominance="0.25"/>
  </person>
  <person id="herder-woman" name="Herder woman" extends="herder">
    <look build="slight" beard="none" headwear="headscarf" headwear-colour="#e0a030" clothes="dress" clothes-colour="#b5476b"/>
    <relationship to="herder" affinity="0.35" dominance="0.4"/>
    <relationship to="herder-woman" affinity="0.8" dominance="0"/>
    <relationship to="herder-youth" affinity="0.72" dominance="-0.55"/>
    <relationship to="nurse" affinity="0.8" dominance="0.4"/>
    <relationship to="soldier" affinity="-0.45">
      <goal>
        <polygon points="0.15,0.25 0.62,0.2 0.68,-0.2 0.3,-0.3 0.12,-0.05"/>
      </goal>
      <tactic action="ask-for-help" affinity="0.15" dominance="0.28"/>
      <tactic action="give-an-order" affinity="-0.2" dominance="0.2" performs="false"/>
      <tactic action="greet" removed="true"/>
      <tactic action="pay-respect" affinity="0.2" dominance="-0.15" performs="false"/>
    </relationship>
  </person>
  <person id="herder-youth" name="Herder youth" extends="herder">
    <look age="youth" build="slight" hair="curly" beard="none" headwear="none" clothes="shirt" clothes-colour="#dd8a2e"/>
    <relationship to="farmer" affinity="-0.6" dominance="0.1">
      <goal>
        <box affinity="-1 0.2" dominance="-1 -0.4"/>
      </goal>
      <tactic action="threaten" affinity="-0.3" dominance="0.3"/>
    </relationship>
    <relationship to="soldier" affinity="-0.7"/>
  </person>
  <person id="farmer" name="Farmer">
    <look skin="#63402a" hair="short" hair-colour="#211a16" headwear="hat" headwear-colour="#d9bd7a" clothes="tunic" clothes-colour="#6c9448"/>
    <relationship to="farmer" affinity="0.65" dominance="0"/>
    <relationship to="herder" affinity="-0.2" dominance="0.4"/>
    <relationship to="nurse" affinity="0.7" dominance="0.2"/>
    <relationship to="soldier" affinity="0.3" dominance="0.75">
      <tactic action="ask-for-help" affinity="0.15" dominance="0.15"/>
    </relationship>
    <relationship to="trader" affinity="-0.55" dominance="0.55"/>
  </person>
  <person id="trader" name="Trader">
    <look build="broad" skin="#98663f" hair="short" beard="moustache" headwear="fez" headwear-colour="#c8553d" clothes="tunic" clothes-colour="#7b5aa0"/>
    <relationship to="default">
      <tactic action="offer-tea" affinity="0.2" dominance="0.08"/>
    </relationship>
    <relationship to="farmer" affinity="0.2" dominance="-0.55"/>
    <relationship to="herder" affinity="0.3" dominance="-0.15"/>
    <relationship to="soldier" affinity="-0.1" dominance="0.5"/>
  </person>
  <person id="nurse" name="Nurse">
    <look skin="#b47f55" hair="bun" hair-colour="#35251b" clothes="tunic" clothes-colour="#3a93b0" trousers-colour="#f1ede2"/>
    <relationship to="farmer" affinity="0.4" dominance="-0.45"/>
    <relationship to="herder" affinity="0.35" dominance="-0.15"/>
    <relationship to="soldier" affinity="0.1" dominance="0.35"/>
  </person>
  <person id="soldier" name="Soldier">
    <look build="broad" skin="#cf9d74" hair="short" headwear="helmet" headwear-colour="#7d7a4e" clothes="jacket" clothes-colour="#9c9062" trousers-colour="#6b6644"/>
    <relationship to="default">
      <goal>
        <box affinity="0.35 1" dominance="-1 -0.45"/>
      </goal>
      <tactic action="ask-for-help" affinity="0.08" dominance="-0.15" performs="false"/>
      <tactic action="offer-tea" affinity="0.1" dominance="0" performs="false"/>
    </relationship>
    <relationship to="farmer" affinity="0.15" dominance="-0.5"/>
    <relationship to="herder" affinity="0.3" dominance="-0.05"/>
    <relationship to="nurse" affinity="0.65" dominance="0.1"/>
    <relationship to="trader" affinity="-0.3" dominance="-0.3"/>
  </person>
  <scene id="morning" name="Morning at the well">
    <individual id="herder-woman" person="herder-woman"/>
    <individual id="herder-elder" person="herder-elder"/>
    <individual id="soldier" person="soldier"/>
    <individual id="farmer" person="farmer"/>
    <individual id="herder-youth" person="herder-youth"/>
    <prop kind="well" at="0.6 3.6" facing="-90"/>
    <prop kind="palm" at="-3.4 4.2" facing="-90"/>
    <prop kind="palm" at="-4.8 6.5" facing="20"/>
    <prop kind="barrel" at="2.2 3.7" facing="-90"/>
    <prop kind="rock" at="4.8 2.5" facing="-90"/>
    <prop kind="bush" at="5.5 4.4" facing="-90"/>
  </scene>
  <scene id="market-day" name="Market day">
    <individual id="nurse" person="nurse" at="-1 0" facing="0"/>
    <individual id="soldier" person="soldier" at="1 0" facing="180"/>
    <crowd person="herder" count="6" area="-7 -4 0 4"/>
    <crowd person="herder-woman" count="6" area="-7 -4 2 4"/>
    <crowd person="farmer" count="9" area="-2 -4 7 4"/>
    <crowd person="trader" count="3" area="-3 1 3 4"/>
    <building kind="block" at="-5 10" facing="-90" size="6 4"/>
    <building kind="house" at="4 10.5" facing="-90" size="6 4"/>
    <door kind="shut" at="-5 8" facing="-90"/>
    <door kind="shut" at="4 8.5" facing="-90"/>
    <prop kind="stall" at="-3.5 5.2" facing="-90"/>
    <prop kind="stall" at="0 5.4" facing="-90"/>
    <prop kind="stall" at="3.5 5.2" facing="-90"/>
    <prop kind="sacks" at="1.7 5.6" facing="-90"/>
    <prop kind="well" at="8.5 2" facing="-90"/>
    <prop kind="palm" at="-8.5 4.5" facing="-90"/>
  </scene>
</peoplekit>
