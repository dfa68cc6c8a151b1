package dev.wordyard.library.lists;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** Lists in XML and JSON: Moodle's glossary export, and the shapes that this API itself takes and gives. */
final class StructuredText {
    private static final Pattern XML = Pattern.compile("\\s*+<(\\?xml|GLOSSARY)", Pattern.CASE_INSENSITIVE);
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+[\\[{\"]|\\{\\s*+\")");
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private StructuredText() {}

    static Optional<List<Row>> rows(String text) {
        if (XML.matcher(text).lookingAt()) {
            return Optional.of(numbered(moodle(text)));
        }
        return JSON.matcher(text).lookingAt() ? Optional.of(numbered(json(text))) : Optional.empty();
    }

    // Jsoup never loads a DTD or an outside entity.
    private static Stream<List<String>> moodle(String xml) {
        List<Element> entries = Jsoup.parse(xml, Parser.xmlParser()).select("ENTRY:has(> CONCEPT)");
        if (entries.isEmpty()) {
            throw new Unreadable(
                    ErrorCode.NO_ENTRIES, "This XML has no glossary entries. Only Moodle's glossary export is read.");
        }
        return entries.stream()
                .map(entry -> List.of(
                        entry.select("> CONCEPT").text(),
                        entry.select("> DEFINITION").text()));
    }

    private static Stream<List<String>> json(String text) {
        JsonNode root;
        try {
            root = MAPPER.readTree(text);
        } catch (JsonProcessingException malformed) {
            throw Unreadable.damaged("JSON", malformed);
        }
        Optional<JsonNode> items = Stream.concat(Stream.of(root), root.valueStream())
                .filter(JsonNode::isArray)
                .findFirst();
        return items.map(array -> array.valueStream().map(StructuredText::cells))
                .orElseGet(() -> root.propertyStream().map(pair -> List.of(pair.getKey(), text(pair.getValue()))));
    }

    private static List<String> cells(JsonNode item) {
        if (item.isValueNode()) {
            return List.of(text(item));
        }
        List<String> values = item.valueStream().map(StructuredText::text).toList();
        Row names = new Row(0, item.propertyStream().map(Map.Entry::getKey).toList());
        return Header.find(List.of(names))
                .filter(header -> header.term() >= 0)
                .map(header -> List.of(
                        values.get(header.term()), header.definition() < 0 ? "" : values.get(header.definition())))
                .orElse(values);
    }

    /** A clue may be given as {@code {type, value}}. */
    private static String text(JsonNode node) {
        return (node.isObject() ? node.path("value") : node).asText("");
    }

    private static List<Row> numbered(Stream<List<String>> items) {
        List<Row> rows = new ArrayList<>();
        items.limit(ListReader.MAX_ROWS + 1).forEachOrdered(cells -> rows.add(new Row(rows.size() + 1, cells)));
        return rows;
    }
}
