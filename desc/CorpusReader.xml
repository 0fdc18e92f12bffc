<?xml version="1.0" encoding="UTF-8"?>
<collectionReaderDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <implementationName>org.framesense.io.CorpusReader</implementationName>
    <processingResourceMetaData>
        <name>Framesense Corpus Reader</name>
        <description>Reads a file or folder in any of Framesense's input formats. A parallel text becomes one CAS with a view for each language.</description>
        <configurationParameters>
            <configurationParameter>
                <name>sourceLocation</name>
                <description>A file or folder: a path, or a location with file:.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>purpose</name>
                <description>ANNOTATE; or TAG or VALIDATE, which also keep each file for the writer's SOURCE format. TAG joins the languages of a text.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>format</name>
                <description>An input format in capitals, such as LINES or SEMAFOR_JSON. Without it, the content decides.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>sourceEncoding</name>
                <description>The encoding of inputs without a byte order mark.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>language</name>
                <description>The inputs' language. Without it, the file, its folder or its words decide.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>textField</name>
                <description>The field of a row that has its text.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>idField</name>
                <description>The field of a row that has its id.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>sentencesLocation</name>
                <description>The tokenised sentences of frame.elements or open-SESAME's output, if they are not beside it.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>sourceLocation</name>
                <value>
                    <string>input</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>purpose</name>
                <value>
                    <string>ANNOTATE</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>sourceEncoding</name>
                <value>
                    <string>UTF-8</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>textField</name>
                <value>
                    <string>text</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>idField</name>
                <value>
                    <string>id</string>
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
        <capabilities>
            <capability>
                <inputs/>
                <outputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData</type>
                </outputs>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>true</modifiesCas>
            <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
            <outputsNewCASes>true</outputsNewCASes>
        </operationalProperties>
    </processingResourceMetaData>
</collectionReaderDescription>
