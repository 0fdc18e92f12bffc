<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>false</primitive>
    <delegateAnalysisEngineSpecifiers>
        <delegateAnalysisEngine key="Preprocessor">
            <import location="Preprocessor.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="SenseAnnotator">
            <import location="SenseAnnotator.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="WikipediaLinker">
            <import location="WikipediaLinker.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="PreferenceScorer">
            <import location="PreferenceScorer.xml"/>
        </delegateAnalysisEngine>
        <delegateAnalysisEngine key="RoleValidator">
            <import location="RoleValidator.xml"/>
        </delegateAnalysisEngine>
    </delegateAnalysisEngineSpecifiers>
    <analysisEngineMetaData>
        <name>Framesense Validation</name>
        <configurationParameters/>
        <configurationParameterSettings/>
        <flowConstraints>
            <fixedFlow>
                <node>Preprocessor</node>
                <node>SenseAnnotator</node>
                <node>WikipediaLinker</node>
                <node>PreferenceScorer</node>
                <node>RoleValidator</node>
            </fixedFlow>
        </flowConstraints>
        <capabilities/>
        <operationalProperties>
            <modifiesCas>true</modifiesCas>
            <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
