<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="Border town">
  <note>Two dozen groups in a market town on a frontier. The town is imaginary, and its values are illustrative and model-written, not field data.</note>
  <action id="greet" name="Greet" gesture="wave"/>
  <action id="offer-tea" name="Offer tea" gesture="offer"/>
  <action id="give-a-gift" name="Give a gift" gesture="present"/>
  <action id="pay-respect" name="Pay respect" gesture="bow"/>
  <action id="ask-for-help" name="Ask for help" gesture="plead"/>
  <action id="stand-firm" name="Stand firm" gesture="cross-arms"/>
  <action id="turn-away" name="Turn away" gesture="turn-away"/>
  <action id="threaten" name="Threaten" gesture="shake-fist"/>
  <person id="default">
    <relationship to="default" affinity="0" dominance="0">
      <goal>
        <box affinity="0.45 1" dominance="-0.7 0.3"/>
      </goal>
      <tactic action="ask-for-help" affinity="0.06" dominance="-0.14" performs="false"/>
      <tactic action="give-a-gift" affinity="0.2" dominance="0.05" performs="false"/>
      <tactic action="greet" affinity="0.13" dominance="0"/>
      <tactic action="offer-tea" affinity="0.24" dominance="0.05"/>
      <tactic action="pay-respect" affinity="0.1" dominance="-0.16"/>
      <tactic action="stand-firm" affinity="-0.08" dominance="0.2"/>
      <tactic action="threaten" affinity="-0.35" dominance="0.25" performs="false"/>
      <tactic action="turn-away" affinity="-0.2" dominance="0"/>
    </relationship>
  </person>
  <person id="herder" name="Herder">
    <note>Herding families who bring their animals to the town in the dry season.</note>
    <look skin="#7d5136" hair="short" hair-colour="#211a16" beard="full" headwear="cap" clothes="robe" clothes-colour="#4668a8"/>
    <relationship to="aid-worker" affinity="0.3" dominance="0.35"/>
    <relationship to="farmer" affinity="-0.35" dominance="-0.4">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
    </relationship>
    <relationship to="herder" affinity="0.6" dominance="0"/>
    <relationship to="herder-elder" affinity="0.55" dominance="0.75">
      <goal>
        <box affinity="0.6 1" dominance="0.45 1"/>
      </goal>
    </relationship>
    <relationship to="nurse" like="soldier" affinity="0.45"/>
    <relationship to="official" affinity="-0.4" dominance="0.55">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="refugee" affinity="-0.1" dominance="-0.45"/>
    <relationship to="religious-leader" affinity="0.6" dominance="0.55">
      <goal>
        <box affinity="0.6 1" dominance="0.45 1"/>
      </goal>
    </relationship>
    <relationship to="soldier" affinity="-0.3" dominance="0.62">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="teacher" affinity="0.05" dominance="0.15"/>
    <relationship to="trader" affinity="-0.2" dominance="-0.15"/>
  </person>
  <person id="herder-elder" name="Herder elder" extends="herder">
    <look age="elder" hair-colour="#e6e2da" beard="goatee" headwear="turban" headwear-colour="#cdb98f" clothes-colour="#f1ede2"/>
    <relationship to="herder" affinity="0.65" dominance="-0.6">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="herder-elder" affinity="0.5" dominance="0"/>
    <relationship to="mayor" affinity="-0.1" dominance="0.2"/>
    <relationship to="soldier" affinity="-0.15" dominance="0.25"/>
    <relationship to="village-head" affinity="0.2" dominance="0">
      <goal>
        <box affinity="0.45 1" dominance="-0.2 0.2"/>
      </goal>
    </relationship>
  </person>
  <person id="herder-woman" name="Herder woman" extends="herder">
    <look build="slight" beard="none" headwear="headscarf" headwear-colour="#e0a030" clothes="dress" clothes-colour="#b5476b"/>
    <relationship to="farmer" affinity="-0.5" dominance="-0.62"/>
    <relationship to="herder" affinity="0.35" dominance="0.4"/>
    <relationship to="herder-woman" affinity="0.8" dominance="-0.2"/>
    <relationship to="herder-youth" affinity="0.72" dominance="-0.6">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="market-woman" affinity="0.35" dominance="-0.05"/>
    <relationship to="nurse" affinity="0.82" dominance="0.4"/>
    <relationship to="soldier" affinity="-0.45">
      <goal>
        <polygon points="0.15,0.28 0.66,0.22 0.74,-0.2 0.3,-0.3 0.12,-0.05"/>
      </goal>
      <tactic action="ask-for-help" affinity="0.15" dominance="0.3"/>
      <tactic action="greet" removed="true"/>
      <tactic action="stand-firm" affinity="-0.1" dominance="0.2" performs="false"/>
    </relationship>
  </person>
  <person id="herder-youth" name="Herder youth" extends="herder">
    <look age="youth" build="slight" hair="curly" beard="none" headwear="none" clothes="shirt" clothes-colour="#dd8a2e"/>
    <relationship to="driver" affinity="0.55" dominance="0.3"/>
    <relationship to="farmer-youth" affinity="-0.65" dominance="0.05">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
      <tactic action="threaten" affinity="-0.3" dominance="0.3"/>
    </relationship>
    <relationship to="herder-elder" affinity="0.2" dominance="0.85"/>
    <relationship to="soldier" affinity="-0.7"/>
  </person>
  <person id="farmer" name="Farmer">
    <note>Families who work the land along the river.</note>
    <look skin="#63402a" hair="short" hair-colour="#211a16" headwear="hat" headwear-colour="#d9bd7a" clothes="tunic" clothes-colour="#6c9448"/>
    <relationship to="aid-worker" affinity="0.6" dominance="0.35"/>
    <relationship to="farmer" affinity="0.65" dominance="0"/>
    <relationship to="herder" affinity="0.1" dominance="0.4">
      <goal>
        <box affinity="0.45 1" dominance="-0.2 0.2"/>
      </goal>
    </relationship>
    <relationship to="nurse" affinity="0.75" dominance="0.2"/>
    <relationship to="official" affinity="-0.1" dominance="0.7"/>
    <relationship to="refugee" affinity="-0.25" dominance="-0.3"/>
    <relationship to="religious-leader" affinity="0.75" dominance="0.5"/>
    <relationship to="soldier" affinity="0.25" dominance="0.75"/>
    <relationship to="teacher" affinity="0.55" dominance="0.25"/>
    <relationship to="trader" affinity="-0.45" dominance="0.5">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="village-head" affinity="0.5" dominance="0.65">
      <goal>
        <box affinity="0.6 1" dominance="0.45 1"/>
      </goal>
    </relationship>
  </person>
  <person id="village-head" name="Village head" extends="farmer">
    <look age="elder" build="broad" hair-colour="#9b9892" beard="moustache" headwear="cap" headwear-colour="#2f8a72" clothes="robe" clothes-colour="#e0b13c"/>
    <relationship to="farmer" affinity="0.6" dominance="-0.55">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="herder-elder" affinity="0.3" dominance="0.05">
      <goal>
        <box affinity="0.45 1" dominance="-0.2 0.2"/>
      </goal>
    </relationship>
    <relationship to="herder-youth" affinity="-0.5" dominance="-0.2">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
    </relationship>
    <relationship to="mayor" affinity="0.15" dominance="0.45"/>
  </person>
  <person id="farm-woman" name="Farm woman" extends="farmer">
    <look headwear="turban" headwear-colour="#c8553d" clothes="dress" clothes-colour="#2f8a72"/>
    <relationship to="farm-woman" affinity="0.8" dominance="0"/>
    <relationship to="farmer" affinity="0.45" dominance="0.35"/>
    <relationship to="herder-woman" affinity="0.25" dominance="0.1"/>
    <relationship to="market-woman" affinity="0.4" dominance="0.2"/>
    <relationship to="refugee-mother" affinity="0.35" dominance="-0.3">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
  </person>
  <person id="farmer-youth" name="Farmer youth" extends="farmer">
    <look age="youth" hair="short" headwear="none" clothes="shirt" clothes-colour="#e0b13c"/>
    <relationship to="herder-youth" affinity="-0.6" dominance="0.3">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
      <tactic action="threaten" affinity="-0.3" dominance="0.3"/>
    </relationship>
    <relationship to="teacher" affinity="0.6" dominance="0.55"/>
    <relationship to="village-head" affinity="0.1" dominance="0.8"/>
  </person>
  <person id="trader" name="Trader">
    <note>Those who buy and sell across the border.</note>
    <look build="broad" skin="#98663f" hair="short" hair-colour="#211a16" beard="moustache" headwear="fez" headwear-colour="#c8553d" clothes="tunic" clothes-colour="#7b5aa0"/>
    <relationship to="aid-worker" affinity="0.5" dominance="0.1"/>
    <relationship to="customs-officer" affinity="-0.6" dominance="0.7">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
      <tactic action="give-a-gift" affinity="0.28" dominance="0.12"/>
    </relationship>
    <relationship to="farmer" affinity="0.25" dominance="-0.55"/>
    <relationship to="herder" affinity="0.35" dominance="-0.15"/>
    <relationship to="official" affinity="-0.25" dominance="0.45">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
    </relationship>
    <relationship to="refugee" affinity="0.05" dominance="-0.65"/>
    <relationship to="religious-leader" affinity="0.5" dominance="0.35"/>
    <relationship to="soldier" affinity="-0.1" dominance="0.5"/>
    <relationship to="trader" affinity="0.35" dominance="0"/>
  </person>
  <person id="market-woman" name="Market woman" extends="trader">
    <look build="medium" beard="none" headwear="headscarf" headwear-colour="#3a93b0" clothes="dress" clothes-colour="#dd8a2e"/>
    <relationship to="farm-woman" affinity="0.5" dominance="-0.1"/>
    <relationship to="market-woman" affinity="0.55" dominance="0"/>
    <relationship to="police-officer" affinity="-0.55" dominance="0.6">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="trader" affinity="0.05" dominance="0.4"/>
  </person>
  <person id="driver" name="Driver" extends="trader">
    <look build="medium" beard="none" headwear="peaked-cap" headwear-colour="#c8553d" clothes="shirt" clothes-colour="#3a93b0"/>
    <relationship to="border-guard" affinity="-0.65" dominance="0.65">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="herder-youth" affinity="0.3" dominance="-0.35"/>
    <relationship to="trader" affinity="0.15" dominance="0.55"/>
  </person>
  <person id="official" name="Official">
    <note>People whom the capital has sent, or pays.</note>
    <look skin="#b47f55" hair="parted" hair-colour="#211a16" clothes="jacket" clothes-colour="#8d949b"/>
    <relationship to="aid-worker" affinity="0.15" dominance="0.15"/>
    <relationship to="farmer" affinity="0.25" dominance="-0.6"/>
    <relationship to="herder" affinity="-0.25" dominance="-0.35">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
    </relationship>
    <relationship to="mayor" affinity="0.3" dominance="0.7">
      <goal>
        <box affinity="0.6 1" dominance="0.45 1"/>
      </goal>
    </relationship>
    <relationship to="official" affinity="0.35" dominance="0"/>
    <relationship to="refugee" affinity="-0.2" dominance="-0.75"/>
    <relationship to="religious-leader" affinity="0.3" dominance="0.25"/>
    <relationship to="soldier" affinity="0.05" dominance="0.3"/>
    <relationship to="trader" affinity="0.1" dominance="-0.3"/>
  </person>
  <person id="mayor" name="Mayor" extends="official">
    <look age="elder" build="broad" hair="bob" hair-colour="#9b9892" clothes-colour="#b5476b"/>
    <relationship to="commander" affinity="-0.3" dominance="0.5">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="herder-elder" affinity="0.2" dominance="-0.1">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
    </relationship>
    <relationship to="official" affinity="0.3" dominance="-0.6"/>
    <relationship to="village-head" affinity="0.45" dominance="-0.3"/>
  </person>
  <person id="customs-officer" name="Customs officer" extends="official">
    <look beard="moustache" headwear="peaked-cap" headwear-colour="#2f8a72" clothes-colour="#2f8a72"/>
    <relationship to="border-guard" affinity="-0.2" dominance="0.1"/>
    <relationship to="driver" affinity="-0.15" dominance="-0.7"/>
    <relationship to="trader" affinity="0.3" dominance="-0.6"/>
  </person>
  <person id="police-officer" name="Police officer" extends="official">
    <look skin="#7d5136" headwear="peaked-cap" headwear-colour="#2b3140" clothes="shirt" clothes-colour="#4668a8" trousers-colour="#2b3140"/>
    <relationship to="herder-youth" affinity="-0.55" dominance="-0.3">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
    </relationship>
    <relationship to="market-woman" affinity="0.3" dominance="-0.45"/>
    <relationship to="soldier" affinity="-0.25" dominance="0.5"/>
  </person>
  <person id="soldier" name="Soldier">
    <note>The garrison, which changes every six months.</note>
    <look build="broad" skin="#cf9d74" hair="short" hair-colour="#211a16" headwear="helmet" headwear-colour="#7d7a4e" clothes="jacket" clothes-colour="#9c9062" trousers-colour="#6b6644"/>
    <relationship to="aid-worker" affinity="-0.1" dominance="-0.15"/>
    <relationship to="commander" affinity="0.45" dominance="0.9">
      <goal>
        <box affinity="0.6 1" dominance="0.45 1"/>
      </goal>
    </relationship>
    <relationship to="farmer" affinity="0.2" dominance="-0.5"/>
    <relationship to="herder" affinity="0.3" dominance="-0.05">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
    </relationship>
    <relationship to="nurse" affinity="0.65" dominance="0.1"/>
    <relationship to="official" affinity="-0.1" dominance="-0.1"/>
    <relationship to="refugee" affinity="0.05" dominance="-0.8"/>
    <relationship to="religious-leader" affinity="0.1" dominance="0"/>
    <relationship to="soldier" affinity="0.75" dominance="0"/>
    <relationship to="trader" affinity="-0.3" dominance="-0.3"/>
  </person>
  <person id="commander" name="Commander" extends="soldier">
    <look age="elder" hair-colour="#9b9892" beard="moustache" headwear="peaked-cap" headwear-colour="#6b6644" clothes-colour="#6b6644"/>
    <relationship to="herder-elder" affinity="0.4" dominance="-0.3">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
    </relationship>
    <relationship to="mayor" affinity="0.2" dominance="-0.2"/>
    <relationship to="soldier" affinity="0.55" dominance="-0.85"/>
  </person>
  <person id="border-guard" name="Border guard" extends="soldier">
    <look build="medium" skin="#98663f" headwear="cap" headwear-colour="#8a2f2a" clothes="shirt"/>
    <relationship to="customs-officer" affinity="0.15" dominance="-0.2"/>
    <relationship to="driver" affinity="-0.2" dominance="-0.55">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.55"/>
      </goal>
    </relationship>
    <relationship to="refugee" affinity="-0.25" dominance="-0.85"/>
  </person>
  <person id="aid-worker" name="Aid worker">
    <look skin="#f2d3b8" hair="long" hair-colour="#a2522b" clothes="shirt" clothes-colour="#f1ede2" trousers-colour="#4668a8"/>
    <relationship to="aid-worker" affinity="0.6" dominance="0"/>
    <relationship to="farmer" affinity="0.45" dominance="-0.1"/>
    <relationship to="herder" affinity="0.3" dominance="0"/>
    <relationship to="nurse" affinity="0.75" dominance="0"/>
    <relationship to="official" affinity="-0.3" dominance="0.55">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
    </relationship>
    <relationship to="refugee" affinity="0.7" dominance="-0.3">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="soldier" affinity="-0.35" dominance="0.45"/>
    <relationship to="trader" affinity="0.1" dominance="0.1"/>
  </person>
  <person id="nurse" name="Nurse">
    <look skin="#b47f55" hair="bun" hair-colour="#35251b" clothes="tunic" clothes-colour="#3a93b0" trousers-colour="#f1ede2"/>
    <relationship to="aid-worker" affinity="0.45" dominance="0.3"/>
    <relationship to="farmer" affinity="0.45" dominance="-0.4">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="herder" affinity="0.35" dominance="-0.15">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="official" affinity="-0.15" dominance="0.5"/>
    <relationship to="refugee" affinity="0.6" dominance="-0.55">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="soldier" affinity="0.1" dominance="0.35"/>
    <relationship to="teacher" affinity="0.6" dominance="0"/>
  </person>
  <person id="teacher" name="Teacher">
    <look build="slight" skin="#63402a" hair="curly" hair-colour="#211a16" beard="goatee" clothes="jacket" clothes-colour="#8a5a3c"/>
    <relationship to="farmer" affinity="0.5" dominance="-0.25"/>
    <relationship to="farmer-youth" affinity="0.7" dominance="-0.6">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="herder" affinity="0.15" dominance="-0.1">
      <goal>
        <box affinity="0.5 1" dominance="-1 1"/>
      </goal>
    </relationship>
    <relationship to="nurse" affinity="0.6" dominance="0"/>
    <relationship to="official" affinity="-0.2" dominance="0.6"/>
    <relationship to="refugee" affinity="0.45" dominance="-0.45"/>
    <relationship to="religious-leader" affinity="0.1" dominance="0.35"/>
  </person>
  <person id="religious-leader" name="Religious leader">
    <look age="elder" skin="#98663f" hair="short" hair-colour="#e6e2da" beard="full" headwear="cap" headwear-colour="#2b3140" clothes="robe" clothes-colour="#2f8a72"/>
    <relationship to="farmer" affinity="0.7" dominance="-0.45"/>
    <relationship to="herder" affinity="0.6" dominance="-0.35"/>
    <relationship to="official" affinity="-0.05" dominance="0.15"/>
    <relationship to="refugee" affinity="0.65" dominance="-0.55">
      <goal>
        <box affinity="0.7 1" dominance="-1 -0.3"/>
      </goal>
    </relationship>
    <relationship to="soldier" affinity="-0.2" dominance="0.35"/>
    <relationship to="teacher" affinity="0.25" dominance="-0.2"/>
    <relationship to="trader" affinity="0.2" dominance="-0.25"/>
  </person>
  <person id="refugee" name="Refugee">
    <note>People who crossed the border in the last year, and wait to go home.</note>
    <look build="slight" skin="#7d5136" hair="parted" hair-colour="#211a16" clothes="jacket" clothes-colour="#d98a94"/>
    <relationship to="aid-worker" affinity="0.55" dominance="0.7"/>
    <relationship to="farmer" affinity="0.1" dominance="0.4">
      <goal>
        <box affinity="0.45 1" dominance="-0.2 0.2"/>
      </goal>
    </relationship>
    <relationship to="herder" affinity="-0.1" dominance="0.3"/>
    <relationship to="nurse" affinity="0.8" dominance="0.45"/>
    <relationship to="official" affinity="-0.3" dominance="0.85"/>
    <relationship to="refugee" affinity="0.7" dominance="0"/>
    <relationship to="religious-leader" affinity="0.6" dominance="0.45"/>
    <relationship to="soldier" affinity="-0.6" dominance="0.9">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="trader" affinity="-0.3" dominance="0.55"/>
  </person>
  <person id="refugee-mother" name="Refugee mother" extends="refugee">
    <look headwear="headscarf" headwear-colour="#f1ede2" clothes="robe" clothes-colour="#7b5aa0"/>
    <relationship to="border-guard" affinity="-0.85" dominance="0.95">
      <goal>
        <box affinity="-1 1" dominance="-1 0.1"/>
      </goal>
    </relationship>
    <relationship to="farm-woman" affinity="0.5" dominance="0.2">
      <goal>
        <box affinity="0.45 1" dominance="-0.2 0.2"/>
      </goal>
    </relationship>
    <relationship to="teacher" affinity="0.65" dominance="0.4"/>
  </person>
  <scene id="crossing" name="At the crossing">
    <individual id="driver" person="driver"/>
    <individual id="border-guard" person="border-guard"/>
    <individual id="customs-officer" person="customs-officer"/>
    <individual id="refugee-mother" person="refugee-mother"/>
    <individual id="aid-worker" person="aid-worker"/>
  </scene>
  <scene id="grazing-dispute" name="A grazing dispute">
    <individual id="herder-elder" person="herder-elder"/>
    <individual id="herder-youth" person="herder-youth"/>
    <individual id="village-head" person="village-head"/>
    <individual id="farmer-youth" person="farmer-youth"/>
    <individual id="police-officer" person="police-officer"/>
  </scene>
  <scene id="market" name="The market">
    <crowd person="market-woman" count="6" area="-7 -5 7 5"/>
    <crowd person="trader" count="3" area="-7 -5 7 5"/>
    <crowd person="farmer" count="6" area="-7 -5 7 5"/>
    <crowd person="farm-woman" count="5" area="-7 -5 7 5"/>
    <crowd person="herder" count="5" area="-7 -5 7 5"/>
    <crowd person="herder-woman" count="4" area="-7 -5 7 5"/>
    <crowd person="police-officer" count="2" area="-7 -5 7 5"/>
    <crowd person="refugee" count="3" area="-7 -5 7 5"/>
  </scene>
</peoplekit>
