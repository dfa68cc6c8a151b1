package dev.wordyard.core.json;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A caller's JSON object or query. A field is found under its snake_case or camelCase spelling, and null counts as absent.
 *
 * <pre>{@code
 * int count = body.find("word_count").map(field -> field.integer(1, 50)).orElse(8);
 * List<Cell> cells = body.get("cells").list(50, Field::cell);
 * }</pre>
 */
public final class Fields {
    private final String prefix;
    private final Map<?, ?> values;
    private final Function<String, Optional<Field>> fallback;

    Fields(String prefix, Map<?, ?> values) {
        this(prefix, values, name -> Optional.empty());
    }

    private Fields(String prefix, Map<?, ?> values, Function<String, Optional<Field>> fallback) {
        this.prefix = prefix;
        this.values = values;
        this.fallback = fallback;
    }

    /** Reads one JSON object, or refuses the text. */
    public static Fields parse(String json) {
        return new Fields("", RequestParser.parse(json));
    }

    public static Fields of(Map<String, ?> values) {
        return new Fields("", new TreeMap<>(values));
    }

    public Optional<Field> find(String name) {
        Object value = values.containsKey(name) ? values.get(name) : values.get(otherSpelling(name));
        return value == null ? fallback.apply(name) : Optional.of(new Field(prefix + name, value));
    }

    /** These fields, and for each that is absent whatever the defaults give. */
    public Fields orElse(Function<String, Optional<Field>> defaults) {
        return new Fields(prefix, values, name -> fallback.apply(name).or(() -> defaults.apply(name)));
    }

    /** A field that must be there. */
    public Field get(String name) {
        return find(name).orElseThrow(() -> new Refusal(ErrorCode.MISSING_FIELD, prefix + name + " is required."));
    }

    public boolean has(String name) {
        return find(name).isPresent();
    }

    public boolean flag(String name, boolean fallback) {
        return find(name).map(Field::flag).orElse(fallback);
    }

    /** The {@code language} field, or the default language. */
    public Language language() {
        return find("language").map(Field::language).orElse(Language.DEFAULT);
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
                .orElseThrow(() ->
                        new Refusal(ErrorCode.MISSING_FIELD, "One of " + String.join(", ", names) + " is required."));
    }

    public Optional<String> atMostOneOf(String... names) {
        Optional<String> given = Optional.empty();
        for (String name : names) {
            if (has(name) && given.isPresent()) {
                throw new Refusal(ErrorCode.INVALID_FIELD, "Give " + given.get() + " or " + name + ", not both.");
            } else if (has(name)) {
                given = Optional.of(name);
            }
        }
        return given;
    }

    /** Turns snake_case into camelCase, and the other way round. */
    static String otherSpelling(String name) {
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

    /** The JSON with its fields sorted: the same for two objects that mean the same. Stored receipts hash it. */
    @Override
    public String toString() {
        return Json.write(values);
    }
}
