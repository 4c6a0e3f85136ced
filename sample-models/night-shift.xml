<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="Night shift">
  <note>A hospital ward at night, where rank and experience point in different directions. The ward is imaginary, and its values are illustrative and model-written, not field data.</note>
  <action id="thank" name="Thank" gesture="hand-on-heart"/>
  <action id="offer-help" name="Offer help" gesture="offer"/>
  <action id="ask-advice" name="Ask advice" gesture="talk"/>
  <action id="instruct" name="Instruct" gesture="point"/>
  <action id="object" name="Object" gesture="cross-arms"/>
  <action id="shrug-off" name="Shrug off" sensed="seen" gesture="shrug"/>
  <person id="default" name="Anyone">
    <relationship to="default" affinity="0.1" dominance="0">
      <goal>
        <box affinity="0.55 1" dominance="-0.4 0.2"/>
      </goal>
      <tactic action="ask-advice" affinity="0.12" dominance="-0.15"/>
      <tactic action="instruct" affinity="-0.06" dominance="0.2"/>
      <tactic action="object" affinity="-0.18" dominance="0.24"/>
      <tactic action="offer-help" affinity="0.16" dominance="0.06"/>
      <tactic action="shrug-off" affinity="-0.2" dominance="0.05"/>
      <tactic action="thank" affinity="0.17" dominance="-0.04"/>
    </relationship>
  </person>
  <person id="doctor" name="Doctor">
    <look skin="#e3b893" hair="bob" hair-colour="#6f4a2a" clothes="jacket" clothes-colour="#f1ede2" trousers-colour="#2b3140"/>
    <relationship to="consultant" affinity="0.15" dominance="0.8">
      <goal>
        <box affinity="0.5 1" dominance="0.3 0.8"/>
      </goal>
    </relationship>
    <relationship to="doctor" affinity="0.5" dominance="0"/>
    <relationship to="nurse" affinity="0.35" dominance="-0.25">
      <goal>
        <box affinity="0.4 1" dominance="-0.9 -0.45"/>
      </goal>
    </relationship>
    <relationship to="patient" affinity="0.4" dominance="-0.7"/>
    <relationship to="relative" like="patient" affinity="-0.15"/>
  </person>
  <person id="consultant" name="Consultant" extends="doctor">
    <look age="elder" skin="#98663f" hair="parted" hair-colour="#9b9892" beard="moustache" clothes-colour="#2b3140"/>
    <relationship to="doctor" affinity="0.2" dominance="-0.6"/>
    <relationship to="nurse" dominance="-0.55"/>
  </person>
  <person id="nurse" name="Nurse">
    <look skin="#cf9d74" hair="short" hair-colour="#211a16" clothes="tunic" clothes-colour="#3a93b0" trousers-colour="#3a93b0"/>
    <relationship to="consultant" affinity="-0.2" dominance="0.75"/>
    <relationship to="doctor" affinity="0.2" dominance="0.4"/>
    <relationship to="nurse" affinity="0.7" dominance="0"/>
    <relationship to="patient" affinity="0.6" dominance="-0.5"/>
    <relationship to="relative" affinity="-0.1" dominance="-0.15"/>
  </person>
  <person id="senior-nurse" name="Senior nurse" extends="nurse">
    <look build="broad" skin="#63402a" hair="bun" clothes-colour="#4668a8" trousers-colour="#2b3140"/>
    <relationship to="consultant" affinity="0.4" dominance="0.4"/>
    <relationship to="doctor" affinity="-0.1" dominance="-0.3">
      <tactic action="instruct" affinity="-0.3" dominance="0.15"/>
    </relationship>
    <relationship to="nurse" dominance="-0.4"/>
  </person>
  <person id="patient" name="Patient">
    <look age="elder" build="slight" skin="#f2d3b8" hair="curly" hair-colour="#e6e2da" clothes="robe" clothes-colour="#d98a94"/>
    <temperament walking-speed="0"/>
    <relationship to="doctor" affinity="0.25" dominance="0.85"/>
    <relationship to="nurse" affinity="0.65" dominance="0.5"/>
    <relationship to="relative" affinity="0.85" dominance="0.1"/>
  </person>
  <person id="relative" name="Relative">
    <look skin="#f2d3b8" hair="long" hair-colour="#a2522b" clothes="shirt" clothes-colour="#6c9448"/>
    <relationship to="doctor" affinity="-0.25" dominance="0.7"/>
    <relationship to="nurse" affinity="0.1" dominance="0.35"/>
    <relationship to="patient" affinity="0.9" dominance="-0.2"/>
  </person>
  <scene id="handover" name="The handover">
    <individual id="senior-nurse" person="senior-nurse"/>
    <individual id="nurse" person="nurse"/>
    <individual id="doctor" person="doctor"/>
    <individual id="relative" person="relative"/>
  </scene>
  <scene id="visit" name="A late visit" terrain="paving">
    <individual id="patient" person="patient" at="0.3 1.75" facing="0" posture="sitting"/>
    <individual id="nurse" person="nurse" at="-3 -2.3" facing="90" posture="sitting"/>
    <individual id="doctor" person="doctor" at="0.9 0.1" facing="110"/>
    <individual id="relative" person="relative" at="4 -6.5" facing="120" goes-to="bedside"/>
    <building kind="block" at="0 0" facing="-90" size="9 6"/>
    <door kind="knock" at="2 -3" facing="-90"/>
    <prop kind="hospital-bed" at="-3 1.85" facing="-90"/>
    <prop kind="hospital-bed" at="0 1.85" facing="-90"/>
    <prop kind="hospital-bed" at="3 1.85" facing="-90"/>
    <prop kind="screen" at="-1.7 2" facing="0"/>
    <prop kind="drip-stand" at="-0.8 2.6" facing="-90"/>
    <prop kind="drip-stand" at="-3.8 2.6" facing="-90"/>
    <prop kind="chair" at="1.6 2.3" facing="-150"/>
    <prop kind="desk" at="-3 -1.5" facing="-90"/>
    <prop kind="office-chair" at="-3 -2.3" facing="90"/>
    <prop kind="trolley" at="3.95 -1" facing="180"/>
    <place id="bedside" name="Bedside" at="1.6 1.1" radius="0.6"/>
  </scene>
</peoplekit>
