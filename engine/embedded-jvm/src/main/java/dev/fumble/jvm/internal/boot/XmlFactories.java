package dev.fumble.jvm.internal.boot;

import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;

/** Replaces the {@code newInstance} of XML parsers' factories. Android's look for no other parser that an app may bring. */
public final class XmlFactories {
    private static final String ANDROIDS_DOCUMENTS = "org.apache.harmony.xml.parsers.DocumentBuilderFactoryImpl";

    private static final List<String> FETCHING = List.of(
            "http://apache.org/xml/features/nonvalidating/load-external-dtd",
            "http://xml.org/sax/features/external-general-entities",
            "http://xml.org/sax/features/external-parameter-entities");

    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private XmlFactories() {}

    /** Android's own, which is written in Java and comes with the framework. */
    public static DocumentBuilderFactory documents() {
        return DocumentBuilderFactory.newInstance(
                ANDROIDS_DOCUMENTS, WALKER.getCallerClass().getClassLoader());
    }

    /** The JDK's, set up as Android's native one is: it gives local names unless told not to, and fetches no DTD. */
    public static SAXParserFactory events() throws ParserConfigurationException, SAXException {
        SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
        for (String feature : FETCHING) {
            factory.setFeature(feature, false);
        }
        return factory;
    }
}
