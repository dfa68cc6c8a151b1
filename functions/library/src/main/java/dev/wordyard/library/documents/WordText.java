package dev.wordyard.library.documents;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.engine.words.Word;
import dev.wordyard.library.files.OfficeArchive;
import dev.wordyard.library.files.Unreadable;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The passages of a .docx file, streamed from its XML. A table's row is one passage, with tabs between its cells. */
final class WordText {
    /** Second copies of text, text that was deleted, and properties as they were before a change. */
    private static final Set<String> SKIPPED =
            Set.of("Fallback", "del", "moveFrom", "rPrChange", "pPrChange", "tabs", "rt");

    private static final Set<String> OFF = Set.of("0", "false", "off");

    /** What a style, a paragraph or a run of text looks like. */
    private static final class Look {
        boolean bold;
        boolean italic;
        boolean heading;
    }

    private final Map<String, Look> styles = new HashMap<>();
    private final List<Passage> passages = new ArrayList<>();
    private Passage current = new Passage();
    private Look look = new Look();
    private int cellDepth;

    private WordText() {}

    static List<Passage> of(byte[] content) {
        Map<String, byte[]> parts = OfficeArchive.unpack(content);
        WordText reader = new WordText();
        try {
            if (parts.containsKey("word/styles.xml")) {
                reader.read(parts.get("word/styles.xml"));
            }
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                if (OfficeArchive.isWordBody(part.getKey())) {
                    reader.read(part.getValue());
                }
            }
        } catch (XMLStreamException | RuntimeException failure) {
            throw Unreadable.damaged("Word file", failure);
        }
        if (reader.passages.isEmpty() && parts.keySet().stream().anyMatch(name -> name.startsWith("word/media/"))) {
            throw new Unreadable(
                    ErrorCode.SCANNED_FILE, "This Word file holds only pictures, and text in pictures cannot be read.");
        }
        return reader.passages;
    }

    private void read(byte[] part) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(part));
        while (xml.hasNext()) {
            xml.next();
            if (xml.isStartElement() && SKIPPED.contains(xml.getLocalName())) {
                skip(xml);
            } else if (xml.isStartElement()) {
                open(xml);
            } else if (xml.isEndElement()) {
                close(xml.getLocalName());
            }
        }
    }

    private static void skip(XMLStreamReader xml) throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            xml.next();
            depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        }
    }

    private void open(XMLStreamReader xml) throws XMLStreamException {
        switch (xml.getLocalName()) {
            case "style" -> {
                look = new Look();
                styles.put(attribute(xml, "styleId"), look);
            }
            // Ids are translated with Word itself, but the built-in names are not.
            case "name" -> look.heading = Word.lowerCase(attribute(xml, "val")).matches("heading \\d|title");
            case "r" -> look = new Look();
            case "b" -> look.bold = !OFF.contains(attribute(xml, "val"));
            case "i" -> look.italic = !OFF.contains(attribute(xml, "val"));
            case "rStyle" -> {
                Look style = styleOf(xml);
                look.bold = style.bold;
                look.italic = style.italic;
            }
            case "pStyle" -> {
                if (styleOf(xml).heading && cellDepth == 0) {
                    current.markAsHeading();
                }
            }
            case "t" -> current.append(xml.getElementText(), look.bold, look.italic);
            case "noBreakHyphen" -> current.append("-", look.bold, look.italic);
            case "tab" -> current.append(cellDepth > 0 ? " " : "\t");
            case "br", "cr" -> current.append(cellDepth > 0 ? " " : "\n");
            case "tblHeader" -> {
                if (!OFF.contains(attribute(xml, "val"))) {
                    current.markAsColumnNames();
                }
            }
            case "tc" -> cellDepth++;
            default -> {}
        }
    }

    private void close(String name) {
        if (name.equals("tc")) {
            cellDepth--;
            current.append("\t");
        } else if (name.equals("p") && cellDepth > 0) {
            current.append(" ");
        } else if (name.equals("p") || name.equals("tr")) {
            if (!current.plain().isEmpty()) {
                passages.add(current);
            }
            current = new Passage();
        }
    }

    private Look styleOf(XMLStreamReader xml) {
        return styles.getOrDefault(attribute(xml, "val"), new Look());
    }

    private static String attribute(XMLStreamReader xml, String name) {
        String value = xml.getAttributeValue(null, name);
        return value == null ? "" : value;
    }
}
