package dev.wordyard.tests.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A teacher and their class, whose pupils have the school ids s0, s1 and so on. */
record Classroom(Stack stack, Api teacher, JsonNode made) {
    static Classroom of(Stack stack, String... names) {
        Api teacher = stack.newPlayer();
        List<Map<String, String>> pupils = IntStream.range(0, names.length)
                .mapToObj(index -> Map.of("name", names[index], "externalId", "s" + index))
                .toList();
        return new Classroom(stack, teacher, teacher.post("/api/classes", Map.of("name", "4B", "pupils", pupils)));
    }

    String path() {
        return "/api/classes/" + made.get("id").asText();
    }

    String pupilId(int index) {
        return made.at("/pupils/" + index + "/id").asText();
    }

    String code(int index) {
        return made.at("/pupils/" + index + "/code").asText();
    }

    Api signIn(int index) {
        return signIn(code(index));
    }

    Api signIn(String code) {
        return stack.api()
                .withToken(stack.api()
                        .post("/api/classes/sign-in", Map.of("code", code))
                        .get("token")
                        .asText());
    }

    /** Sets a word search of four words, unless the options say otherwise, and gives its challenge's path. */
    String assign(Map<String, ?> options) {
        Map<String, Object> body = new HashMap<>(Map.of("category_id", 1, "word_count", 4, "board_size", 14));
        body.putAll(options);
        return Challenger.pathOf(teacher.post(path() + "/assignments", body));
    }

    /** A line for each pupil, such as "finished 100, playing 50 late". */
    List<String> marks() {
        return teacher.get(path() + "/gradebook")
                .get("pupils")
                .valueStream()
                .map(pupil -> pupil.get("results")
                        .valueStream()
                        .map(mark -> (mark.get("status").asText() + " "
                                        + mark.path("percent").asText() + (mark.has("late") ? " late" : ""))
                                .strip())
                        .collect(Collectors.joining(", ")))
                .toList();
    }
}
