<?xml version="1.0" encoding="UTF-8"?>
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
  <sentence ID="1">
    <text>The thunder woke the children up .</text>
    <annotationSet luName="wake up.v" frameName="Cause_to_wake" status="MANUAL">
      <layer rank="1" name="Target">
        <label name="Target" start="12" end="15"/>
        <label name="Target" start="30" end="31"/>
      </layer>
      <layer rank="1" name="FE">
        <label name="Cause" start="0" end="10"/>
        <label name="Sleeper" start="17" end="28"/>
      </layer>
    </annotationSet>
  </sentence>
  <sentence ID="2">
    <text>A sailor sold his knife for ten dollars .</text>
    <annotationSet luName="sell.v" frameName="Commerce_sell" status="MANUAL">
      <layer rank="1" name="Target">
        <label name="Target" start="9" end="12"/>
      </layer>
      <layer rank="1" name="FE">
        <label name="Seller" start="0" end="7"/>
        <label name="Goods" start="14" end="22"/>
        <label name="Money" start="24" end="38"/>
        <label name="Buyer" itype="INI"/>
      </layer>
    </annotationSet>
  </sentence>
</fullTextAnnotation>
