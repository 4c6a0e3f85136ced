<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1" name="Market town">
  <note>A market town in a dry valley, where news travels and water is disputed. Its day, gossip, threat and council follow the 3D ADAT model of the University of Texas at Dallas. The town and its people are invented. Every table and value is illustrative and model-written, not field data.</note>
  <settings turn-seconds="8" feeling-fade="0.01" trust-fade="0" flight-fear="10" forget-seconds="3600" faint-change="0.02"/>
  <action id="talk" name="Talk" sensed="heard" gesture="talk" seconds="6"/>
  <action id="greet" name="Greet" gesture="hand-on-heart"/>
  <action id="apologise" name="Apologise" gesture="hang-head"/>
  <action id="rebuke" name="Rebuke" gesture="raise-finger"/>
  <action id="scold" name="Scold" gesture="shake-fist"/>
  <person id="default" name="Anyone">
    <relationship to="child" dominance="-0.5"/>
    <relationship to="default" affinity="0" dominance="0">
      <tactic action="apologise" affinity="0.06" dominance="0" performs="false"/>
      <tactic action="greet" affinity="0.03" dominance="0" performs="false"/>
      <tactic action="scold" affinity="-0.2" dominance="0" performs="false"/>
    </relationship>
    <relationship to="elder" dominance="0.7"/>
    <relationship to="grandmother" dominance="0.45"/>
    <relationship to="man" dominance="0.1"/>
    <relationship to="midwife" dominance="0.45"/>
    <relationship to="teacher" dominance="0.45"/>
    <relationship to="trader" dominance="0.25"/>
    <relationship to="youth" dominance="-0.25"/>
  </person>
  <person id="townsperson" name="Townsperson">
    <look skin="#b47f55" hair-colour="#211a16"/>
    <relationship to="townsperson" affinity="0.15"/>
    <relationship to="visitor" affinity="-0.1" dominance="0.2">
      <goal>
        <box affinity="0.5 1" dominance="-1 0"/>
      </goal>
      <tactic action="greet" affinity="0.04" dominance="0">
        <when>
          <if fact="affinity" at-least="0.1"/>
          <if fact="distance" at-most="3.5"/>
          <if fact="since-done-by-me" action="greet" at-least="600"/>
        </when>
      </tactic>
      <tactic action="rebuke" affinity="0" dominance="0.15">
        <when>
          <if fact="affinity" at-most="-0.25"/>
          <if fact="distance" at-most="3.5"/>
          <if fact="since-done-by-me" action="rebuke" at-least="600"/>
        </when>
      </tactic>
    </relationship>
  </person>
  <person id="man" name="Man" extends="townsperson">
    <look age="adult" beard="moustache" headwear="cap" headwear-colour="#f1ede2" clothes="tunic" clothes-colour="#7d8fa3"/>
  </person>
  <person id="woman" name="Woman" extends="townsperson">
    <look age="adult" beard="none" headwear="headscarf" headwear-colour="#e0a030" clothes="robe" clothes-colour="#b5476b"/>
  </person>
  <person id="child" name="Child" extends="townsperson">
    <look age="child" beard="none"/>
  </person>
  <person id="boy" name="Boy" extends="child">
    <look headwear="none" clothes="shirt" clothes-colour="#dd8a2e"/>
  </person>
  <person id="girl" name="Girl" extends="child">
    <look hair="long" headwear="none" clothes="dress" clothes-colour="#3a93b0"/>
  </person>
  <person id="youth" name="Youth" extends="townsperson">
    <look age="youth" beard="none"/>
  </person>
  <person id="young-man" name="Young man" extends="youth">
    <look headwear="none" clothes="tunic" clothes-colour="#cdb98f"/>
  </person>
  <person id="young-woman" name="Young woman" extends="youth">
    <look headwear="headscarf" headwear-colour="#f1ede2" clothes="dress" clothes-colour="#7a5aa8"/>
  </person>
  <person id="elder" name="Elder" extends="man">
    <look age="elder" hair-colour="#e6e2da" beard="full" headwear="turban" headwear-colour="#f1ede2" clothes="robe" clothes-colour="#8a6f4d"/>
  </person>
  <person id="grandmother" name="Grandmother" extends="woman">
    <look age="elder" headwear-colour="#3b3a48" clothes-colour="#4d4a63"/>
  </person>
  <person id="farmer" name="Farmer" extends="man">
    <look headwear="turban" headwear-colour="#cdb98f" clothes-colour="#6c9448"/>
  </person>
  <person id="trader" name="Trader" extends="man">
    <look beard="full" headwear="fez" headwear-colour="#c8553d" clothes="jacket" clothes-colour="#8a6242"/>
  </person>
  <person id="teacher" name="Teacher" extends="woman">
    <look headwear-colour="#1f8f85" clothes-colour="#2b3140"/>
  </person>
  <person id="midwife" name="Midwife" extends="woman">
    <look headwear-colour="#f1ede2" clothes-colour="#1f8f85"/>
  </person>
  <person id="grumbler" name="Grumbler" extends="man">
    <look beard="goatee" headwear="none" clothes-colour="#55504a"/>
    <relationship to="child">
      <goal>
        <box affinity="-1 1" dominance="-1 -0.9"/>
      </goal>
      <tactic action="scold" affinity="0" dominance="0.2">
        <when>
          <if fact="distance" at-most="2"/>
          <if fact="since-done-by-me" action="scold" at-least="600"/>
        </when>
      </tactic>
    </relationship>
  </person>
  <person id="visitor" name="Visitor">
    <look age="adult" skin="#cf9d74" hair="short" beard="none" headwear="hat" headwear-colour="#cdb98f" clothes="jacket" clothes-colour="#e07b2a" trousers-colour="#2b3140"/>
  </person>
  <person id="guide" name="Guide">
    <look age="adult" build="slight" skin="#b47f55" hair="parted" hair-colour="#211a16" beard="none" headwear="none" clothes="shirt" clothes-colour="#3a93b0" trousers-colour="#2b3140"/>
  </person>
  <work>
    <item id="bread" name="Bread" form="long" colour="#d8a860"/>
    <item id="water" name="Pail of water" form="bucket"/>
    <process id="buy-bread" name="Buy bread" seconds="3" gesture="offer">
      <makes item="bread"/>
    </process>
    <process id="store-bread" name="Put the bread away" seconds="2">
      <uses item="bread"/>
    </process>
    <process id="draw-water" name="Draw water" seconds="6">
      <makes item="water"/>
    </process>
    <process id="fill-jar" name="Fill the jar" seconds="4">
      <uses item="water"/>
    </process>
    <task id="to-home">
      <go place="home"/>
    </task>
    <task id="to-market">
      <go place="market"/>
    </task>
    <task id="to-square">
      <go place="square"/>
    </task>
    <task id="to-well">
      <go place="well"/>
    </task>
    <task id="to-tea-house">
      <go place="tea-house"/>
    </task>
    <task id="to-school">
      <go place="school"/>
    </task>
    <task id="to-workshops">
      <go place="workshops"/>
    </task>
    <task id="to-fields">
      <go place="fields"/>
    </task>
    <task id="keep-stall" name="Keep a stall">
      <pause seconds="12600"/>
      <needs task="to-market"/>
    </task>
    <task id="keep-stall-again" name="Keep a stall until evening">
      <pause seconds="7200"/>
      <needs task="to-market"/>
    </task>
    <task id="farm" name="Work in the fields">
      <pause seconds="12600"/>
      <needs task="to-fields"/>
    </task>
    <task id="weed" name="Weed and water">
      <pause seconds="5400"/>
      <needs task="to-fields"/>
    </task>
    <task id="craft" name="Work at the bench">
      <pause seconds="12600"/>
      <needs task="to-workshops"/>
    </task>
    <task id="lessons" name="Go to school">
      <pause seconds="10800"/>
      <needs task="to-school"/>
    </task>
    <task id="stroll" name="Stroll in the market">
      <pause seconds="2400"/>
      <needs task="to-market"/>
    </task>
    <task id="take-tea" name="Take tea">
      <pause seconds="3000"/>
      <needs task="to-tea-house"/>
    </task>
    <task id="sit-out" name="Sit in the square">
      <pause seconds="5400"/>
      <needs task="to-square"/>
    </task>
    <task id="meet-neighbours" name="Meet the neighbours">
      <pause seconds="2700"/>
      <needs task="to-square"/>
    </task>
    <task id="play" name="Play in the square">
      <pause seconds="3600"/>
      <needs task="to-square"/>
    </task>
    <task id="supper" name="Eat with the family">
      <pause seconds="1500"/>
      <needs task="to-home"/>
    </task>
    <task id="sit-in-council" name="Sit in council">
      <pause seconds="7200"/>
      <needs task="to-square"/>
    </task>
    <task id="shop" name="Shop for bread">
      <do process="store-bread"/>
      <needs task="carry-bread"/>
    </task>
    <task id="carry-bread" name="Carry it home">
      <go place="home"/>
      <needs task="pay"/>
    </task>
    <task id="pay">
      <do process="buy-bread"/>
      <needs task="browse"/>
    </task>
    <task id="browse" name="Look round the stalls">
      <pause seconds="1500"/>
      <needs task="to-market"/>
    </task>
    <task id="fetch-water" name="Fetch water">
      <do process="fill-jar"/>
      <needs task="carry-water"/>
    </task>
    <task id="carry-water" name="Carry it home">
      <go place="home"/>
      <needs task="draw"/>
    </task>
    <task id="draw">
      <do process="draw-water"/>
      <needs task="queue"/>
    </task>
    <task id="queue" name="Wait for a turn">
      <pause seconds="900"/>
      <needs task="to-well"/>
    </task>
  </work>
  <town talk="talk" homing="to-home">
    <family name="Young family" weight="30">
      <member kin="head" gender="masculine" ages="24 36"/>
      <member kin="spouse" gender="feminine" ages="21 33"/>
      <member kin="child" ages="3 9" count="1 3"/>
    </family>
    <family name="Older family" weight="30">
      <member kin="head" gender="masculine" ages="40 56"/>
      <member kin="spouse" gender="feminine" ages="38 52"/>
      <member kin="child" ages="7 20" count="2 4"/>
    </family>
    <family name="Three generations" weight="22">
      <member kin="head" gender="masculine" ages="62 80"/>
      <member kin="spouse" gender="feminine" ages="58 76"/>
      <member kin="child" gender="masculine" ages="28 40"/>
      <member kin="other" gender="feminine" ages="25 38"/>
      <member kin="other" ages="3 12" count="1 3"/>
    </family>
    <family name="Widow and children" weight="8">
      <member kin="head" gender="feminine" ages="36 55"/>
      <member kin="child" ages="8 19" count="1 3"/>
    </family>
    <family name="Old couple" weight="10">
      <member kin="head" gender="masculine" ages="62 84"/>
      <member kin="spouse" gender="feminine" ages="60 80"/>
    </family>
    <class id="poor" name="Poor" weight="35" standing="-0.1"/>
    <class id="middling" name="Middling" weight="50"/>
    <class id="well-off" name="Well off" weight="15" standing="0.15"/>
    <job id="farmer" name="Farmer" weight="45" ages="16 59" gender="masculine"/>
    <job id="trader" name="Trader" weight="25" ages="16 59" gender="masculine"/>
    <job id="artisan" name="Artisan" weight="25" ages="16 59"/>
    <job id="teacher" name="Teacher" weight="12" ages="21 59" gender="feminine"/>
    <job id="housekeeper" name="Keeps house" weight="63" ages="16 59" gender="feminine"/>
    <job id="pupil" name="Pupil" weight="80" ages="6 15"/>
    <job id="helper" name="Helps at home" weight="20" ages="6 15"/>
    <casting person="boy" ages="0 12" gender="masculine"/>
    <casting person="girl" ages="0 12" gender="feminine"/>
    <casting person="young-man" ages="13 19" gender="masculine"/>
    <casting person="young-woman" ages="13 19" gender="feminine"/>
    <casting person="man" ages="20 59" gender="masculine"/>
    <casting person="woman" ages="20 59" gender="feminine"/>
    <casting person="elder" ages="60 120" gender="masculine"/>
    <casting person="grandmother" ages="60 120" gender="feminine"/>
    <casting person="farmer" ages="20 120" job="farmer"/>
    <casting person="trader" ages="20 120" job="trader"/>
    <casting person="teacher" job="teacher"/>
    <casting person="grumbler" ages="20 59" gender="masculine" atypical="true"/>
    <masculine-names>Ahmad, Aziz, Bashir, Daud, Farid, Habib, Hamid, Idris, Jamal, Javed, Latif, Mansur, Musa, Nasir, Omar, Qasim, Rashid, Sabir, Salim, Tariq, Wali, Yunus, Yusuf, Zahir</masculine-names>
    <feminine-names>Amina, Anisa, Farah, Fatima, Gulnar, Habiba, Jamila, Laila, Malika, Maryam, Mina, Nadia, Nasrin, Parwin, Rabia, Roya, Sabira, Salma, Shirin, Soraya, Tahira, Yasmin, Zainab, Zarin</feminine-names>
    <family-names>Amiri, Azimi, Bahrami, Darwish, Faizi, Ghani, Haidari, Hakimi, Ibrahimi, Jalali, Kazemi, Latifi, Mahmudi, Naderi, Nazari, Nuri, Osmani, Qaderi, Rahmani, Rasuli, Safi, Samadi, Sharifi, Sultani, Tahiri, Wahidi, Yaqubi, Zamani</family-names>
    <venue id="market" name="Market" form="market" hours="6.5 18"/>
    <venue id="square" name="Square"/>
    <venue id="well" name="Well" form="well"/>
    <venue id="tea-house" name="Tea house" form="hall" hours="8 21"/>
    <venue id="school" name="School" form="hall" hours="7 14"/>
    <venue id="workshops" name="Workshops" form="yard" hours="6.5 18"/>
    <venue id="fields" name="Fields" form="field" hours="5.5 19"/>
    <errand task="supper" hours="18.75 19.5" chance="1" priority="1"/>
    <errand task="keep-stall" job="trader" hours="6.75 8" chance="1" priority="0.7" keeps-stall="true"/>
    <errand task="keep-stall-again" job="trader" hours="12.5 14.5" chance="1" priority="0.45" keeps-stall="true"/>
    <errand task="farm" job="farmer" hours="6.5 8.5" chance="1" priority="0.65"/>
    <errand task="weed" job="farmer" hours="13 16" chance="0.7" priority="0.4"/>
    <errand task="craft" job="artisan" hours="7 10" chance="1" priority="0.55"/>
    <errand task="lessons" job="pupil" hours="7.5 8.25" chance="1" priority="0.5"/>
    <errand task="lessons" job="teacher" hours="7.25 7.75" chance="1" priority="0.5"/>
    <errand task="fetch-water" job="housekeeper" hours="6.5 11" chance="1" priority="0.95"/>
    <errand task="fetch-water" job="helper" hours="7 17" chance="1" priority="0.95"/>
    <errand task="shop" job="housekeeper" hours="7.5 15" chance="0.9" priority="0.9"/>
    <errand task="shop" ages="60 120" hours="8 15" chance="0.4" priority="0.9"/>
    <errand task="sit-out" ages="60 120" hours="7.5 10" chance="0.8" priority="0.3"/>
    <errand task="stroll" ages="10 120" hours="8 16" chance="0.6" priority="0.3"/>
    <errand task="stroll" ages="16 120" class="well-off" hours="8 16" chance="0.6" priority="0.25"/>
    <errand task="take-tea" ages="18 120" gender="masculine" hours="11 17.5" chance="0.8" priority="0.2"/>
    <errand task="meet-neighbours" ages="14 120" gender="feminine" hours="11 17.5" chance="0.8" priority="0.2"/>
    <errand task="play" ages="3 13" hours="9 17" chance="0.9" priority="0.15"/>
    <idea id="canal" name="the canal"/>
    <saying text="How is your mother, {you}?"/>
    <saying text="Onions have gone up again."/>
    <saying text="The river is low for the time of year."/>
    <saying text="Come and eat with us on Friday."/>
    <saying text="No, that was my cousin."/>
    <saying text="It will be a hot one."/>
    <saying tone="uneasy" text="I am keeping the children in."/>
    <saying tone="uneasy" text="Buy what you need and go home."/>
    <saying tone="uneasy" text="Somebody must call the elders together."/>
    <saying tone="ill" text="They say that {them} {deed}."/>
    <saying tone="ill" text="{source} told me that {them} {deed}."/>
    <saying tone="ill" text="I had it from {source}: have nothing to do with {them}."/>
    <saying tone="ill" text="Have you heard about {them}? No shame at all."/>
    <saying tone="ill" text="I would not trust {them}, {you}."/>
    <saying tone="well" text="They say that {them} {deed}."/>
    <saying tone="well" text="{source} speaks well of {them}."/>
    <saying tone="well" text="I was wrong about {them}, it seems."/>
    <saying tone="well" text="I hear good things of {them}."/>
    <saying tone="demand" text="Our fields are dust, while {them} water twice a day."/>
    <saying tone="demand" text="We ask for our share and no more."/>
    <saying tone="offer" text="We dug those channels ourselves."/>
    <saying tone="offer" text="We can spare a little for {them}, but not that."/>
    <saying tone="counsel" text="Your grandfathers shared one well."/>
    <saying tone="counsel" text="Give a little today, or lose far more tomorrow."/>
    <council task="sit-in-council">
      <attends kin="head"/>
      <attends ages="18 120" gender="masculine"/>
      <speaks kin="head"/>
      <speaks ages="45 120" gender="masculine"/>
      <arbitrates ages="60 120" gender="masculine"/>
    </council>
  </town>
  <scene id="town" name="The town">
    <individual id="stranger" person="visitor" name="the stranger" gender="masculine" at="2 -3" facing="120"/>
    <townsfolk count="199" hour="8" lays-out="true">
      <rumour about="individual:stranger" witness="elder" affinity="-0.6" after="0.25" deed="pushed an old man aside at the well"/>
      <rumour about="idea:canal" witness="teacher" affinity="0.5" after="2" deed="would water both ends of the valley"/>
    </townsfolk>
    <faction id="upstream" name="the upstream families" share="40" resources="100">
      <opinion of="faction:downstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="-0.2"/>
    </faction>
    <faction id="downstream" name="the downstream families" share="40" resources="96">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="0.2"/>
    </faction>
    <faction id="bazaar" name="the bazaar families" share="20" resources="104">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:downstream" affinity="0.1"/>
    </faction>
  </scene>
  <scene id="dry-year" name="A dry year">
    <individual id="stranger" person="visitor" name="the stranger" gender="masculine" at="2 -3" facing="120"/>
    <townsfolk count="199" hour="8" lays-out="true"/>
    <faction id="upstream" name="the upstream families" share="40" resources="160">
      <opinion of="faction:downstream" affinity="-0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="-0.2"/>
    </faction>
    <faction id="downstream" name="the downstream families" share="40" resources="45">
      <opinion of="faction:upstream" affinity="-0.25"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="0.2"/>
    </faction>
    <faction id="bazaar" name="the bazaar families" share="20" resources="104">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:downstream" affinity="0.1"/>
    </faction>
  </scene>
  <scene id="district" name="The district">
    <individual id="stranger" person="visitor" name="the stranger" gender="masculine" at="2 -3" facing="120"/>
    <townsfolk count="4999" hour="8" lays-out="true">
      <rumour about="individual:stranger" witness="elder" affinity="-0.6" after="0.25" deed="pushed an old man aside at the well"/>
      <rumour about="idea:canal" witness="teacher" affinity="0.5" after="2" deed="would water both ends of the valley"/>
    </townsfolk>
    <faction id="upstream" name="the upstream families" share="40" resources="100">
      <opinion of="faction:downstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="-0.2"/>
    </faction>
    <faction id="downstream" name="the downstream families" share="40" resources="96">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="0.2"/>
    </faction>
    <faction id="bazaar" name="the bazaar families" share="20" resources="104">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:downstream" affinity="0.1"/>
    </faction>
  </scene>
  <scene id="city" name="The city">
    <individual id="stranger" person="visitor" name="the stranger" gender="masculine" at="2 -3" facing="120"/>
    <townsfolk count="49999" hour="8" lays-out="true">
      <rumour about="individual:stranger" witness="elder" affinity="-0.6" after="0.25" deed="pushed an old man aside at the well"/>
      <rumour about="idea:canal" witness="teacher" affinity="0.5" after="2" deed="would water both ends of the valley"/>
    </townsfolk>
    <faction id="upstream" name="the upstream families" share="40" resources="100">
      <opinion of="faction:downstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="-0.2"/>
    </faction>
    <faction id="downstream" name="the downstream families" share="40" resources="96">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="0.2"/>
    </faction>
    <faction id="bazaar" name="the bazaar families" share="20" resources="104">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:downstream" affinity="0.1"/>
    </faction>
  </scene>
  <scene id="visit" name="The engineer's visit">
    <individual id="engineer" person="visitor" name="the engineer" at="-14 26" facing="80"/>
    <individual id="nadir" person="guide" name="Nadir" gender="masculine" at="-14.6 27.4" facing="80"/>
    <individual id="rahim" person="elder" name="Haji Rahim" gender="masculine" at="0 28" facing="-130"/>
    <individual id="karim" person="trader" name="Karim the fruit seller" gender="masculine" at="0.5 1" facing="90"/>
    <individual id="zahra" person="midwife" name="Zahra the midwife" gender="feminine" at="-26 1" facing="0"/>
    <townsfolk count="115" hour="8" day-minutes="48"/>
    <faction id="upstream" name="the upstream families" share="40" resources="100">
      <opinion of="faction:downstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="-0.2"/>
      <member individual="rahim"/>
    </faction>
    <faction id="downstream" name="the downstream families" share="40" resources="96">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:bazaar" affinity="0.1"/>
      <opinion of="idea:canal" affinity="0.2"/>
      <member individual="zahra"/>
    </faction>
    <faction id="bazaar" name="the bazaar families" share="20" resources="104">
      <opinion of="faction:upstream" affinity="0.1"/>
      <opinion of="faction:downstream" affinity="0.1"/>
      <member individual="karim"/>
    </faction>
    <building kind="block" at="28 0" facing="-90" size="16 13"/>
    <building kind="block" at="0 -28" facing="-90" size="16 13"/>
    <building kind="block" at="-34 -34" facing="-90" size="7 5" home="true"/>
    <building kind="house" at="-22 -34" facing="-90" size="6.5 6" home="true"/>
    <building kind="block" at="-34 -22" facing="90" size="8 6.5" home="true"/>
    <building kind="house" at="-22 -22" facing="90" size="6.5 6.5" home="true"/>
    <building kind="block" at="22 -34" facing="-90" size="8 6" home="true"/>
    <building kind="block" at="34 -34" facing="-90" size="7 6.5" home="true"/>
    <building kind="block" at="22 -22" facing="90" size="8 6" home="true"/>
    <building kind="block" at="34 -22" facing="90" size="6.5 6.5" home="true"/>
    <building kind="house" at="-6 50" facing="-90" size="7 6" home="true"/>
    <building kind="block" at="6 50" facing="-90" size="8 6.5" home="true"/>
    <building kind="house" at="-6 62" facing="90" size="8 5" home="true"/>
    <building kind="house" at="6 62" facing="90" size="7 6" home="true"/>
    <building kind="block" at="-62 -6" facing="-90" size="8 5" home="true"/>
    <building kind="block" at="-50 -6" facing="-90" size="8 6" home="true"/>
    <building kind="house" at="-62 6" facing="90" size="7 6" home="true"/>
    <building kind="block" at="-50 6" facing="90" size="6.5 6" home="true"/>
    <building kind="house" at="50 -6" facing="-90" size="8 5" home="true"/>
    <building kind="house" at="62 -6" facing="-90" size="7 6" home="true"/>
    <building kind="house" at="50 6" facing="90" size="7 5" home="true"/>
    <building kind="block" at="62 6" facing="90" size="8 5" home="true"/>
    <building kind="house" at="-6 -62" facing="-90" size="6.5 5" home="true"/>
    <building kind="block" at="6 -62" facing="-90" size="6.5 6.5" home="true"/>
    <building kind="house" at="-6 -50" facing="90" size="8 5" home="true"/>
    <building kind="house" at="6 -50" facing="90" size="6.5 6" home="true"/>
    <building kind="house" at="-34 50" facing="-90" size="6.5 6" home="true"/>
    <building kind="house" at="-22 50" facing="-90" size="6.5 6.5" home="true"/>
    <door kind="open" at="28 -6.5" facing="-90"/>
    <door kind="open" at="0 -34.5" facing="-90"/>
    <door kind="shut" at="-34 -36.5" facing="-90"/>
    <door kind="shut" at="-22 -37" facing="-90"/>
    <door kind="shut" at="-34 -18.75" facing="90"/>
    <door kind="shut" at="-22 -18.75" facing="90"/>
    <door kind="shut" at="22 -37" facing="-90"/>
    <door kind="shut" at="34 -37.25" facing="-90"/>
    <door kind="shut" at="22 -19" facing="90"/>
    <door kind="shut" at="34 -18.75" facing="90"/>
    <door kind="shut" at="-6 47" facing="-90"/>
    <door kind="shut" at="6 46.75" facing="-90"/>
    <door kind="shut" at="-6 64.5" facing="90"/>
    <door kind="shut" at="6 65" facing="90"/>
    <door kind="shut" at="-62 -8.5" facing="-90"/>
    <door kind="shut" at="-50 -9" facing="-90"/>
    <door kind="shut" at="-62 9" facing="90"/>
    <door kind="shut" at="-50 9" facing="90"/>
    <door kind="shut" at="50 -8.5" facing="-90"/>
    <door kind="shut" at="62 -9" facing="-90"/>
    <door kind="shut" at="50 8.5" facing="90"/>
    <door kind="shut" at="62 8.5" facing="90"/>
    <door kind="shut" at="-6 -64.5" facing="-90"/>
    <door kind="shut" at="6 -65.25" facing="-90"/>
    <door kind="shut" at="-6 -47.5" facing="90"/>
    <door kind="shut" at="6 -47" facing="90"/>
    <door kind="shut" at="-34 47" facing="-90"/>
    <door kind="shut" at="-22 46.75" facing="-90"/>
    <prop kind="stall" at="7.61 2.47" facing="198"/>
    <prop kind="stall" at="4.7 6.47" facing="234"/>
    <prop kind="stall" at="0 8" facing="270"/>
    <prop kind="stall" at="-4.7 6.47" facing="306"/>
    <prop kind="stall" at="-7.61 2.47" facing="342"/>
    <prop kind="stall" at="-7.61 -2.47" facing="18"/>
    <prop kind="stall" at="-4.7 -6.47" facing="54"/>
    <prop kind="stall" at="0 -8" facing="90"/>
    <prop kind="stall" at="4.7 -6.47" facing="126"/>
    <prop kind="stall" at="7.61 -2.47" facing="162"/>
    <prop kind="sacks" at="9.9 9.9" facing="225"/>
    <prop kind="sacks" at="-9.9 9.9" facing="315"/>
    <prop kind="sacks" at="-9.9 -9.9" facing="45"/>
    <prop kind="sacks" at="9.9 -9.9" facing="135"/>
    <prop kind="bench" at="9.5 28" facing="180"/>
    <prop kind="bench" at="0 37.5" facing="270"/>
    <prop kind="bench" at="-9.5 28" facing="0"/>
    <prop kind="bench" at="0 18.5" facing="90"/>
    <prop kind="tree" at="9.55 37.55" facing="225"/>
    <prop kind="tree" at="-9.55 37.55" facing="315"/>
    <prop kind="tree" at="-9.55 18.45" facing="45"/>
    <prop kind="tree" at="9.55 18.45" facing="135"/>
    <prop kind="well" at="-28 0" facing="180"/>
    <prop kind="palm" at="-19.14 1.56" facing="190"/>
    <prop kind="palm" at="-26.75 8.91" facing="262"/>
    <prop kind="palm" at="-36.09 3.95" facing="334"/>
    <prop kind="palm" at="-34.25 -6.47" facing="46"/>
    <prop kind="palm" at="-23.77 -7.95" facing="118"/>
    <prop kind="palm" at="37.9 9.9" facing="225"/>
    <prop kind="palm" at="18.1 9.9" facing="315"/>
    <prop kind="palm" at="18.1 -9.9" facing="45"/>
    <prop kind="palm" at="37.9 -9.9" facing="135"/>
    <prop kind="palm" at="9.9 -18.1" facing="225"/>
    <prop kind="palm" at="-9.9 -18.1" facing="315"/>
    <prop kind="palm" at="-9.9 -37.9" facing="45"/>
    <prop kind="palm" at="9.9 -37.9" facing="135"/>
    <prop kind="table" at="-21.99 34.01" facing="225"/>
    <prop kind="table" at="-34.01 34.01" facing="315"/>
    <prop kind="table" at="-34.01 21.99" facing="45"/>
    <prop kind="table" at="-21.99 21.99" facing="135"/>
    <prop kind="crate" at="-17.5 28" facing="180"/>
    <prop kind="crate" at="-33.25 37.09" facing="300"/>
    <prop kind="crate" at="-33.25 18.91" facing="60"/>
    <prop kind="barrel" at="-22.75 37.09" facing="240"/>
    <prop kind="barrel" at="-38.5 28" facing="0"/>
    <prop kind="barrel" at="-22.75 18.91" facing="120"/>
    <prop kind="bush" at="33 28" facing="180"/>
    <prop kind="bush" at="30.5 32.33" facing="240"/>
    <prop kind="bush" at="25.5 32.33" facing="300"/>
    <prop kind="bush" at="23 28" facing="0"/>
    <prop kind="bush" at="25.5 23.67" facing="60"/>
    <prop kind="bush" at="30.5 23.67" facing="120"/>
    <prop kind="bush" at="38.63 30.85" facing="195"/>
    <prop kind="bush" at="35.78 35.78" facing="225"/>
    <prop kind="bush" at="30.85 38.63" facing="255"/>
    <prop kind="bush" at="25.15 38.63" facing="285"/>
    <prop kind="bush" at="20.22 35.78" facing="315"/>
    <prop kind="bush" at="17.37 30.85" facing="345"/>
    <prop kind="bush" at="17.37 25.15" facing="15"/>
    <prop kind="bush" at="20.22 20.22" facing="45"/>
    <prop kind="bush" at="25.15 17.37" facing="75"/>
    <prop kind="bush" at="30.85 17.37" facing="105"/>
    <prop kind="bush" at="35.78 20.22" facing="135"/>
    <prop kind="bush" at="38.63 25.15" facing="165"/>
    <prop kind="palm" at="-28 -28" facing="-90"/>
    <prop kind="tree" at="28 -28" facing="-90"/>
    <prop kind="palm" at="0 56" facing="-90"/>
    <prop kind="tree" at="-56 0" facing="-90"/>
    <prop kind="tree" at="56 0" facing="-90"/>
    <prop kind="palm" at="0 -56" facing="-90"/>
    <prop kind="tree" at="-34 62" facing="-90"/>
    <prop kind="tree" at="-22 62" facing="-90"/>
    <prop kind="street" at="-56 -14" facing="0"/>
    <prop kind="street" at="-70 0" facing="-90"/>
    <prop kind="street" at="-56 14" facing="0"/>
    <prop kind="street" at="-28 -42" facing="0"/>
    <prop kind="street" at="-42 -28" facing="-90"/>
    <prop kind="street" at="-28 -14" facing="0"/>
    <prop kind="street" at="-42 0" facing="-90"/>
    <prop kind="street" at="-28 14" facing="0"/>
    <prop kind="street" at="-42 28" facing="-90"/>
    <prop kind="street" at="-28 42" facing="0"/>
    <prop kind="street" at="-42 56" facing="-90"/>
    <prop kind="street" at="-28 70" facing="0"/>
    <prop kind="street" at="0 -70" facing="0"/>
    <prop kind="street" at="-14 -56" facing="-90"/>
    <prop kind="street" at="0 -42" facing="0"/>
    <prop kind="street" at="-14 -28" facing="-90"/>
    <prop kind="street" at="0 -14" facing="0"/>
    <prop kind="street" at="-14 0" facing="-90"/>
    <prop kind="street" at="0 14" facing="0"/>
    <prop kind="street" at="-14 28" facing="-90"/>
    <prop kind="street" at="0 42" facing="0"/>
    <prop kind="street" at="-14 56" facing="-90"/>
    <prop kind="street" at="0 70" facing="0"/>
    <prop kind="street" at="14 -56" facing="-90"/>
    <prop kind="street" at="28 -42" facing="0"/>
    <prop kind="street" at="14 -28" facing="-90"/>
    <prop kind="street" at="28 -14" facing="0"/>
    <prop kind="street" at="14 0" facing="-90"/>
    <prop kind="street" at="28 14" facing="0"/>
    <prop kind="street" at="14 28" facing="-90"/>
    <prop kind="street" at="28 42" facing="0"/>
    <prop kind="street" at="14 56" facing="-90"/>
    <prop kind="street" at="42 -28" facing="-90"/>
    <prop kind="street" at="56 -14" facing="0"/>
    <prop kind="street" at="42 0" facing="-90"/>
    <prop kind="street" at="56 14" facing="0"/>
    <prop kind="street" at="42 28" facing="-90"/>
    <prop kind="street" at="70 0" facing="-90"/>
    <place id="market" name="Market" at="0 0" radius="10" venue="market"/>
    <place id="square" name="Square" at="0 28" radius="8" venue="square"/>
    <place id="well" name="Well" at="-28 0" radius="5" venue="well"/>
    <place id="tea-house" name="Tea house" at="28 0" radius="5.5" venue="tea-house"/>
    <place id="school" name="School" at="0 -28" radius="5.5" venue="school"/>
    <place id="workshops" name="Workshops" at="-28 28" radius="7" venue="workshops"/>
    <place id="fields" name="Fields" at="28 28" radius="10" venue="fields"/>
  </scene>
  <mission id="goodwill" name="Win the town over" scene="visit" player="engineer" adviser="nadir" language="en" trusting="5.5">
    <briefing>You have come to survey for a canal. The last engineer promised one, took his measurements and never came back, so the town thinks little of you.

