package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.distinct;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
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
    /** A comment or a Markdown fence. */
    private static final Pattern AROUND_JSON =
            Pattern.compile("\\A(?:```|//|# ).*+(?=\\n(?:\\[\\s*+\\{|\\{\\s*+\"))|\\n```\\s*+\\z");

    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private static final int MAX_EXAMPLES = 3;

    private StructuredText() {}

    static Optional<Table> table(String text) {
        if (XML.matcher(text).lookingAt()) {
            return Optional.of(Table.numbered(List.of(), moodle(text)));
        }
        String bare = AROUND_JSON.matcher(text).replaceAll("");
        return JSON.matcher(bare).lookingAt() ? Optional.of(json(bare)) : Optional.empty();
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
        List<JsonNode> items = innermost(items(root));
        Stream<String> keys = items.stream().flatMap(JsonNode::propertyStream).map(Map.Entry::getKey);
        List<String> names = keys.distinct().limit(Table.MAX_COLUMNS).toList();
        return Table.numbered(names, items.stream().map(item -> each(fields(item, names), StructuredText::text)));
    }

    /** An array's elements. An object holds groups of records, or records or definitions under their terms. */
    private static List<JsonNode> items(JsonNode node) {
        List<JsonNode> values = node.valueStream().toList();
        List<JsonNode> arrays = where(values, JsonNode::isArray);
        List<JsonNode> groups =
                where(arrays, array -> arrays.size() == 1 || array.path(0).isContainerNode());
        if (node.isArray() || !groups.isEmpty()) {
            return node.isArray() ? values : within(groups);
        }
        List<JsonNode> objects = where(values, JsonNode::isObject);
        List<String> keys = objects.stream()
                .flatMap(JsonNode::propertyStream)
                .map(Map.Entry::getKey)
                .toList();
        boolean records = objects.size() > 1
                && distinct(keys) * 2 <= keys.size()
                && share(within(objects), value -> value.path(0).isContainerNode()) < 0.5;
        if (!objects.isEmpty() && !records) {
            return objects.stream().flatMap(object -> items(object).stream()).toList();
        }
        return node.propertyStream().map(StructuredText::underItsKey).toList();
    }

    private static JsonNode underItsKey(Map.Entry<String, JsonNode> property) {
        return property.getValue() instanceof ObjectNode fields
                ? MAPPER.createObjectNode().put("", property.getKey()).setAll(fields)
                : MAPPER.createArrayNode().add(property.getKey()).add(property.getValue());
    }

    /** Lessons and categories hold many records each, and a word only a few examples. */
    private static List<JsonNode> innermost(List<JsonNode> items) {
        List<JsonNode> inner = where(within(where(within(items), JsonNode::isArray)), JsonNode::isContainerNode);
        boolean named = !items.isEmpty()
                && items.get(0)
                        .propertyStream()
                        .anyMatch(field -> field.getValue().isTextual()
                                && ColumnName.of(field.getKey()).isTerm());
        List<JsonNode> deepest = inner.isEmpty() || named ? List.of() : innermost(inner);
        return deepest.size() > MAX_EXAMPLES * items.size() ? deepest : items;
    }

    private static List<JsonNode> within(List<JsonNode> nodes) {
        return nodes.stream().flatMap(JsonNode::valueStream).toList();
    }

    private static List<JsonNode> fields(JsonNode item, List<String> names) {
        return item.isObject()
                ? each(names, item::path)
                : item.isArray() ? item.valueStream().toList() : List.of(item);
    }

    /** A clue may be given as {@code {type, value}}, and translations as an array or by language. */
    private static String text(JsonNode node) {
        return node.isContainerNode() && !node.has("value")
                ? String.join(
                        ", ", where(each(node.valueStream().toList(), StructuredText::text), part -> !part.isEmpty()))
                : (node.isObject() ? node.path("value") : node).asText("");
    }
}
