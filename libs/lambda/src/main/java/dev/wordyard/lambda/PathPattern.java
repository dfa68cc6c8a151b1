package dev.wordyard.lambda;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Matches paths as API Gateway does: {@code {name}} stands for one segment and {@code {name+}} for all the rest. */
public final class PathPattern {
    private PathPattern() {}

    /** The values of the pattern's names, or nothing when the path does not fit. */
    public static Optional<Map<String, String>> match(String pattern, String path) {
        String[] wanted = pattern.split("/", -1);
        String[] given = path.split("/", pattern.endsWith("+}") ? wanted.length : -1);
        if (given.length != wanted.length) {
            return Optional.empty();
        }
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i].startsWith("{") && !given[i].isEmpty()) {
                values.put(wanted[i].substring(1, wanted[i].length() - 1).replace("+", ""), given[i]);
            } else if (!wanted[i].equals(given[i])) {
                return Optional.empty();
            }
        }
        return Optional.of(values);
    }

    /** Orders patterns so that, of two that fit one path, the more specific comes first. */
    public static int compare(String first, String second) {
        return specificity(first).compareTo(specificity(second));
    }

    // Fixed text sorts before a name, and a name before a greedy one.
    private static String specificity(String pattern) {
        return pattern.replaceAll("\\{\\w+\\+}", "~~").replaceAll("\\{\\w+}", "~");
    }
}
