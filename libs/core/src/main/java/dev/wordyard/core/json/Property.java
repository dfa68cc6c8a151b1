package dev.wordyard.core.json;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A component of a {@link JsonRecord}, as its annotations describe it. */
record Property(String name, Method accessor, boolean inline, boolean omitIfEmpty) {
    /** The value that {@link OmitIfEmpty} stands for, by type. */
    private static final Map<Class<?>, Object> EMPTY =
            Map.of(boolean.class, false, int.class, 0, long.class, 0L, String.class, "", List.class, List.of());

    static List<Property> allOf(Class<?> record) {
        boolean snakeCase = record.isAnnotationPresent(SnakeCase.class);
        List<Property> properties = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            properties.add(new Property(
                    snakeCase ? Fields.otherSpelling(component.getName()) : component.getName(),
                    accessor,
                    component.isAnnotationPresent(Inline.class),
                    component.isAnnotationPresent(OmitIfEmpty.class)));
        }
        return properties;
    }

    Type type() {
        return accessor.getGenericReturnType();
    }

    /** The value for which the field is left out, or null when it is always there. */
    @Nullable
    Object valueWhenAbsent() {
        if (accessor.getReturnType() == Optional.class) {
            return Optional.empty();
        }
        return omitIfEmpty ? Objects.requireNonNull(EMPTY.get(accessor.getReturnType()), name) : null;
    }

    @Nullable
    Object valueIn(Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
