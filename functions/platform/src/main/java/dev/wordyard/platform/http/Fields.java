package dev.wordyard.platform.http;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.Map;
import java.util.Optional;

/**
 * A JSON object that was read. A field is found under its snake_case or camelCase spelling, and null counts as absent.
 *
 * <pre>{@code
 * int count = body.find("word_count").map(field -> field.integer(1, 50)).orElse(8);
 * List<Cell> cells = body.get("cells").list(50, Field::cell);
 * }</pre>
 */
public final class Fields {
    private final String prefix;
    final Map<?, ?> values;

    Fields(String prefix, Map<?, ?> values) {
        this.prefix = prefix;
        this.values = values;
    }

    public Optional<Field> find(String name) {
        Object value = values.containsKey(name) ? values.get(name) : values.get(otherSpelling(name));
        return value == null ? Optional.empty() : Optional.of(new Field(prefix + name, value));
    }

    /** A field that must be there. */
    public Field get(String name) {
        return find(name).orElseThrow(() -> ApiException.badRequest("missing_field", prefix + name + " is required."));
    }

    public boolean has(String name) {
        return find(name).isPresent();
    }

    /** Whether every field of the other object is here too, with the same value. */
    public boolean includes(Fields other) {
        return values.entrySet().containsAll(other.values.entrySet());
    }

    public boolean flag(String name, boolean fallback) {
        return find(name).map(Field::flag).orElse(fallback);
    }

    /** The {@code language} field, which is English when left out. */
    public Language language() {
        return find("language").map(Field::language).orElse(Language.ENGLISH);
    }

    /** An optional {@link Field#line line}. A blank one, as a form sends for an empty box, counts as left out. */
    public Optional<String> findLine(String name, int maxLength) {
        return find(name)
                .filter(field -> !Word.tidy(field.verbatim()).isEmpty())
                .map(field -> field.line(maxLength));
    }

    /** The name of the one field, out of several alternatives, that is there. */
    public String oneOf(String... names) {
        return atMostOneOf(names)
                .orElseThrow(() -> ApiException.badRequest(
                        "missing_field", "One of " + String.join(", ", names) + " is required."));
    }

    public Optional<String> atMostOneOf(String... names) {
        Optional<String> given = Optional.empty();
        for (String name : names) {
            if (has(name) && given.isPresent()) {
                throw ApiException.badRequest("invalid_field", "Give " + given.get() + " or " + name + ", not both.");
            } else if (has(name)) {
                given = Optional.of(name);
            }
        }
        return given;
    }

    private static String otherSpelling(String name) {
        StringBuilder other = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char next = name.charAt(i);
            if (next == '_') {
                continue;
            }
            if (Character.isUpperCase(next)) {
                other.append('_').append(Character.toLowerCase(next));
            } else {
                other.append(i > 0 && name.charAt(i - 1) == '_' ? Character.toUpperCase(next) : next);
            }
        }
        return other.toString();
    }

    /** The JSON with its fields sorted: the same for two objects that mean the same. */
    @Override
    public String toString() {
        return Json.write(this);
    }
}
