package dev.wordyard.core;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A function's environment variables. An empty one counts as unset, which is how a template leaves one out. */
public final class Settings {
    private final Map<String, String> variables;

    public Settings(Map<String, String> variables) {
        this.variables = Map.copyOf(variables);
    }

    public Optional<String> find(String name) {
        return Optional.ofNullable(variables.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public Settings with(String name, String value) {
        Map<String, String> changed = new HashMap<>(variables);
        changed.put(name, value);
        return new Settings(changed);
    }

    public String require(String name) {
        return find(name).orElseThrow(() -> new IllegalStateException("The variable " + name + " is not set"));
    }

    public int integer(String name, int fallback) {
        try {
            return find(name).map(Integer::parseInt).orElse(fallback);
        } catch (NumberFormatException notANumber) {
            throw new IllegalStateException("The variable " + name + " must be a whole number", notANumber);
        }
    }
}
