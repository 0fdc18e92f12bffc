<?xml version="1.0" encoding="UTF-8"?>
<cpeDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <collectionReader>
    <collectionIterator>
      <descriptor><import location="../CorpusReader.xml"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>sourceLocation</name><value><string>input</string></value></nameValuePair>
        <nameValuePair><name>purpose</name><value><string>VALIDATE</string></value></nameValuePair>
      </configurationParameterSettings>
    </collectionIterator>
  </collectionReader>
  <casProcessors casPoolSize="4" processingUnitThreadCount="2">
    <casProcessor deployment="integrated" name="Validation">
      <descriptor><import location="../Validation.xml"/></descriptor>
      <configurationParameterSettings>
      </configurationParameterSettings>
      <deploymentParameters/>
      <errorHandling>
        <errorRateThreshold action="terminate" value="0/1000"/>
        <maxConsecutiveRestarts action="terminate" value="0"/>
        <timeout max="100000" default="-1"/>
      </errorHandling>
      <checkpoint batch="10000" time="1000ms"/>
    </casProcessor>
    <casProcessor deployment="integrated" name="CorpusWriter">
      <descriptor><import location="../CorpusWriter.xml"/></descriptor>
      <configurationParameterSettings>
        <nameValuePair><name>targetLocation</name><value><string>output</string></value></nameValuePair>
        <nameValuePair><name>format</name><value><string>SOURCE</string></value></nameValuePair>
      </configurationParameterSettings>
      <deploymentParameters/>
      <errorHandling>
        <errorRateThreshold action="terminate" value="0/1000"/>
        <maxConsecutiveRestarts action="terminate" value="0"/>
        <timeout max="100000" default="-1"/>
      </errorHandling>
      <checkpoint batch="10000" time="1000ms"/>
    </casProcessor>
  </casProcessors>
  <cpeConfig>
    <numToProcess>-1</numToProcess>
    <deployAs>immediate</deployAs>
    <checkpoint batch="0" time="300000ms"/>
    <timerImpl/>
  </cpeConfig>
</cpeDescription>
