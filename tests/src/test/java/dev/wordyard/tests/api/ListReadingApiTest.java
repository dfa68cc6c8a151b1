package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Stack;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The choices that POST /api/lists/parse shows and takes. */
class ListReadingApiTest {
    private static final String PARSE = "/api/lists/parse";
    private static final String TABLE =
            "No.;Deutsch;Türkçe;Unit\n1;die Tür, -en;kapı;1\n2;das Licht;ışık;1\n3;der Baum;ağaç;2";

    private final Api api = Stack.shared().api();

    @Test
    void showsItsReadingAndTakesAnother() {
        String content = Base64.getEncoder().encodeToString(TABLE.getBytes(Charset.forName("windows-1254")));

        JsonNode guessed = api.post(PARSE, Map.of("contentBase64", content));
        JsonNode chosen = api.post(
                PARSE,
                Map.of("contentBase64", content, "encoding", "windows-1254", "term_column", 2, "definitionColumn", 1));

        assertThat(guessed.get("language").asText()).isEqualTo("de");
        assertThat(guessed.findValuesAsText("answer")).containsExactly("Tür", "Licht", "Baum");
        assertThat(guessed.at("/reading/separator").asText()).isEqualTo("semicolon");
        assertThat(guessed.at("/reading/termColumn").asInt()).isEqualTo(1);
        assertThat(guessed.at("/reading/encodings").findValuesAsText("encoding"))
                .contains("windows-1254");
        assertThat(chosen.get("language").asText()).isEqualTo("tr");
        assertThat(chosen.findValuesAsText("term")).containsExactly("kapı", "ışık", "ağaç");
        assertThat(chosen.at("/reading/columns")).hasToString("[\"No.\",\"Deutsch\",\"Türkçe\",\"Unit\"]");
        assertThat(chosen.at("/reading/rows/1")).hasToString("[\"2\",\"das Licht\",\"ışık\",\"1\"]");
    }

    @Test
    void givesALongListInParts() {
        String text = IntStream.range(0, 620)
                .mapToObj(at -> "word" + at + " - a meaning")
                .collect(Collectors.joining("\n"));

        JsonNode first = api.post(PARSE, Map.of("text", text, "offset", 0));
        JsonNode rest = api.post(PARSE, Map.of("text", text, "offset", 500));

        api.send("POST", PARSE, Map.of("text", text)).refused(400, "too_many_entries");
        api.send("POST", PARSE, Map.of("text", "a\n".repeat(20_001), "offset", 0))
                .refused(400, "too_many_entries");
        assertThat(first.get("entries")).hasSize(500);
        assertThat(rest.get("total").asInt()).isEqualTo(620);
        assertThat(rest.findValuesAsText("term")).hasSize(120).startsWith("word500");
    }

    @Test
    void namesAChoiceThatCannotBeMet() {
        Map.<String, Object>of(
                        "encoding",
                        "Klingon",
                        "separator",
                        "~",
                        "termColumn",
                        4,
                        "definitionColumn",
                        -2,
                        "offset",
                        -1,
                        "header",
                        "yes",
                        "language",
                        "German!")
                .forEach((name, value) -> assertThat(api.send("POST", PARSE, Map.of("text", TABLE, name, value))
                                .refused(400, "invalid_field"))
                        .contains(name));
    }
}
