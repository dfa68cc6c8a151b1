package dev.wordyard.core.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.api.ValueWriter;
import com.fasterxml.jackson.jr.ob.impl.JSONWriter;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Writes a {@link JsonRecord}. Jackson jr's own writer can neither leave out an empty Optional nor inline a record. */
record RecordWriter(Class<?> valueType) implements ValueWriter {
    private static final ClassValue<List<Property>> PROPERTIES = new ClassValue<>() {
        @Override
        protected List<Property> computeValue(Class<?> type) {
            return Property.allOf(type);
        }
    };

    @Override
    public void writeValue(JSONWriter context, JsonGenerator json, Object record) throws IOException {
        json.writeStartObject();
        writeFields(context, json, (JsonRecord) record);
        json.writeEndObject();
    }

    private static void writeFields(JSONWriter context, JsonGenerator json, JsonRecord record) throws IOException {
        for (Property property : PROPERTIES.get(record.getClass())) {
            Object value = property.valueIn(record);
            if (value != null && value.equals(property.valueWhenAbsent())) {
                continue;
            }
            Object present = value instanceof Optional<?> optional ? optional.orElseThrow() : value;
            if (property.inline()) {
                writeFields(context, json, (JsonRecord) Objects.requireNonNull(present));
            } else {
                json.writeFieldName(property.name());
                context.writeValue(present);
            }
        }
    }
}
