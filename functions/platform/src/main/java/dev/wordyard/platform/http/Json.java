package dev.wordyard.platform.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes JSON on Jackson's streaming layer.
 *
 * <p>There is no object mapper: it would slow a cold start, and could write out a game's answers by accident.
 */
public final class Json {
    private static final int MAX_DEPTH = 32;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private Json() {}

    public static JsonObject object() {
        return new JsonObject();
    }

    /** Reads one JSON object, or refuses the text with a 400. */
    public static Fields read(String text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw invalid("The body must be a JSON object.");
            }
            Map<String, Object> object = readObject(parser);
            if (parser.nextToken() != null) {
                throw invalid("The body goes on after its JSON object.");
            }
            return new Fields("", object);
        } catch (StreamConstraintsException | NumberFormatException excessive) {
            throw invalid("The body nests deeper than " + MAX_DEPTH + " levels, or has an endless name or number.");
        } catch (JsonProcessingException malformed) {
            JsonLocation at = malformed.getLocation();
            String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw invalid("The body is not valid JSON" + place + ".");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Reads JSON that we stored ourselves. A missing or wrong field is then our fault, and no 400. */
    public static <T> T readStored(String text, Function<Fields, T> reader) {
        try {
            return reader.apply(read(text));
        } catch (ApiException unreadable) {
            throw new IllegalStateException("A stored item cannot be read", unreadable);
        }
    }

    private static ApiException invalid(String sentence) {
        return ApiException.badRequest("invalid_json", sentence);
    }

    // Sorted, so that two bodies that mean the same are written out the same.
    private static Map<String, Object> readObject(JsonParser parser) throws IOException {
        Map<String, Object> object = new TreeMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            parser.nextToken();
            Object value = readValue(parser);
            if (value != null) {
                object.put(name, value);
            }
        }
        return object;
    }

    private static @Nullable Object readValue(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> readObject(parser);
            case START_ARRAY -> readArray(parser);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    private static List<@Nullable Object> readArray(JsonParser parser) throws IOException {
        List<@Nullable Object> array = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(readValue(parser));
        }
        return array;
    }

    /**
     * Writes null, text, a number, a boolean, a {@link JsonObject}, {@link Fields}, a map, a collection, an instant, a
     * cell, a letter, a language (as its code) or another enum (as its name in lower case).
     */
    public static String write(@Nullable Object value) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            write(json, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value == null || value instanceof String || value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else if (value instanceof Map<?, ?> object) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : object.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> array) {
            json.writeStartArray();
            for (Object element : array) {
                write(json, element);
            }
            json.writeEndArray();
        } else {
            write(json, plainFormOf(value));
        }
    }

    private static Object plainFormOf(Object value) {
        if (value instanceof JsonObject object) {
            return object.fields;
        } else if (value instanceof Fields fields) {
            return fields.values;
        } else if (value instanceof Letter || value instanceof Instant) {
            return value.toString();
        } else if (value instanceof Cell cell) {
            return object().with("row", cell.row()).with("col", cell.col());
        } else if (value instanceof Language language) {
            return language.code();
        } else if (value instanceof Enum<?> constant) {
            return nameOf(constant);
        }
        throw new IllegalArgumentException("No JSON form for " + value.getClass());
    }

    static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
