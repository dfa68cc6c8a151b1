package dev.wordyard.local;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A place in a YAML document. Walking to one that does not exist gives an empty node. */
public record Node(@Nullable Object value) {
    public Node at(String... keys) {
        Object found = value;
        for (String key : keys) {
            found = found instanceof Map<?, ?> map ? map.get(key) : null;
        }
        return new Node(found);
    }

    public boolean exists() {
        return value != null;
    }

    /** The scalar as text, or empty for anything else. */
    public String text() {
        return value == null || value instanceof Map || value instanceof List ? "" : value.toString();
    }

    /** A sequence's items. Anything else that exists counts as a sequence of one, as it does in IAM policies. */
    public List<Node> items() {
        if (value instanceof List<?> list) {
            return list.stream().map(Node::new).toList();
        }
        return exists() ? List.of(this) : List.of();
    }

    public Map<String, Node> fields() {
        Map<String, Node> fields = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, field) -> fields.put(key.toString(), new Node(field)));
        }
        return fields;
    }
}
