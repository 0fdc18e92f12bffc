<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.framesense.io.CorpusWriter</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Framesense Corpus Writer</name>
        <description>Writes each CAS atomically into a folder, under its input's relative path.</description>
        <configurationParameters>
            <configurationParameter>
                <name>targetLocation</name>
                <description>The folder to write into: a path, or a location with file:.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>format</name>
                <description>An output format in capitals, such as XMI, CAS_JSON or SOURCE.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>overwrite</name>
                <description>Replace existing files instead of failing.</description>
                <type>Boolean</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>targetLocation</name>
                <value>
                    <string>output</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>format</name>
                <value>
                    <string>JSONL</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>overwrite</name>
                <value>
                    <boolean>false</boolean>
                </value>
            </nameValuePair>
        </configurationParameterSettings>
        <typeSystemDescription>
            <imports>
                <import name="org.framesense.type.Framesense"/>
            </imports>
        </typeSystemDescription>
        <typePriorities/>
        <fsIndexCollection/>
        <capabilities/>
        <operationalProperties>
            <modifiesCas>false</modifiesCas>
            <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
