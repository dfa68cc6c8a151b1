package dev.wordyard.core.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.jr.ob.api.ValueReader;
import com.fasterxml.jackson.jr.ob.impl.JSONReader;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a {@link JsonRecord}. Jackson jr's own reader knows no Optional, and passes null for a missing field. */
final class RecordReader extends ValueReader {
    private final List<Property> properties;
    private final List<String> names;
    private final Constructor<?> constructor;

    RecordReader(Class<?> record) {
        super(record);
        this.properties = Property.allOf(record);
        this.names = properties.stream().map(Property::name).toList();
        try {
            this.constructor = record.getDeclaredConstructor(properties.stream()
                    .map(property -> property.accessor().getReturnType())
                    .toArray(Class<?>[]::new));
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
        constructor.setAccessible(true);
    }

    @Override
    public Object read(JSONReader context, JsonParser json) throws IOException {
        expect(json, JsonToken.START_OBJECT);
        @Nullable
        Object[] values = properties.stream().map(Property::valueWhenAbsent).toArray();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            int index = names.indexOf(json.currentName());
            if (json.nextToken() == JsonToken.VALUE_NULL || index < 0) {
                json.skipChildren();
            } else {
                values[index] = read(properties.get(index).type(), context, json);
            }
        }
        int missing = Arrays.asList(values).indexOf(null);
        if (missing >= 0) {
            throw new JsonParseException(json, names.get(missing) + " is missing");
        }
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException refused) {
            throw new JsonParseException(json, "The record refused its values", refused);
        }
    }

    private static @Nullable Object read(Type type, JSONReader context, JsonParser json) throws IOException {
        if (!(type instanceof ParameterizedType container)) {
            return type == Object.class ? context.readValue() : context.readBean((Class<?>) type);
        }
        Type element = container.getActualTypeArguments()[0];
        if (container.getRawType() == Optional.class) {
            return Optional.ofNullable(read(element, context, json));
        }
        expect(json, JsonToken.START_ARRAY);
        List<@Nullable Object> list = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            list.add(read(element, context, json));
        }
        return Collections.unmodifiableList(list);
    }

    private static void expect(JsonParser json, JsonToken token) throws JsonParseException {
        if (!json.hasToken(token)) {
            throw new JsonParseException(json, token.asString() + " was expected");
        }
    }
}
