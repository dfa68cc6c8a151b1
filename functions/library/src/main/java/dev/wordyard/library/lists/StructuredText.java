package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.where;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    static Optional<Table> table(String text) {
        if (XML.matcher(text).lookingAt()) {
            return Optional.of(Table.numbered(List.of(), moodle(text)));
        }
        return JSON.matcher(text).lookingAt() ? Optional.of(json(text)) : Optional.empty();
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

    private static Table json(String text) {
        JsonNode root;
        try {
            root = MAPPER.readTree(text);
        } catch (JsonProcessingException malformed) {
            throw Unreadable.damaged("JSON", malformed);
        }
        // The items are the root, or the groups of records in it, or its only array.
        List<JsonNode> arrays =
                root.isArray() ? List.of(root) : where(root.valueStream().toList(), JsonNode::isArray);
        List<JsonNode> groups =
                where(arrays, array -> arrays.size() == 1 || array.path(0).isContainerNode());
        List<JsonNode> items = groups.stream().flatMap(JsonNode::valueStream).toList();
        if (items.isEmpty()) {
            return Table.numbered(
                    List.of(), root.propertyStream().map(pair -> List.of(pair.getKey(), text(pair.getValue()))));
        }
        Stream<String> keys = items.stream().flatMap(JsonNode::propertyStream).map(Map.Entry::getKey);
        List<String> names = keys.distinct().limit(Table.MAX_COLUMNS).toList();
        return Table.numbered(names, items.stream().map(item -> each(fields(item, names), StructuredText::text)));
    }

    private static List<JsonNode> fields(JsonNode item, List<String> names) {
        return item.isObject()
                ? each(names, item::path)
                : item.isArray() ? item.valueStream().toList() : List.of(item);
    }

    /** A clue may be given as {@code {type, value}}, and translations as an array. */
    private static String text(JsonNode node) {
        return node.isArray()
                ? node.valueStream().map(JsonNode::asText).collect(Collectors.joining(", "))
                : (node.isObject() ? node.path("value") : node).asText("");
    }
}
