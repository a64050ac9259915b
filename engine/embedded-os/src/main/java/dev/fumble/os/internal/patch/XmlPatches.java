package dev.fumble.os.internal.patch;

import android.util.Xml;
import dev.fumble.jvm.internal.boot.XmlFactories;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** Parses XML for {@code android.util.Xml} with the JDK's parser. */
public final class XmlPatches {
    private XmlPatches() {}

    /** Android's own parser is Expat, which is native. */
    @Patch(value = "android.util.Xml", methods = "parse")
    public static void parseStream(InputStream in, Xml.Encoding encoding, ContentHandler handler)
            throws IOException, SAXException {
        InputSource source = new InputSource(in);
        source.setEncoding(Reflect.get(encoding, "expatName", String.class));
        parse(source, handler);
    }

    @Patch(value = "android.util.Xml", methods = "parse")
    public static void parseReader(Reader in, ContentHandler handler) throws IOException, SAXException {
        parse(new InputSource(in), handler);
    }

    @Patch(value = "android.util.Xml", methods = "parse")
    public static void parseText(String xml, ContentHandler handler) throws IOException, SAXException {
        parseReader(new StringReader(xml), handler);
    }

    private static void parse(InputSource source, ContentHandler handler) throws IOException, SAXException {
        try {
            XMLReader reader = XmlFactories.events().newSAXParser().getXMLReader();
            reader.setContentHandler(handler);
            reader.parse(source);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
