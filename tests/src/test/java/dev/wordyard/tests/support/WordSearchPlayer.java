package dev.wordyard.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plays a word search as a person does, from what its view shows. */
public record WordSearchPlayer(Api api, JsonNode game) {
    public static WordSearchPlayer start(Api api, Object options) {
        return new WordSearchPlayer(api, api.post("/api/game/new", options));
    }

    public static WordSearchPlayer start(Api api) {
        return start(api, Map.of("category_id", 1));
    }

    public String id() {
        return game.get("id").asText();
    }

    public String path() {
        return Api.pathOf(game);
    }

    public List<String> words() {
        return game.get("words").findValuesAsText("text");
    }

    public WordSearchPlayer withKey(String key) {
        return new WordSearchPlayer(api.withKey(key), game);
    }

    public Reply type(String word) {
        return api.send("POST", path() + "/guess", Map.of("word", word));
    }

    public Reply select(List<Map<String, Integer>> cells) {
        return api.send("POST", path() + "/guess", Map.of("cells", cells));
    }

    public Reply find(String word) {
        return select(cellsOf(word));
    }

    public JsonNode state() {
        return api.get(path());
    }

    public List<Map<String, Integer>> cellsOf(String word) {
        int size = game.get("grid").size();
        for (int start = 0; start < size * size; start++) {
            for (int direction = 0; direction < 9; direction++) {
                List<Map<String, Integer>> cells = new ArrayList<>();
                StringBuilder spelled = new StringBuilder();
                for (int step = 0; step < word.length(); step++) {
                    int row = start / size + step * (direction / 3 - 1);
                    int col = start % size + step * (direction % 3 - 1);
                    cells.add(Map.of("row", row, "col", col));
                    spelled.append(game.get("grid").path(row).path(col).asText());
                }
                if (word.contentEquals(spelled)) {
                    return cells;
                }
            }
        }
        throw new AssertionError(word + " is not in the grid");
    }
}
