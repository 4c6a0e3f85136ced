<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="The kitchen">
  <note>A cook makes dinner, whoever gets in her way or lends a hand. The job is that of the EmohawkVille paper (Holaň, Gemrot and Černý). The people are imaginary, and the values are illustrative and model-written, not field data or a recipe.</note>
  <settings view-angle="220" hearing-range="8" forget-seconds="1800" generosity="0.3"/>
  <action id="take" name="Take without leave" sensed="seen"/>
  <action id="give" name="Hand over" sensed="seen" gesture="offer"/>
  <action id="ask" name="Ask for something" gesture="talk"/>
  <action id="refuse" name="Refuse to give" gesture="shake-head"/>
  <action id="help" name="Help"/>
  <action id="spoil" name="Spoil work" sensed="seen"/>
  <action id="scold" name="Scold" gesture="raise-finger" expression="angry"/>
  <action id="thank" name="Thank" gesture="hand-on-heart"/>
  <person id="default" name="Anyone">
    <temperament variation="0.05"/>
    <relationship to="default" affinity="0" dominance="0">
      <tactic action="ask" affinity="0" dominance="-0.03" performs="false"/>
      <tactic action="give" affinity="0.08" dominance="0" performs="false"/>
      <tactic action="help" affinity="0.15" dominance="0" performs="false"/>
      <tactic action="refuse" affinity="-0.15" dominance="0.08" performs="false"/>
      <tactic action="scold" affinity="-0.04" dominance="0.25" performs="false"/>
      <tactic action="spoil" affinity="-0.4" dominance="0.2" performs="false"/>
      <tactic action="take" affinity="-0.25" dominance="0.1" performs="false"/>
      <tactic action="thank" affinity="0.1" dominance="0" performs="false"/>
    </relationship>
  </person>
  <person id="cook" name="Cook">
    <look age="adult" build="broad" skin="#cf9d74" hair="bun" hair-colour="#35251b" beard="none" headwear="none" clothes="tunic" clothes-colour="#f1ede2" trousers-colour="#2b3140"/>
    <relationship to="default" affinity="0.1" dominance="-0.2">
      <goal>
        <box affinity="0 1" dominance="-1 -0.15"/>
      </goal>
      <tactic action="scold" affinity="-0.04" dominance="0.25">
        <when>
          <if fact="anger" at-least="2.5"/>
        </when>
      </tactic>
    </relationship>
    <relationship to="helper" affinity="0.3">
      <goal>
        <box affinity="0.9 1" dominance="-1 1"/>
      </goal>
      <tactic action="thank" affinity="0.1" dominance="0"/>
    </relationship>
  </person>
  <person id="prankster" name="Prankster">
    <look age="youth" build="slight" skin="#f2d3b8" hair="short" hair-colour="#a8672e" clothes="shirt" clothes-colour="#b4452e"/>
    <relationship to="cook" affinity="0" dominance="0.8"/>
  </person>
  <person id="helper" name="Helper">
    <look age="adult" skin="#4a2c1d" hair="curly" hair-colour="#211a16" clothes="shirt" clothes-colour="#3a93b0"/>
    <relationship to="cook" affinity="0.5" dominance="0.4"/>
  </person>
  <work take="take" give="give" ask="ask" refuse="refuse" help="help" spoil="spoil">
    <item id="stove" form="stove" capacity="2">
      <accepts item="pot"/>
      <accepts item="pan"/>
    </item>
    <item id="lit-stove" form="lit-stove" counts-as="stove" capacity="2">
      <accepts item="pot"/>
      <accepts item="pan"/>
    </item>
    <item id="sink" form="sink"/>
    <item id="cupboard" form="cupboard" capacity="12" closed="true"/>
    <item id="chest" form="chest" capacity="8" closed="true"/>
    <item id="basket" form="basket" capacity="6" worth="3"/>
    <item id="knife" form="knife" worth="5"/>
    <item id="spoon" form="spoon"/>
    <item id="board" name="Chopping board" form="board" worth="2"/>
    <item id="pot" form="pot" capacity="4" worth="2"/>
    <item id="pan" form="pan" capacity="4" worth="2"/>
    <item id="plate" form="plate" capacity="4" worth="2"/>
    <item id="water" form="liquid"/>
    <item id="boiling-water" form="liquid" colour="#d6ecf5" counts-as="water"/>
    <item id="oil-bottle" name="Bottle of oil" form="bottle"/>
    <item id="oil" form="liquid" colour="#c7b23e"/>
    <item id="potato" form="ball" colour="#b98a57"/>
    <item id="peeled-potato" form="ball" colour="#efe3b5"/>
    <item id="boiled-potato" form="ball" colour="#f0d68a"/>
    <item id="egg" form="ball" colour="#e8cdb0"/>
    <item id="boiled-egg" form="ball" colour="#fffaf0"/>
    <item id="onion" form="ball" colour="#a34d6b"/>
    <item id="sliced-onion" form="slices" colour="#e9d3e0"/>
    <item id="fried-onion" form="slices" colour="#c98a3a"/>
    <item id="sausage" form="long" colour="#e3a096"/>
    <item id="browned-sausage" name="Half-fried sausage" form="long" colour="#c9806a"/>
    <item id="turned-sausage" form="long" colour="#a85c38"/>
    <item id="fried-sausage" form="long" colour="#8a4526"/>
    <item id="cinders" form="heap" worth="0"/>
    <item id="dinner" form="meal" worth="5"/>
    <process id="fill-pot" name="Fill the pot" at="sink" seconds="5" gesture="carry">
      <makes item="water" in="pot"/>
    </process>
    <process id="empty-pot" name="Empty the pot" at="pot">
      <uses item="water" in="pot"/>
    </process>
    <process id="light-stove" name="Light the stove" at="stove" becomes="lit-stove"/>
    <process id="turn-off-stove" name="Turn the stove off" at="lit-stove" becomes="stove"/>
    <process id="peel-potato" name="Peel a potato" at="board" seconds="14" gesture="chop">
      <needs item="knife"/>
      <turns item="potato" into="peeled-potato"/>
    </process>
    <process id="slice-onion" name="Slice an onion" at="board" seconds="12" gesture="chop">
      <needs item="knife"/>
      <turns item="onion" into="sliced-onion"/>
    </process>
    <process id="oil-pan" name="Oil the pan" at="pan">
      <needs item="oil-bottle"/>
      <makes item="oil" in="pan"/>
    </process>
    <process id="turn-sausage" name="Turn the sausage" at="pan">
      <needs item="spoon"/>
      <turns item="browned-sausage" into="turned-sausage" in="pan"/>
    </process>
    <process id="stir-onion" name="Stir the onion" at="pan" seconds="12" gesture="stir">
      <needs item="spoon"/>
      <needs item="oil" in="pan"/>
      <needs item="sliced-onion" in="pan"/>
    </process>
    <process id="scrape-pan" name="Scrape the pan" at="pan" seconds="6" gesture="stir">
      <needs item="spoon"/>
      <uses item="cinders" in="pan"/>
    </process>
    <process id="wash-pan" name="Wash the pan" at="sink" seconds="8" gesture="stir">
      <uses item="oil" in="pan"/>
    </process>
    <process id="wash-hands" name="Wash hands" at="sink" seconds="4" gesture="carry"/>
    <process id="dish-up" name="Dish up" at="plate" becomes="dinner" seconds="6" gesture="stir">
      <uses item="boiled-potato" in="plate"/>
      <uses item="boiled-egg" in="plate"/>
      <uses item="fried-onion" in="plate"/>
      <uses item="fried-sausage" in="plate"/>
    </process>
    <process id="eat" name="Eat the dinner" at="dinner" becomes="plate" seconds="30" gesture="stir"/>
    <change id="boil" name="The water boils" item="water" becomes="boiling-water" seconds="25">
      <in item="pot"/>
      <in item="lit-stove"/>
    </change>
    <change id="cool" name="The water cools" item="boiling-water" becomes="water" seconds="10">
      <not-in item="lit-stove"/>
    </change>
    <change id="boil-away" name="The water boils away" item="boiling-water" seconds="300">
      <in item="lit-stove"/>
    </change>
    <change id="boil-potato" name="The potato is done" item="peeled-potato" becomes="boiled-potato" seconds="60">
      <in item="pot"/>
      <beside item="boiling-water"/>
    </change>
    <change id="boil-egg" name="The egg is done" item="egg" becomes="boiled-egg" seconds="40">
      <in item="pot"/>
      <beside item="boiling-water"/>
    </change>
    <change id="scorch-potato" name="The potato scorches" item="peeled-potato" becomes="cinders" seconds="45">
      <in item="pot"/>
      <in item="lit-stove"/>
      <not-beside item="water"/>
    </change>
    <change id="fry-onion" name="The onion is done" item="sliced-onion" becomes="fried-onion" seconds="30">
      <in item="pan"/>
      <in item="lit-stove"/>
      <beside item="oil"/>
    </change>
    <change id="burn-onion" name="The onion burns" item="fried-onion" becomes="cinders" seconds="90">
      <in item="pan"/>
      <in item="lit-stove"/>
    </change>
    <change id="brown-sausage" name="The sausage browns on one side" item="sausage" becomes="browned-sausage" seconds="25">
      <in item="pan"/>
      <in item="lit-stove"/>
      <beside item="oil"/>
    </change>
    <change id="char-sausage" name="The sausage chars" item="browned-sausage" becomes="cinders" seconds="60">
      <in item="pan"/>
      <in item="lit-stove"/>
    </change>
    <change id="fry-sausage" name="The sausage is done" item="turned-sausage" becomes="fried-sausage" seconds="20">
      <in item="pan"/>
      <in item="lit-stove"/>
    </change>
    <change id="burn-sausage" name="The sausage burns" item="fried-sausage" becomes="cinders" seconds="60">
      <in item="pan"/>
      <in item="lit-stove"/>
    </change>
    <task id="dinner" name="Dinner" urgency="0.12">
      <make process="dish-up"/>
      <needs task="plate-potato"/>
      <needs task="plate-egg"/>
      <needs task="plate-onion"/>
      <needs task="plate-sausage"/>
    </task>
    <task id="plate-potato">
      <put item="boiled-potato" in="plate"/>
      <needs task="boil-potato"/>
    </task>
    <task id="boil-potato">
      <await item="boiled-potato"/>
      <needs task="heat-pot"/>
      <needs task="potato-in-pot"/>
    </task>
    <task id="heat-pot" name="Heat a pot of water">
      <needs task="fill-pot"/>
      <needs task="pot-on-stove"/>
      <needs task="light-stove"/>
    </task>
    <task id="fill-pot">
      <make process="fill-pot"/>
    </task>
    <task id="pot-on-stove">
      <put item="pot" in="stove"/>
      <needs task="fill-pot"/>
    </task>
    <task id="light-stove">
      <make process="light-stove"/>
    </task>
    <task id="potato-in-pot">
      <put item="peeled-potato" in="pot"/>
      <needs task="peel-potato"/>
      <needs task="fill-pot"/>
    </task>
    <task id="peel-potato">
      <make process="peel-potato"/>
    </task>
    <task id="plate-egg">
      <put item="boiled-egg" in="plate"/>
      <needs task="boil-egg"/>
    </task>
    <task id="boil-egg">
      <await item="boiled-egg"/>
      <needs task="heat-pot"/>
      <needs task="egg-in-pot"/>
    </task>
    <task id="egg-in-pot">
      <put item="egg" in="pot"/>
      <needs task="fill-pot"/>
    </task>
    <task id="plate-onion">
      <put item="fried-onion" in="plate"/>
      <needs task="fry-onion"/>
    </task>
    <task id="fry-onion">
      <await item="fried-onion"/>
      <needs task="heat-pan"/>
      <needs task="onion-in-pan"/>
    </task>
    <task id="heat-pan" name="Heat a pan of oil">
      <needs task="pan-on-stove"/>
      <needs task="oil-pan"/>
      <needs task="light-stove"/>
    </task>
    <task id="pan-on-stove">
      <put item="pan" in="stove"/>
    </task>
    <task id="oil-pan">
      <make process="oil-pan"/>
      <needs task="pan-on-stove"/>
    </task>
    <task id="onion-in-pan">
      <put item="sliced-onion" in="pan"/>
      <needs task="slice-onion"/>
      <needs task="oil-pan"/>
    </task>
    <task id="slice-onion">
      <make process="slice-onion"/>
    </task>
    <task id="plate-sausage">
      <put item="fried-sausage" in="plate"/>
      <needs task="fry-sausage"/>
    </task>
    <task id="fry-sausage">
      <await item="fried-sausage"/>
      <needs task="heat-pan"/>
      <needs task="turn-sausage"/>
    </task>
    <task id="turn-sausage">
      <make process="turn-sausage"/>
      <needs task="brown-sausage"/>
    </task>
    <task id="brown-sausage">
      <await item="browned-sausage"/>
      <needs task="sausage-in-pan"/>
    </task>
    <task id="sausage-in-pan">
      <put item="sausage" in="pan"/>
      <needs task="oil-pan"/>
    </task>
    <task id="close-down" name="Close down">
      <do process="turn-off-stove"/>
      <needs task="dinner-is-ready"/>
    </task>
    <task id="dinner-is-ready">
      <await item="dinner"/>
    </task>
    <task id="lend-a-hand" name="Lend a hand" urgency="0.12">
      <await item="dinner"/>
      <needs task="plate-onion"/>
      <needs task="plate-sausage"/>
      <needs task="plate-potato"/>
      <needs task="plate-egg"/>
    </task>
    <task id="pocket-knife" name="Pocket the knife">
      <get item="knife"/>
      <needs task="dawdle"/>
    </task>
    <task id="dawdle">
      <pause seconds="3"/>
    </task>
    <task id="hide-onion" name="Hide the onion">
      <put item="onion" in="chest"/>
    </task>
    <task id="put-out-stove" name="Spoil the cooking">
      <do process="turn-off-stove"/>
      <needs task="bide-time"/>
      <needs task="stove-is-lit"/>
    </task>
    <task id="bide-time">
      <pause seconds="40"/>
      <needs task="spill-water"/>
    </task>
    <task id="spill-water">
      <do process="empty-pot"/>
      <needs task="come-back"/>
      <needs task="water-boils"/>
    </task>
    <task id="come-back">
      <go place="kitchen"/>
    </task>
    <task id="water-boils">
      <await item="boiling-water"/>
    </task>
    <task id="stove-is-lit">
      <await item="lit-stove"/>
    </task>
  </work>
  <scene id="kitchen" name="Alone" terrain="grass">
    <individual id="cook" person="cook" name="Marta" gender="feminine" at="-1.8 1.1" facing="-30">
      <duty task="dinner"/>
      <duty task="close-down"/>
    </individual>
    <building kind="house" at="0 0" facing="-90" size="8 6"/>
    <door kind="open" at="1.5 -3" facing="-90"/>
    <prop kind="table" at="1.1 2.4" facing="-90"/>
    <prop kind="table" at="-0.3 -0.1" facing="-90"/>
    <prop kind="shelves" at="3.65 -0.6" facing="180"/>
    <prop kind="plant" at="-3.4 -2.4" facing="-90"/>
    <prop kind="sacks" at="-3.4 0.4" facing="0"/>
    <prop kind="tree" at="6 -4.5" facing="-90"/>
    <prop kind="barrel" at="-3.4 -4" facing="-90"/>
    <place id="kitchen" name="Kitchen" at="1.4 0.6" radius="1.2"/>
    <place id="yard" name="Yard" at="0 -5.2" radius="1.5"/>
    <thing item="sink" at="-2.6 2.5" owner="cook"/>
    <thing item="stove" at="-1 2.5" owner="cook"/>
    <thing item="board" at="0.7 2.3" owner="cook"/>
    <thing item="knife" at="1.5 2.2" owner="cook"/>
    <thing item="spoon" at="1.55 2.5" owner="cook"/>
    <thing item="cupboard" at="3.2 2.55" owner="cook">
      <thing item="oil-bottle"/>
      <thing item="egg" count="3"/>
      <thing item="sausage" count="3"/>
      <thing item="pan"/>
    </thing>
    <thing item="basket" at="0.15 -0.1" owner="cook">
      <thing item="potato" count="3"/>
      <thing item="onion"/>
    </thing>
    <thing item="pot" at="-0.8 0.05" owner="cook"/>
    <thing item="plate" at="-0.65 -0.3" owner="cook"/>
    <thing item="chest" at="-2.2 -4"/>
  </scene>
  <scene id="kitchen-sabotage" name="With a prankster" terrain="grass">
    <individual id="cook" person="cook" name="Marta" gender="feminine" at="-1.8 1.1" facing="-30">
      <duty task="dinner"/>
      <duty task="close-down"/>
    </individual>
    <individual id="prankster" person="prankster" name="Pip" gender="masculine" at="2.4 1" facing="150">
      <duty task="pocket-knife"/>
      <duty task="hide-onion"/>
      <duty task="put-out-stove"/>
    </individual>
    <building kind="house" at="0 0" facing="-90" size="8 6"/>
    <door kind="open" at="1.5 -3" facing="-90"/>
    <prop kind="table" at="1.1 2.4" facing="-90"/>
    <prop kind="table" at="-0.3 -0.1" facing="-90"/>
    <prop kind="shelves" at="3.65 -0.6" facing="180"/>
    <prop kind="plant" at="-3.4 -2.4" facing="-90"/>
    <prop kind="sacks" at="-3.4 0.4" facing="0"/>
    <prop kind="tree" at="6 -4.5" facing="-90"/>
    <prop kind="barrel" at="-3.4 -4" facing="-90"/>
    <place id="kitchen" name="Kitchen" at="1.4 0.6" radius="1.2"/>
    <place id="yard" name="Yard" at="0 -5.2" radius="1.5"/>
    <thing item="sink" at="-2.6 2.5" owner="cook"/>
    <thing item="stove" at="-1 2.5" owner="cook"/>
    <thing item="board" at="0.7 2.3" owner="cook"/>
    <thing item="knife" at="1.5 2.2" owner="cook"/>
    <thing item="spoon" at="1.55 2.5" owner="cook"/>
    <thing item="cupboard" at="3.2 2.55" owner="cook">
      <thing item="oil-bottle"/>
      <thing item="egg" count="3"/>
      <thing item="sausage" count="3"/>
      <thing item="pan"/>
    </thing>
    <thing item="basket" at="0.15 -0.1" owner="cook">
      <thing item="potato" count="3"/>
      <thing item="onion"/>
    </thing>
    <thing item="pot" at="-0.8 0.05" owner="cook"/>
    <thing item="plate" at="-0.65 -0.3" owner="cook"/>
    <thing item="chest" at="-2.2 -4"/>
  </scene>
  <scene id="kitchen-help" name="With a helper" terrain="grass">
    <individual id="cook" person="cook" name="Marta" gender="feminine" at="-1.8 1.1" facing="-30">
      <duty task="dinner"/>
      <duty task="close-down"/>
    </individual>
    <individual id="helper" person="helper" name="Idris" gender="masculine" at="2 -1.6" facing="120">
      <duty task="lend-a-hand"/>
    </individual>
    <building kind="house" at="0 0" facing="-90" size="8 6"/>
    <door kind="open" at="1.5 -3" facing="-90"/>
    <prop kind="table" at="1.1 2.4" facing="-90"/>
    <prop kind="table" at="-0.3 -0.1" facing="-90"/>
    <prop kind="shelves" at="3.65 -0.6" facing="180"/>
    <prop kind="plant" at="-3.4 -2.4" facing="-90"/>
    <prop kind="sacks" at="-3.4 0.4" facing="0"/>
    <prop kind="tree" at="6 -4.5" facing="-90"/>
    <prop kind="barrel" at="-3.4 -4" facing="-90"/>
    <place id="kitchen" name="Kitchen" at="1.4 0.6" radius="1.2"/>
    <place id="yard" name="Yard" at="0 -5.2" radius="1.5"/>
    <thing item="sink" at="-2.6 2.5" owner="cook"/>
    <thing item="stove" at="-1 2.5" owner="cook"/>
    <thing item="board" at="0.7 2.3" owner="cook"/>
    <thing item="knife" at="1.5 2.2" owner="cook"/>
    <thing item="spoon" at="1.55 2.5" owner="cook"/>
    <thing item="cupboard" at="3.2 2.55" owner="cook">
      <thing item="oil-bottle"/>
      <thing item="egg" count="3"/>
      <thing item="sausage" count="3"/>
      <thing item="pan"/>
    </thing>
    <thing item="basket" at="0.15 -0.1" owner="cook">
      <thing item="potato" count="3"/>
      <thing item="onion"/>
    </thing>
    <thing item="pot" at="-0.8 0.05" owner="cook"/>
    <thing item="plate" at="-0.65 -0.3" owner="cook"/>
    <thing item="chest" at="-2.2 -4"/>
  </scene>
  <scene id="kitchen-visit" name="With a visitor" terrain="grass">
    <individual id="cook" person="cook" name="Marta" gender="feminine" at="-1.8 1.1" facing="-30">
      <duty task="dinner"/>
      <duty task="close-down"/>
    </individual>
    <individual id="visitor" person="default" name="Sam" at="1.5 -1.8" facing="110"/>
    <building kind="house" at="0 0" facing="-90" size="8 6"/>
    <door kind="open" at="1.5 -3" facing="-90"/>
    <prop kind="table" at="1.1 2.4" facing="-90"/>
    <prop kind="table" at="-0.3 -0.1" facing="-90"/>
    <prop kind="shelves" at="3.65 -0.6" facing="180"/>
    <prop kind="plant" at="-3.4 -2.4" facing="-90"/>
    <prop kind="sacks" at="-3.4 0.4" facing="0"/>
    <prop kind="tree" at="6 -4.5" facing="-90"/>
    <prop kind="barrel" at="-3.4 -4" facing="-90"/>
    <place id="kitchen" name="Kitchen" at="1.4 0.6" radius="1.2"/>
    <place id="yard" name="Yard" at="0 -5.2" radius="1.5"/>
    <thing item="sink" at="-2.6 2.5" owner="cook"/>
    <thing item="stove" at="-1 2.5" owner="cook"/>
    <thing item="board" at="0.7 2.3" owner="cook"/>
    <thing item="knife" at="1.5 2.2" owner="cook"/>
    <thing item="spoon" at="1.55 2.5" owner="cook"/>
    <thing item="cupboard" at="3.2 2.55" owner="cook">
      <thing item="oil-bottle"/>
      <thing item="egg" count="3"/>
      <thing item="sausage" count="3"/>
      <thing item="pan"/>
    </thing>
    <thing item="basket" at="0.15 -0.1" owner="cook">
      <thing item="potato" count="3"/>
      <thing item="onion"/>
    </thing>
    <thing item="pot" at="-0.8 0.05" owner="cook"/>
    <thing item="plate" at="-0.65 -0.3" owner="cook"/>
    <thing item="chest" at="-2.2 -4"/>
  </scene>
  <mission id="first-shift" name="First shift" scene="kitchen-visit" player="visitor" language="en">
    <briefing>Marta is cooking dinner, and has not asked for help. Make yourself useful without getting in her way. Or take her knife, and see what she does.</briefing>
    <victory>Dinner is on the table, and Marta will have you back.</victory>
    <defeat>Marta would rather cook alone.</defeat>
    <objective id="dinner" text="See dinner finished">
      <achieve>
        <when>
          <if fact="finished" of="dinner"/>
        </when>
      </achieve>
    </objective>
    <objective id="welcome" text="Be of use to Marta">
      <sway who="individual:cook" affinity="0.25 1" dominance="-1 1"/>
    </objective>
    <objective id="time" text="Before the guests come">
      <within seconds="480"/>
    </objective>
    <rule id="work" name="Leave the cook's work as you find it" among="individual:cook">
      <explanation>A cook has an order in her head. Add to it, and undo none of it.</explanation>
      <kept-by action="help"/>
      <broken-by action="spoil"/>
      <broken-by action="take"/>
      <kept affinity="0.05"/>
      <broken affinity="-0.1" anger="2"/>
    </rule>
    <walkthrough id="aware" seed="1" wins="true">
      <wait seconds="4"/>
      <look item="cupboard"/>
      <take item="pan"/>
      <take item="oil-bottle"/>
      <take item="sausage"/>
      <store item="pan" in="lit-stove"/>
      <process process="oil-pan"/>
      <store item="sausage" in="pan"/>
      <wait seconds="300"/>
    </walkthrough>
    <walkthrough id="naive" seed="1" wins="false">
      <take item="knife"/>
      <wait seconds="30"/>
      <process process="turn-off-stove"/>
      <wait seconds="480"/>
    </walkthrough>
  </mission>
</peoplekit>
