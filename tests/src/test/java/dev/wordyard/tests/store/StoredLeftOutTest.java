package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredLeftOutTest {
    @Test
    void aListKeepsItsRevisionAndItsGamesWhatTheyLeftOut() {
        Items.load("left-out-1.json");
        Api owner = Stack.shared().api().withToken("YVlGevVZvU6zEOLTPf5IN-3WLyl6-jl8");

        assertThat(owner.get("/api/lists/55cd21c0-72a9-45de-91a9-62a43fffd2a2")
                        .get("revision")
                        .asInt())
                .isEqualTo(2);
        for (String game : List.of("86b1b1fe-1dac-4c05-a6b1-27c2ae54332a", "b24122a4-6b39-476b-a7ac-31bf1d890479")) {
            assertThat(owner.post("/api/game/" + game + "/hint").get("left_out_words"))
                    .hasToString("[\"Photo-synthesis\"]");
        }
    }
}
