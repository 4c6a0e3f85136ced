<?xml version="1.0" encoding="UTF-8"?>
<peoplekit version="1">
  <action id="small-talk" name="Talk" sensed="heard" gesture="talk" seconds="6"/>
  <person id="default">
    <relationship to="town-child" dominance="-0.5"/>
    <relationship to="town-elder" dominance="0.6"/>
  </person>
  <person id="town-man" name="Man"><look age="adult" hair="short" headwear="none" clothes="shirt"/></person>
  <person id="town-woman" name="Woman"><look age="adult" hair="bun" beard="none" headwear="none" clothes="dress"/></person>
  <person id="town-child" name="Child"><look age="child" beard="none" headwear="none"/></person>
  <person id="town-elder" name="Elder"><look age="elder" hair-colour="#e6e2da" beard="none" clothes="jacket"/></person>
  <work>
    <task id="to-home"><go place="home"/></task>
    <task id="to-market"><go place="market"/></task>
    <task id="to-square"><go place="square"/></task>
    <task id="to-workshop"><go place="workshop"/></task>
    <task id="keep-stall" name="Keep a stall"><pause seconds="14400"/><needs task="to-market"/></task>
    <task id="go-shopping" name="Go shopping"><pause seconds="2400"/><needs task="to-market"/></task>
    <task id="work-a-shift" name="Work a shift"><pause seconds="14400"/><needs task="to-workshop"/></task>
    <task id="meet-friends" name="Meet friends"><pause seconds="3600"/><needs task="to-square"/></task>
    <task id="sit-in-council" name="Sit in council"><pause seconds="7200"/><needs task="to-square"/></task>
  </work>
  <town talk="small-talk" homing="to-home">
    <family name="Parents and children" weight="60">
      <member kin="head" gender="feminine" ages="25 45"/>
      <member kin="spouse" gender="masculine" ages="25 45"/>
      <member kin="child" ages="3 15" count="1 4"/>
    </family>
    <family name="An older couple" weight="25">
      <member kin="head" gender="masculine" ages="55 80"/>
      <member kin="spouse" gender="feminine" ages="55 80"/>
    </family>
    <family name="Living alone" weight="15"><member kin="head" ages="20 80"/></family>
    <class id="poor" name="Poor" weight="40" standing="-0.1"/>
    <class id="comfortable" name="Comfortable" weight="60" standing="0.1"/>
    <job id="trader" name="Trader" weight="15" ages="16 64"/>
    <job id="worker" name="Worker" weight="40" ages="16 64"/>
    <job id="at-home" name="At home" weight="45" ages="16 64"/>
    <casting person="town-child" ages="0 15"/>
    <casting person="town-man" ages="16 64" gender="masculine"/>
    <casting person="town-woman" ages="16 64" gender="feminine"/>
    <casting person="town-elder" ages="65 120"/>
    <venue id="market" name="Market" form="market" hours="7 18"/>
    <venue id="square" name="Square"/>
    <venue id="workshop" name="Workshop" form="yard" hours="7 18"/>
    <errand task="keep-stall" job="trader" hours="7 9" chance="1" priority="0.7" keeps-stall="true"/>
    <errand task="work-a-shift" job="worker" hours="7 9" chance="1" priority="0.6"/>
    <errand task="go-shopping" ages="12 120" hours="7 16" chance="0.7" priority="0.9"/>
    <errand task="meet-friends" ages="4 120" hours="8 19" chance="0.8" priority="0.2"/>
    <saying text="How is the family?"/>
    <saying tone="uneasy" text="I would not stay out long today."/>
    <saying tone="ill" text="Have you heard about {them}? It is not good."/>
    <saying tone="ill" text="They say that {them} {deed}."/>
    <saying tone="well" text="I hear good things of {them}."/>
    <saying tone="demand" text="We ask only for our share."/>
    <saying tone="offer" text="We can spare a little, and no more."/>
    <saying tone="counsel" text="You will be neighbours long after this."/>
    <council task="sit-in-council">
      <attends ages="18 120"/>
      <speaks kin="head"/>
      <arbitrates ages="60 120"/>
    </council>
  </town>
</peoplekit>
