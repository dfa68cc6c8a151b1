package dev.wordyard.games;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** An option of a new game. One declaration both reads it from a request and describes it in the catalogue. */
public record GameOption<T>(Description description, Function<Field, T> reader) {
    /** What the catalogue says of it. The usual value is taken when it is left out, where there is a fixed one. */
    public record Description(
            String name,
            String type,
            Optional<Integer> minimum,
            Optional<Integer> maximum,
            @OmitIfEmpty List<String> choices,
            Optional<Object> usual)
            implements JsonRecord {}

    public static GameOption<Boolean> flag(String name, boolean usual) {
        return new GameOption<>(
                new Description(name, "boolean", Optional.empty(), Optional.empty(), List.of(), Optional.of(usual)),
                Field::flag);
    }

    public static GameOption<Integer> integer(String name, int min, int max, Optional<Integer> usual) {
        return new GameOption<>(range(name, min, max, usual), field -> field.integer(min, max));
    }

    /** A whole number that is moved into its range, and not refused, when it lies outside. */
    static GameOption<Integer> clamped(String name, int min, int max, int usual) {
        return new GameOption<>(range(name, min, max, Optional.of(usual)), field -> field.clamped(min, max));
    }

    public static <E extends Enum<E>> GameOption<E> choice(String name, E usual) {
        return choice(name, usual.getDeclaringClass()).usually(Json.nameOf(usual));
    }

    /** A choice that has no usual value. */
    public static <E extends Enum<E>> GameOption<E> choice(String name, Class<E> type) {
        return new GameOption<>(
                choices(
                        name,
                        Stream.of(type.getEnumConstants()).map(Json::nameOf).toList()),
                field -> field.choice(type));
    }

    /** The first of the names is the usual one. */
    public static GameOption<String> choice(String name, List<String> names) {
        return new GameOption<>(choices(name, names), field -> field.choice(names)).usually(names.get(0));
    }

    private static Description range(String name, int min, int max, Optional<Integer> usual) {
        return new Description(
                name, "integer", Optional.of(min), Optional.of(max), List.of(), usual.map(Object.class::cast));
    }

    private static Description choices(String name, List<String> names) {
        return new Description(name, "string", Optional.empty(), Optional.empty(), names, Optional.empty());
    }

    private GameOption<T> usually(String choice) {
        return new GameOption<>(
                new Description(
                        description.name(),
                        description.type(),
                        Optional.empty(),
                        Optional.empty(),
                        description.choices(),
                        Optional.of(choice)),
                reader);
    }

    /** The value that was asked for, or else the usual one. */
    public Optional<T> find(NewGame request) {
        return request.options()
                .find(description.name())
                .or(() -> description.usual().map(usual -> new Field(description.name(), usual)))
                .map(reader);
    }

    /** For an option that has a usual value. */
    public T in(NewGame request) {
        return find(request).orElseThrow();
    }
}
