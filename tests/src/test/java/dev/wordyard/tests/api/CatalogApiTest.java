package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.words.Language;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Contract;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The lists that the API publishes about itself. */
class CatalogApiTest {
    private final Api player = Stack.shared().newPlayer();

    @ParameterizedTest
    @EnumSource(Language.class)
    void everySampleGameIsFinishedByItsMoves(Language language) {
        JsonNode kinds = player.get("/api/games?language=" + language.code());

        assertThat(kinds)
                .extracting(kind -> kind.get("type").asText())
                .containsExactlyInAnyOrderElementsOf(published("GameType"));
        for (JsonNode kind : kinds) {
            String game = kind.get("gamePath").asText() + "/"
                    + player.post(kind.get("newPath").asText(), kind.at("/sample/options"))
                            .get("id")
                            .asText();
            for (JsonNode move : kind.at("/sample/moves")) {
                player.post(game + "/" + move.get("verb").asText(), move.get("body"));
            }
            assertThat(player.get(game).get("status").asText()).isEqualTo("completed");
            assertThat(kind.get("page").asText()).startsWith(language.pathPrefix() + "/");
        }
    }

    @Test
    void thePublishedErrorCodesAreTheBackends() {
        assertThat(published("KnownErrorCode"))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(ErrorCode.values()).map(Json::nameOf).toList());
    }

    @Test
    void thePublishedLanguagesAreTheEngines() {
        assertThat(published("Language"))
                .containsExactlyElementsOf(
                        Stream.of(Language.values()).map(Language::code).toList());
    }

    private static List<String> published(String schema) {
        return Contract.DOCUMENT
                .at("/components/schemas/" + schema + "/enum")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }
}
