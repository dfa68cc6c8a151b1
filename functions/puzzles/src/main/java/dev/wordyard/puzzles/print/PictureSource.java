package dev.wordyard.puzzles.print;

import dev.wordyard.content.PictureIds;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The pictures that one request can print. Each of a player's own is read at most once. */
public final class PictureSource {
    private final Function<String, Optional<byte[]>> store;
    private final Map<String, Optional<byte[]>> own = new HashMap<>();

    public PictureSource(Function<String, Optional<byte[]>> store) {
        this.store = store;
    }

    public boolean has(String id) {
        return PictureIds.isOwn(id) ? jpeg(id).isPresent() : Drawings.find(id).isPresent();
    }

    Optional<byte[]> jpeg(String id) {
        return own.computeIfAbsent(id, store);
    }
}
