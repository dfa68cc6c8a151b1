package dev.wordyard.platform.http;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A JSON object under construction. See {@link Json#write} for the values it takes. */
public final class JsonObject {
    final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    JsonObject() {}

    public JsonObject with(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Leaves the field out when there is no value. */
    public JsonObject withPresent(String name, Optional<?> value) {
        return value.isPresent() ? with(name, value.get()) : this;
    }

    public JsonObject withIf(boolean wanted, String name, @Nullable Object value) {
        return wanted ? with(name, value) : this;
    }

    public JsonObject withAll(JsonObject other) {
        fields.putAll(other.fields);
        return this;
    }

    /** The object as it would be read back. */
    public Fields toFields() {
        return Json.read(toString());
    }

    @Override
    public String toString() {
        return Json.write(this);
    }
}
