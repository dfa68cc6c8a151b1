package dev.wordyard.core.json;

import com.fasterxml.jackson.jr.ob.JSON;
import com.fasterxml.jackson.jr.ob.JacksonJrExtension;
import com.fasterxml.jackson.jr.ob.api.ExtensionContext;
import dev.wordyard.engine.words.Language;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Binds {@link JsonRecord}s with Jackson jr. Databind would put a cold start over its limit: see docs/performance.md.
 *
 * <p>A request is read with {@link Fields} instead, whose refusals name the field at fault.
 */
public final class Json {
    private static final JSON JACKSON = JSON.builder()
            .enable(JSON.Feature.WRITE_NULL_PROPERTIES)
            .disable(JSON.Feature.USE_DEFERRED_MAPS)
            .register(new JacksonJrExtension() {
                @Override
                protected void register(ExtensionContext context) {
                    context.insertProvider(new Bindings());
                }
            })
            .build();

    private Json() {}

    /** Writes a {@link JsonRecord}, one of the {@link Bindings value types}, or a collection or map of those. */
    public static String write(@Nullable Object value) {
        try {
            return JACKSON.asString(value);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    /**
     * Reads a stored form or another service's reply. Unknown fields are passed over.
     *
     * @throws MalformedJsonException also when a field that is not optional is missing
     */
    public static <T extends JsonRecord> T read(String text, Class<T> form) {
        try {
            return Objects.requireNonNull(JACKSON.beanFrom(form, text));
        } catch (IOException | RuntimeException misfit) {
            throw new MalformedJsonException(form, misfit);
        }
    }

    /** Reads the maps and lists that an {@code Object} component holds, once their form is known. */
    public static <T extends JsonRecord> T convert(@Nullable Object tree, Class<T> form) {
        return read(write(tree), form);
    }

    /** How an enum's constant is spelt in JSON. */
    public static String nameOf(Enum<?> constant) {
        return constant instanceof Language language
                ? language.code()
                : constant.name().toLowerCase(Locale.ROOT);
    }
}
