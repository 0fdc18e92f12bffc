<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Framesense</name>
  <description>Subtypes of DKPro Core's types. Every added feature is a primitive.</description>
  <imports>
    <import name="desc.type.LexicalUnits_customized"/>
    <import name="desc.type.Semantics"/>
    <import name="desc.type.metadata_customized"/>
    <import name="desc.type.NamedEntity"/>
    <import name="desc.type.Dependency"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.framesense.type.Sense</name>
      <description>The WordNet 3.0 sense of a word, multiword or name. Its value is the sense key.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.semantics.type.WordSense</supertypeName>
      <features>
        <featureDescription>
          <name>synset</name>
          <description>Written like 02084071-n; satellites as -a.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>A probability; NaN when the label came from a corpus or a parser.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.framesense.type.WikipediaLink</name>
      <description>The English Wikipedia page of a name or noun.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>title</name>
          <description>Written with spaces.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>synset</name>
          <description>The page's WordNet 3.0 synset or class, if known.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>synsetSource</name>
          <description>"aligned" when the synset means what the page does, "class" when the page is one of its kind.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>A probability; NaN when the label came from a corpus or a parser.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.framesense.type.Frame</name>
      <description>The target of a FrameNet frame. Its category is the frame.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemPred</supertypeName>
      <features>
        <featureDescription>
          <name>lexicalUnit</name>
          <description>Written like wake.v.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>A probability; NaN when the label came from a corpus or a parser.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>parts</name>
          <description>For a target in several parts, all of them as CAS offsets, like "4-8 14-16". The annotation spans the first.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>induced</name>
          <description>Whether FrameNet lacks the word, which reached the frame through its sense.</description>
          <rangeTypeName>uima.cas.Boolean</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.framesense.type.FrameElement</name>
      <description>One span of a role of one frame.</description>
      <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemArg</supertypeName>
      <features>
        <featureDescription>
          <name>role</name>
          <description>The frame element's name.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>A probability; NaN when the label came from a corpus or a parser.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>head</name>
          <description>The text of the filler's head.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>synset</name>
          <description>The filler's WordNet 3.0 synset, if it can be typed.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>fit</name>
          <description>The selectional-preference score; NaN, not 0, when the filler cannot be typed or the role has no preferences.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>verdict</name>
          <description>After validation: accepted, rejected, repaired or unjudged.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>verdictScore</name>
          <description>The number that validation compared with its threshold; NaN without one.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>verdictReason</name>
          <description>The verdict in words.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>repairedRole</name>
          <description>For a repaired label, the role that it should have.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>repairedBegin</name>
          <description>For a repaired label, where it should begin.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>repairedEnd</name>
          <description>For a repaired label, where it should end.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.framesense.type.Alignment</name>
      <description>Ties a sentence or word to its translation in another view. Each side has one.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>kind</name>
          <description>"sentence" or "word".</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>language</name>
          <description>The language of the other view, which is also its name.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>otherBegin</name>
          <description>Where the translation begins in that view.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>otherEnd</name>
          <description>Where the translation ends in that view.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.framesense.type.Origin</name>
      <description>A file as the reader found it, kept for a writer that returns it in its own format.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>path</name>
          <description>Its path below the folder that was read.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>format</name>
          <description>The name of its format.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>content</name>
          <description>Its text.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>sentences</name>
          <description>The text of the file of sentences that goes with it, if any.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>language</name>
          <description>The language of its view, when the format does not name one.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.framesense.type.Row</name>
      <description>The row of a table or of JSON lines that the document came from.</description>
      <supertypeName>uima.cas.TOP</supertypeName>
      <features>
        <featureDescription>
          <name>fields</name>
          <description>The row's other fields, as a JSON object.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