You cannot meet everyone before noon, and you need not. Whatever you do is seen and passed on, and the word of a respected witness counts for far more than a child's. Choose whom you go to, and in front of whom. {nadir} will advise you.</briefing>
    <victory>People whom you have never met greet you by name. Tomorrow there will be hands to hold your measuring line.</victory>
    <defeat>By noon the whole town has heard of you, and nobody has time to show you the river.</defeat>
    <gesture action="greet"/>
    <gesture action="apologise"/>
    <fact id="last-time" text="The last engineer promised water within a year, and was never seen again."/>
    <fact id="graves" text="The straight line for the canal runs through the old graveyard."/>
    <fact id="blessing" text="{rahim} will speak for you."/>
    <objective id="call" text="Pay your respects to {rahim}" hint="He sits in the square with the other elders. What they see, the whole town will believe.">
      <learn fact="blessing"/>
    </objective>
    <objective id="win" text="Bring the town's opinion of you from below zero to above it" hint="Do well where many are watching, such as the market. Then give the news time to travel.">
      <sway who="everyone" affinity="0 1" dominance="-1 1"/>
    </objective>
    <objective id="route" text="Learn what lies in the canal's way" optional="true" hint="Those who fetch the water know the ground. Ask {zahra}, at the well.">
      <learn fact="graves"/>
    </objective>
    <objective id="name" text="Do not become the talk of the town">
      <avoid>
        <when>
          <if fact="affinity" who="everyone" at-most="-0.25"/>
        </when>
      </avoid>
    </objective>
    <objective id="noon" text="Finish in the minutes that are left before noon">
      <within seconds="480"/>
    </objective>
    <rule id="greeting" name="Greet before business">
      <explanation>A stranger who begins with a question has treated you as a signpost. Wish people peace first.</explanation>
      <kept-by line="hello-well"/>
      <kept-by line="rahim-hello-well"/>
      <broken-by line="hello-ill"/>
      <broken-by line="rahim-hello-ill"/>
      <kept affinity="0.1" trust="1.5"/>
      <broken affinity="-0.2" anger="1.5" trust="-2"/>
    </rule>
    <rule id="elders" name="Ask the elders before you begin" grave="true">
      <explanation>To ask leave costs you nothing, and lets the elders be seen to have given it. To announce your plans tells everyone that they do not count.</explanation>
      <kept-by line="leave-well"/>
      <broken-by line="leave-ill"/>
      <kept affinity="0.4" trust="1.5"/>
      <broken affinity="-0.6" anger="1.5" trust="-2"/>
    </rule>
    <rule id="promise" name="Promise only what you can do">
      <explanation>This town has been promised water before. A modest word that is kept will be repeated further than a grand one.</explanation>
      <kept-by line="canal-well"/>
      <broken-by line="canal-ill"/>
      <kept affinity="0.3" trust="1.5"/>
      <broken affinity="-0.3" anger="1.5" trust="-2"/>
    </rule>
    <rule id="gift" name="Accept what is offered" grave="true">
      <explanation>A gift of fruit makes you a guest. To pay for it makes the giver a hawker, in front of the whole market.</explanation>
      <kept-by line="melon-well"/>
      <broken-by line="melon-ill"/>
      <kept affinity="0.35" trust="1.5"/>
      <broken affinity="-0.45" anger="1.5" trust="-2"/>
    </rule>
    <rule id="sides" name="Take no side over the water">
      <explanation>Whatever you say of one end of the valley will be heard at the other within the hour.</explanation>
      <kept-by line="sides-well"/>
      <broken-by line="sides-ill"/>
      <kept affinity="0.3" trust="1.5"/>
      <broken affinity="-0.4" anger="1.5" trust="-2"/>
    </rule>
    <rule id="turn" name="Wait your turn at the well" grave="true">
      <explanation>Those in the queue have walked far and have work waiting. Your hurry is no greater than theirs.</explanation>
      <kept-by line="queue-well"/>
      <broken-by line="queue-ill"/>
      <kept affinity="0.35" trust="1.5"/>
      <broken affinity="-0.5" anger="1.5" trust="-2"/>
    </rule>
    <rule id="dead" name="Leave the dead in peace" grave="true">
      <explanation>A longer canal can be dug. A graveyard that has been moved will be remembered for a hundred years.</explanation>
      <kept-by line="ground-well"/>
      <broken-by line="ground-ill"/>
      <kept affinity="0.35" trust="1.5"/>
      <broken affinity="-0.55" anger="1.5" trust="-2"/>
    </rule>
    <event id="talk" text="{nadir}: “They are talking about you. Listen as you pass.”">
      <when>
        <if fact="time" at-least="150"/>
      </when>
    </event>
    <topic id="rahim-greeting" name="Meeting the elder" with="individual:rahim" opens="true">
      <next line="rahim-hello"/>
      <line id="rahim-hello" text="Another engineer. You people wear out more boots than spades.">
        <next line="rahim-hello-well"/>
        <next line="rahim-hello-ill"/>
      </line>
      <line id="rahim-hello-well" by="player" action="greet" text="Peace be upon you, Haji. May I sit with you a moment?">
        <next line="rahim-hello-glad"/>
      </line>
      <line id="rahim-hello-glad" text="And upon you. Sit, sit."/>
      <line id="rahim-hello-ill" by="player" text="Are you the headman? I am short of time.">
        <next line="rahim-hello-hurt"/>
      </line>
      <line id="rahim-hello-hurt" text="We have plenty. We have been waiting six years."/>
    </topic>
    <topic id="survey" name="Speak of the survey" with="individual:rahim">
      <next line="leave"/>
      <line id="leave" text="So. What have you come to do?">
        <next line="leave-well"/>
        <next line="leave-ill"/>
      </line>
      <line id="leave-well" by="player" text="To measure the river, if you and the elders allow it.">
        <next line="leave-glad"/>
      </line>
      <line id="leave-glad" text="You are the first who has asked. Measure what you like.">
        <learn fact="blessing"/>
      </line>
      <line id="leave-ill" by="player" text="I start measuring tomorrow. The ministry has approved it.">
        <next line="leave-hurt"/>
      </line>
      <line id="leave-hurt" text="Then you have no need of us."/>
    </topic>
    <topic id="water" name="Speak of the canal" with="individual:rahim">
      <next line="canal"/>
      <line id="canal" text="The last one swore that we would have water in a year. What do you swear?">
        <next line="canal-well"/>
        <next line="canal-ill"/>
      </line>
      <line id="canal-well" by="player" text="Only that I will come back and tell you the answer, whichever it is.">
        <next line="canal-glad"/>
      </line>
      <line id="canal-glad" text="That is a small promise. It may even be kept.">
        <learn fact="last-time"/>
      </line>
      <line id="canal-ill" by="player" text="You will have it by spring. You have my word.">
        <next line="canal-hurt"/>
      </line>
      <line id="canal-hurt" text="Those were his very words."/>
    </topic>
    <topic id="greeting" name="Meeting someone" opens="true">
      <when>
        <if fact="with" who="individual:rahim" not="true"/>
      </when>
      <next line="hello-cold"/>
      <next line="hello-warm"/>
      <next line="hello"/>
      <line id="hello-cold" text="I have heard about you.">
        <when>
          <if fact="affinity" who="them" at-most="-0.2"/>
        </when>
        <next line="hello-well"/>
        <next line="hello-ill"/>
      </line>
      <line id="hello-warm" text="You are the one who came about the canal! People speak well of you.">
        <when>
          <if fact="affinity" who="them" at-least="0.05"/>
        </when>
        <next line="hello-well"/>
        <next line="hello-ill"/>
      </line>
      <line id="hello" text="You are not from here.">
        <next line="hello-well"/>
        <next line="hello-ill"/>
      </line>
      <line id="hello-well" by="player" action="greet" text="Peace be upon you. I hope that your family is well.">
        <next line="hello-glad"/>
      </line>
      <line id="hello-glad" text="And upon you, peace. They are, thank you."/>
      <line id="hello-ill" by="player" text="You there. Which way is the river?">
        <next line="hello-hurt"/>
      </line>
      <line id="hello-hurt" text="Downhill."/>
    </topic>
    <topic id="stall" name="Admire the melons" with="individual:karim">
      <next line="melon"/>
      <line id="melon" text="The best in the valley. Here, take a slice.">
        <next line="melon-well"/>
        <next line="melon-ill"/>
      </line>
      <line id="melon-well" by="player" text="Thank you. I have not tasted a better one.">
        <next line="melon-glad"/>
      </line>
      <line id="melon-glad" text="You hear that? From the capital, and never a better one!"/>
      <line id="melon-ill" by="player" text="Let me pay you. I can claim it back.">
        <next line="melon-hurt"/>
      </line>
      <line id="melon-hurt" text="Put your money away. I did not ask you for it."/>
    </topic>
    <topic id="quarrel" name="Ask about the water" with="individual:karim">
      <next line="sides"/>
      <line id="sides" text="Upstream takes it all, and downstream complains. Who do you say is right?">
        <next line="sides-well"/>
        <next line="sides-ill"/>
      </line>
      <line id="sides-well" by="player" text="I have been here for one morning. I would like to hear both.">
        <next line="sides-glad"/>
      </line>
      <line id="sides-glad" text="A careful answer. You could have kept a stall."/>
      <line id="sides-ill" by="player" text="It sounds as if the upstream families are simply greedy.">
        <next line="sides-hurt"/>
      </line>
      <line id="sides-hurt" text="My wife is from upstream."/>
    </topic>
    <topic id="well" name="Ask for a drink" with="individual:zahra">
      <next line="queue"/>
      <line id="queue" text="There are six before you, and the bucket is slow.">
        <next line="queue-well"/>
        <next line="queue-ill"/>
      </line>
      <line id="queue-well" by="player" text="Then I am the seventh. Let me work the rope meanwhile.">
        <next line="queue-glad"/>
      </line>
      <line id="queue-glad" text="An engineer who can pull a rope! My sisters will not believe it."/>
      <line id="queue-ill" by="player" text="I only need a cupful. Let me through.">
        <next line="queue-hurt"/>
      </line>
      <line id="queue-hurt" text="By all means. We are only women with households to feed."/>
    </topic>
    <topic id="route" name="Ask about the ground" with="individual:zahra">
      <next line="ground"/>
      <line id="ground" text="Your straight line runs through the old graves. Did nobody tell you?">
        <next line="ground-well"/>
        <next line="ground-ill"/>
      </line>
      <line id="ground-well" by="player" text="Nobody did, and I am grateful. We will go round.">
        <next line="ground-glad"/>
      </line>
      <line id="ground-glad" text="My father lies there. I will tell them that you said so.">
        <learn fact="graves"/>
      </line>
      <line id="ground-ill" by="player" text="Graves can be moved. It would save a great deal of digging.">
        <next line="ground-hurt"/>
      </line>
      <line id="ground-hurt" text="My father lies there."/>
    </topic>
    <topic id="news" name="Ask what is being said" repeats="true">
      <next line="news-cold"/>
      <next line="news-warm"/>
      <next line="news-none"/>
      <line id="news-cold" text="That you have the manners of the last one. It is all over town.">
        <when>
          <if fact="affinity" who="them" at-most="-0.2"/>
        </when>
      </line>
      <line id="news-warm" text="That you listen. We shall see whether you also dig.">
        <when>
          <if fact="affinity" who="them" at-least="0.05"/>
        </when>
      </line>
      <line id="news-none" text="Of you? Not much, yet."/>
    </topic>
    <walkthrough id="aware" seed="1" wins="true">
      <talk to="rahim"/>
      <say line="rahim-hello-well"/>
      <raise topic="survey"/>
      <say line="leave-well"/>
      <raise topic="water"/>
      <say line="canal-well"/>
      <talk to="karim"/>
      <say line="hello-well"/>
      <raise topic="stall"/>
      <say line="melon-well"/>
      <raise topic="quarrel"/>
      <say line="sides-well"/>
      <talk to="zahra"/>
      <say line="hello-well"/>
      <raise topic="well"/>
      <say line="queue-well"/>
      <raise topic="route"/>
      <say line="ground-well"/>
      <go place="market"/>
      <wait seconds="400"/>
    </walkthrough>
    <walkthrough id="naive" seed="1" wins="false">
      <talk to="rahim"/>
      <say line="rahim-hello-ill"/>
      <raise topic="survey"/>
      <say line="leave-ill"/>
      <raise topic="water"/>
      <say line="canal-ill"/>
      <talk to="karim"/>
      <say line="hello-ill"/>
      <raise topic="stall"/>
      <say line="melon-ill"/>
      <raise topic="quarrel"/>
      <say line="sides-ill"/>
      <talk to="zahra"/>
      <say line="hello-ill"/>
      <raise topic="well"/>
      <say line="queue-ill"/>
      <go place="market"/>
      <wait seconds="400"/>
    </walkthrough>
  </mission>
</peoplekit>
