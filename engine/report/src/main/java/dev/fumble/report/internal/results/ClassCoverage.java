package dev.fumble.report.internal.results;

import dev.fumble.core.InputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * One class of {@code jacoco.xml}.
 *
 * @param methods the name and descriptor of each method that ran
 */
public record ClassCoverage(String name, int covered, int missed, List<String> methods) {
    /** Every class of an output folder, or none if the campaign never got to write the file. */
    public static List<ClassCoverage> read(Path folder) {
        Path file = folder.resolve("jacoco.xml");
        if (!Files.exists(file)) {
            return List.of();
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<ClassCoverage> classes = new ArrayList<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT
                        && xml.getLocalName().equals("class")) {
                    classes.add(readClass(xml));
                }
            }
        } catch (IOException | XMLStreamException | NumberFormatException e) {
            throw new InputException(file + " is damaged or cannot be read.", e);
        }
        return classes;
    }

    private static ClassCoverage readClass(XMLStreamReader xml) throws XMLStreamException {
        String name = attribute(xml, "name").replace('/', '.');
        List<String> methods = new ArrayList<>();
        String method = "";
        int covered = 0;
        int missed = 0;
        while (xml.next() != XMLStreamConstants.END_ELEMENT
                || !xml.getLocalName().equals("class")) {
            if (xml.hasName() && xml.getLocalName().equals("method")) {
                method = xml.isStartElement() ? attribute(xml, "name") + attribute(xml, "desc") : "";
            } else if (xml.isStartElement() && attribute(xml, "type").equals("INSTRUCTION")) {
                int ran = Integer.parseInt(attribute(xml, "covered"));
                if (method.isEmpty()) {
                    covered = ran;
                    missed = Integer.parseInt(attribute(xml, "missed"));
                } else if (ran > 0) {
                    methods.add(method);
                }
            }
        }
        return new ClassCoverage(name, covered, missed, methods);
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
