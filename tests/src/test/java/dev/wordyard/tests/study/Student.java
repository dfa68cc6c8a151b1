package dev.wordyard.tests.study;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A player whose lists have clues that name their terms' numbers, so that a test knows every answer. */
record Student(Api api) {
    static String termAt(int number) {
        return "w" + (char) ('a' + number / 26) + (char) ('a' + number % 26) + "d";
    }

    static List<Map<String, String>> entries(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(number -> Map.of("term", termAt(number), "definition", "Number " + number))
                .toList();
    }

    static String answerTo(JsonNode clue) {
        return termAt(Integer.parseInt(clue.asText().substring("Number ".length())));
    }

    static List<String> termsOf(JsonNode hangman) {
        return hangman.get("rounds")
                .valueStream()
                .map(round -> answerTo(round.get("definition")))
                .toList();
    }

    String saveList(int size) {
        return api.saveList("Words", entries(0, size));
    }

    JsonNode practise(String list, int count) {
        return api.post("/api/hangman", Map.of("listId", list, "termCount", count, "practice", true));
    }

    void guess(JsonNode game, int round, String letters) {
        letters.chars()
                .distinct()
                .forEach(letter -> api.post(
                        Api.pathOf(game) + "/guess",
                        Map.of("roundIndex", round, "letter", Character.toString(letter))));
    }

    void win(JsonNode game, int round) {
        guess(game, round, termsOf(game).get(round));
    }

    /** None of these letters is in a list of up to 18 terms. */
    void lose(JsonNode game, int round) {
        guess(game, round, "stuvxy");
    }

    Map<String, JsonNode> standing(String list) {
        return api.get("/api/study?listId=" + list)
                .get("terms")
                .valueStream()
                .collect(Collectors.toMap(term -> term.get("term").asText(), term -> term));
    }
}
