package dev.wordyard.tests.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.WordSearchPlayer;
import java.util.List;
import java.util.Map;

/** One player's game in a challenge, of any type. */
record Challenger(Api api, JsonNode game) {
    static final List<String> TYPES = List.of("wordsearch", "crossword", "wordle", "hangman", "wrdler", "recall");

    /** Sets a challenge and gives its path. */
    static String set(Api owner, String type) {
        return pathOf(owner.post("/api/challenges", optionsOf(type)));
    }

    static String pathOf(JsonNode challenge) {
        return "/api/challenges/" + challenge.get("id").asText();
    }

    static Challenger join(Api api, String challenge, String name) {
        return new Challenger(api, api.post(challenge + "/join", Map.of("name", name)));
    }

    /** An ordinary game, outside any challenge. */
    static Challenger start(Api api, String type) {
        return new Challenger(
                api, api.post(type.equals("hangman") ? "/api/hangman" : "/api/game/new", optionsOf(type)));
    }

    private static Map<String, Object> optionsOf(String type) {
        return Map.of("type", type, "categoryId", 1);
    }

    String id() {
        return game.get("id").asText();
    }

    String path() {
        return Api.pathOf(game);
    }

    JsonNode giveUp() {
        return api.post(path() + (isHangman() ? "/submit" : "/resign"));
    }

    Reply share() {
        return api.send("POST", "/api/challenges", Map.of("gameId", id()));
    }

    /** Finds the first words of a word search, or all that it has. */
    Challenger find(int count) {
        WordSearchPlayer player = new WordSearchPlayer(api, game);
        player.words().stream().limit(count).forEach(word -> player.find(word).ok());
        return this;
    }

    Challenger findAll() {
        return find(Integer.MAX_VALUE);
    }

    private boolean isHangman() {
        return game.get("type").asText().equals("hangman");
    }
}
