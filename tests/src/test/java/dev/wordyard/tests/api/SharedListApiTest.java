package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharedListApiTest {
    private final Stack stack = Stack.shared();
    private final Api owner = stack.newPlayer();

    private String saveList() {
        return "/api/lists/" + owner.saveList("Pets", List.of(Map.of("term", "cat")));
    }

    @Test
    void anyoneReadsASharedListUntilItIsWithdrawnAndOnlyItsOwnerChangesIt() {
        String list = saveList();
        JsonNode share = owner.post(list + "/share");
        String shared = "/api/shared-lists/" + share.get("code").asText();

        assertThat(List.of(owner.post(list + "/share"), owner.get(list + "/share")))
                .containsOnly(share);
        assertThat(stack.api().get(shared).at("/entries/0/term").asText()).isEqualTo("cat");
        for (String method : List.of("POST", "GET", "DELETE")) {
            stack.newPlayer().send(method, list + "/share").refused(403, "not_yours");
        }

        owner.send("DELETE", list + "/share").ok();
        stack.api().send("GET", shared).refused(404, "list_not_found");
        assertThat(owner.post(list + "/share")).isNotEqualTo(share);
    }

    @Test
    void deletingAListOrAPlayerLeavesNoLink() {
        List<DatabaseCall> ofList = stack.callsOf(() -> {
            String list = saveList();
            owner.post(list + "/share");
            owner.send("DELETE", list).ok();
        });
        assertThat(Items.leftBy(ofList)).isEmpty();

        List<DatabaseCall> ofPlayer = stack.callsOf(() -> owner.post(saveList() + "/share"));
        owner.send("DELETE", "/api/players/me").ok();
        assertThat(Items.leftBy(ofPlayer)).isEmpty();
    }
}
