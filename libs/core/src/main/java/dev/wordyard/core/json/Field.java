package dev.wordyard.core.json;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One value of a request. Each reading gives what it names, or a refusal that says which field is wrong and how. */
public final class Field {
    // Half of a surrogate pair is valid in JSON, but has no UTF-8 form in which to store it.
    private static final Pattern HALF_PAIR = Pattern.compile("\\p{Cs}");
    /** What browsers put before base64, and the line breaks that command-line tools put in it. */
    private static final Pattern WRAPPING = Pattern.compile("^data:[^,]{0,200},|\\s++");

    private static final double LARGEST_EXACT_DOUBLE = 0x1.0p53;
    private static final int MAX_TYPED_WORD = 200;
    // A letter may carry marks, and a crossword stores one for each of its cells.
    private static final int MAX_LETTER = 64;

    private final String path;
    private final @Nullable Object value;

    public Field(String path, @Nullable Object value) {
        this.path = path;
        this.value = value;
    }

    /** The refusal of this field. The requirement completes the sentence "rows[0].guess must be …". */
    public Refusal mustBe(String requirement) {
        return new Refusal(ErrorCode.INVALID_FIELD, path + " must be " + requirement + ".");
    }

    public boolean isText() {
        return value instanceof String;
    }

    /** The text exactly as it was sent. */
    public String verbatim() {
        if (value instanceof String text) {
            return HALF_PAIR.matcher(text).replaceAll("\uFFFD");
        }
        throw mustBe("text");
    }

    /** The text, trimmed. */
    public String text() {
        return verbatim().strip();
    }

    /** Tidied text on one line, such as a name, of 1 to so many characters. */
    public String line(int maxLength) {
        String line = Word.tidy(verbatim());
        if (line.isEmpty() || line.codePointCount(0, line.length()) > maxLength) {
            throw mustBe("text of 1 to " + maxLength + " characters");
        }
        return line;
    }

    /** A word that a player typed. */
    public Word word() {
        return Word.of(line(MAX_TYPED_WORD));
    }

    public Letter letter() {
        return Letter.parse(verbatim())
                .filter(letter -> letter.glyph().length() <= MAX_LETTER)
                .orElseThrow(() -> mustBe("one letter"));
    }

    /** One letter, or the several of a crossword's rebus square. */
    public Letter square() {
        return Optional.of(verbatim())
                .filter(text -> text.length() <= MAX_LETTER)
                .flatMap(Letter::inSquare)
                .filter(Letter::isRebus)
                .orElseGet(this::letter);
    }

    /** A file in base64. */
    public byte[] bytes() {
        try {
            return Base64.getDecoder().decode(WRAPPING.matcher(text()).replaceAll(""));
        } catch (IllegalArgumentException malformed) {
            throw mustBe("the file's bytes in base64");
        }
    }

    public boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw mustBe("true or false");
    }

    public long longInteger() {
        if (value instanceof Integer || value instanceof Long || Math.abs(whole()) <= LARGEST_EXACT_DOUBLE) {
            return number().longValue();
        }
        throw mustBe("a whole number of at most 64 bits");
    }

    public int integer() {
        return integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public int integer(int min, int max) {
        if (whole() < min || whole() > max) {
            throw mustBe("from " + min + " to " + max);
        }
        return (int) whole();
    }

    /** A whole number, moved into the range when it lies outside. */
    public int clamped(int min, int max) {
        return (int) Math.max(min, Math.min(max, whole()));
    }

    private double whole() {
        if (value instanceof Number number && number.doubleValue() == Math.rint(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mustBe("a whole number");
    }

    public Number number() {
        if (value instanceof Number number) {
            return number;
        }
        throw mustBe("a number");
    }

    /** One of the given names, in any case. */
    public String choice(List<String> names) {
        String name = Word.lowerCase(text());
        if (!names.contains(name)) {
            throw mustBe("one of " + String.join(", ", names));
        }
        return name;
    }

    /** The constant whose name this is, in any case. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        List<String> names =
                Arrays.stream(type.getEnumConstants()).map(Json::nameOf).toList();
        return type.getEnumConstants()[names.indexOf(choice(names))];
    }

    public Language language() {
        return choice(Language.class);
    }

    public ListLanguage listLanguage() {
        return ListLanguage.parse(text()).orElseThrow(() -> mustBe("a BCP 47 language tag, such as es or pt-BR"));
    }

    public Cell cell() {
        Fields cell = object();
        return new Cell(cell.get("row").integer(), cell.get("col").integer());
    }

    public Fields object() {
        if (value instanceof Map<?, ?> object) {
            return new Fields(path + ".", object);
        }
        throw mustBe("an object");
    }

    public <T> List<T> list(Function<Field, T> element) {
        return list(Integer.MAX_VALUE, element);
    }

    /** A list that may not be empty. The refusal names what it holds, such as "cell". */
    public <T> List<T> nonEmptyList(String item, int maxSize, Function<Field, T> element) {
        List<T> elements = list(maxSize, element);
        if (elements.isEmpty()) {
            throw mustBe("an array of at least one " + item);
        }
        return elements;
    }

    public <T> List<T> list(int maxSize, Function<Field, T> element) {
        if (!(value instanceof List<?> array)) {
            throw mustBe("an array");
        }
        if (array.size() > maxSize) {
            throw mustBe("an array of at most " + maxSize + " items");
        }
        List<T> elements = new ArrayList<>();
        for (Object each : array) {
            elements.add(element.apply(new Field(path + "[" + elements.size() + "]", each)));
        }
        return List.copyOf(elements);
    }
}
