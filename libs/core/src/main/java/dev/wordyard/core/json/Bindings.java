package dev.wordyard.core.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.api.ReaderWriterProvider;
import com.fasterxml.jackson.jr.ob.api.ValueReader;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONReader;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells Jackson jr the JSON form of our types: records, enums, instants, dates, letters and cells. */
final class Bindings extends ReaderWriterProvider {
    private record CellForm(int row, int col) implements JsonRecord {}

    @Override
    public @Nullable ValueWriter findValueWriter(JSONWriter context, Class<?> type) {
        if (JsonRecord.class.isAssignableFrom(type)) {
            return new RecordWriter(type);
        } else if (type == Cell.class) {
            return new Converting<>(Cell.class, cell -> new CellForm(cell.row(), cell.col()));
        } else if (Enum.class.isAssignableFrom(type)) {
            return new Converting<>(Object.class, constant -> Json.nameOf((Enum<?>) constant));
        } else if (type == Letter.class || type == Instant.class || type == LocalDate.class) {
            return new Converting<>(type, Object::toString);
        } else if (type == Optional.class || type.getName().startsWith("dev.wordyard.")) {
            throw new IllegalArgumentException("No JSON form for " + type);
        }
        return null;
    }

    @Override
    public @Nullable ValueReader findValueReader(JSONReader context, Class<?> type) {
        if (JsonRecord.class.isAssignableFrom(type)) {
            return new RecordReader(type);
        } else if (type.isEnum()) {
            return new Parsing(type, name -> constantOf(type, name));
        } else if (type == Instant.class) {
            return new Parsing(type, Instant::parse);
        } else if (type == LocalDate.class) {
            return new Parsing(type, LocalDate::parse);
        } else if (type == Letter.class) {
            return new Parsing(type, Letter::of);
        } else if (type == String.class) {
            return new Parsing(type, text -> text);
        }
        return null;
    }

    private static Object constantOf(Class<?> type, String name) {
        for (Object constant : type.getEnumConstants()) {
            if (Json.nameOf((Enum<?>) constant).equals(name)) {
                return constant;
            }
        }
        throw new IllegalArgumentException("No such " + type.getSimpleName());
    }

    private record Converting<T>(Class<T> valueType, Function<T, Object> plainForm) implements ValueWriter {
        @Override
        public void writeValue(JSONWriter context, JsonGenerator json, Object value) throws IOException {
            context.writeValue(plainForm.apply(valueType.cast(value)));
        }
    }

    private static final class Parsing extends ValueReader {
        private final Function<String, Object> parse;

        Parsing(Class<?> type, Function<String, Object> parse) {
            super(type);
            this.parse = parse;
        }

        @Override
        public Object read(JSONReader context, JsonParser json) throws IOException {
            if (!json.hasToken(JsonToken.VALUE_STRING)) {
                throw new JsonParseException(json, "Text was expected");
            }
            return parse.apply(json.getText());
        }
    }
}
