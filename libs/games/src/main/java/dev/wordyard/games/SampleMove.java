package dev.wordyard.games;

import dev.wordyard.core.json.JsonRecord;
import java.util.Map;

/** A legal move as a client sends it. The verb is "guess" or "hint". */
public record SampleMove(String verb, Map<String, ?> body) implements JsonRecord {
    public static SampleMove guess(Map<String, ?> body) {
        return new SampleMove("guess", body);
    }

    public static SampleMove hint(Map<String, ?> body) {
        return new SampleMove("hint", body);
    }
}
