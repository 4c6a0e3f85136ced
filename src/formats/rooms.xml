<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1">
  <scene id="home">
    <wall from="1.2 -2.5" to="1.2 2.5"/>
    <building kind="house" at="0 0" size="8 5"/>
    <door kind="knock" at="-1 -2.5"/>
    <door kind="shut" at="1.2 -1.2" facing="180"/>
    <prop kind="rug" at="-0.4 0.6"/>
    <prop kind="sofa" at="-0.3 2"/>
    <prop kind="stove" at="-3.5 2.05"/>
    <prop kind="cupboard" at="-2.5 2.15"/>
    <prop kind="table" at="-3.1 -0.6" facing="0"/>
    <prop kind="chair" at="-3.1 0.5"/>
    <prop kind="chair" at="-3.1 -1.7" facing="90"/>
    <prop kind="plant" at="0.7 -2.1"/>
    <prop kind="bed" at="3.2 1.35"/>
    <prop kind="shelves" at="1.95 2.15"/>
  </scene>
  <scene id="cafe">
    <building kind="block" at="0 0" size="8 6"/>
    <door kind="open" at="0 -3"/>
    <prop kind="counter" at="-1.6 1.4"/>
    <prop kind="shelves" at="-2.2 2.68"/>
    <prop kind="stool" at="-2.2 0.7" facing="90"/>
    <prop kind="stool" at="-1.1 0.7" facing="90"/>
    <prop kind="round-table" at="2.4 1.5"/>
    <prop kind="chair" at="1.6 1.5" facing="0"/>
    <prop kind="chair" at="3.2 1.5" facing="180"/>
    <prop kind="round-table" at="2.4 -1.3"/>
    <prop kind="chair" at="1.6 -1.3" facing="0"/>
    <prop kind="chair" at="3.2 -1.3" facing="180"/>
    <prop kind="round-table" at="-2.4 -1.6"/>
    <prop kind="chair" at="-3.2 -1.6" facing="0"/>
    <prop kind="chair" at="-1.6 -1.6" facing="180"/>
    <prop kind="plant" at="3.55 2.55"/>
  </scene>
  <scene id="office">
    <building kind="block" at="0 0" size="7 5"/>
    <door kind="knock" at="1.6 -2.5"/>
    <prop kind="desk" at="-1.6 0.6" facing="90"/>
    <prop kind="office-chair" at="-1.6 1.4"/>
    <prop kind="chair" at="-1.9 -0.4" facing="90"/>
    <prop kind="chair" at="-1.1 -0.4" facing="90"/>
    <prop kind="desk" at="2.4 1.95"/>
    <prop kind="office-chair" at="2.4 1.15" facing="90"/>
    <prop kind="filing-cabinet" at="-3.1 2.1"/>
    <prop kind="board" at="0.4 2.15"/>
    <prop kind="plant" at="-3.05 -2.05"/>
  </scene>
  <scene id="ward">
    <building kind="block" at="0 0" size="9 6"/>
    <door kind="shut" at="2 -3"/>
    <prop kind="hospital-bed" at="-3 1.85"/>
    <prop kind="hospital-bed" at="0 1.85"/>
    <prop kind="hospital-bed" at="3 1.85"/>
    <prop kind="screen" at="-1.7 2" facing="0"/>
    <prop kind="drip-stand" at="-0.8 2.6"/>
    <prop kind="drip-stand" at="-3.8 2.6"/>
    <prop kind="chair" at="1.6 2.3" facing="-150"/>
    <prop kind="desk" at="-3 -1.5" facing="-90"/>
    <prop kind="office-chair" at="-3 -2.3" facing="90"/>
    <prop kind="trolley" at="3.95 -1" facing="180"/>
  </scene>
</peoplekit>
