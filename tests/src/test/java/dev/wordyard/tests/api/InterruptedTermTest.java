package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.DatabaseProxy;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A teacher's and a pupil's term, in which each request meets a fault at its first write, then its second, and so on. */
@Tag("slow")
class InterruptedTermTest {
    private final Stack stack = Stack.shared();
    private final AtomicInteger keys = new AtomicInteger();
    private DatabaseProxy.Fault fault = DatabaseProxy.Fault.NONE;

    /** Sends the request again under one key, as a client does, until it succeeds. */
    private JsonNode insist(Api sender, String method, String path, Object body) {
        Api api = sender.withKey("key-" + keys.incrementAndGet());
        for (int spoiled = 1; ; spoiled++) {
            AtomicInteger countdown = new AtomicInteger(spoiled);
            stack.proxy()
                    .spoil(call ->
                            call.isWrite() && countdown.decrementAndGet() == 0 ? fault : DatabaseProxy.Fault.NONE);
            Reply reply = api.send(method, path, body);
            stack.proxy().heal();
            if (reply.status() < 500 || countdown.get() > 0) {
                return reply.ok();
            }
        }
    }

    private JsonNode post(Api sender, String path, Object body) {
        return insist(sender, "POST", path, body);
    }

    /** A denied write ends its request there, as a function's death would. */
    @ParameterizedTest
    @EnumSource(
            value = DatabaseProxy.Fault.class,
            names = {"DENY", "ERROR_AFTER_WRITE"})
    void nothingIsLostDoubledOrLeftBehind(DatabaseProxy.Fault chosen) throws IOException {
        fault = chosen;
        Api teacher = stack.newPlayer();
        byte[] png = PictureApiTest.picture("png", 4, 4);

        List<DatabaseCall> calls = stack.callsOf(() -> {
            JsonNode list = saveAndShareAList(teacher, png);
            String room = teach(teacher, list);
            study(teacher);
            JsonNode export = teacher.get("/api/players/me/export");
            assertThat(Stream.of("classes", "lists", "pictures", "documents", "study", "games"))
                    .allSatisfy(section ->
                            assertThat(export.get(section)).as(section).hasSize(1));
            assertThat(insist(teacher, "DELETE", "/api/players/me", "")
                            .get("done")
                            .asBoolean())
                    .isTrue();
            teacher.send("GET", room).refused(404, "class_not_found");
        });

        // What remains says only that an id is taken, or expires by itself.
        assertThat(Items.leftBy(calls))
                .filteredOn(item -> !item.has("expires"))
                .allSatisfy(item -> assertThat(item.toString())
                        .doesNotContain("Ada", "Ben", "otter", "keel", "study#", "picture#", "share#"));
    }

    private JsonNode saveAndShareAList(Api teacher, byte[] png) {
        JsonNode picture = post(
                        teacher,
                        "/api/pictures",
                        Map.of("contentBase64", Base64.getEncoder().encodeToString(png)))
                .get("id");
        JsonNode list = post(
                        teacher,
                        "/api/lists",
                        Map.of("name", "River", "entries", List.of(Map.of("term", "otter", "picture", picture))))
                .get("id");
        String code = post(teacher, "/api/lists/" + list.asText() + "/share", "")
                .get("code")
                .asText();
        assertThat(stack.api().get("/api/shared-lists/" + code).at("/entries/0/picture"))
                .isEqualTo(picture);
        return list;
    }

    private String teach(Api teacher, JsonNode list) {
        Classroom room = new Classroom(
                stack,
                teacher,
                post(teacher, "/api/classes", Map.of("name", "4B", "pupils", List.of(Map.of("name", "Ada")))));
        post(teacher, room.path() + "/pupils", Map.of("pupils", List.of(Map.of("name", "Ben"))));
        post(stack.newPlayer(), room.path() + "/teachers", post(teacher, room.path() + "/invitation", ""));
        String lesson = Challenger.pathOf(
                post(teacher, room.path() + "/assignments", Map.of("type", "recall", "list_id", list, "live", true)));
        Api ada = room.signIn(post(teacher, room.path() + "/pupils/" + room.pupilId(0) + "/new-code", "")
                .get("code")
                .asText());
        post(ada, lesson + "/lobby", "");
        post(teacher, lesson + "/start", "");
        stack.clock().advance(Duration.ofMinutes(1));
        post(ada, Api.pathOf(post(ada, lesson + "/join", "")) + "/guess", Map.of("card", 0, "answer", "otter"));
        post(teacher, lesson + "/end-games", "");
        assertThat(room.marks()).containsExactly("finished 100", "not_started");
        return room.path();
    }

    private void study(Api student) {
        String id = post(
                        student,
                        "/api/documents",
                        Map.of(
                                "name",
                                "Boats",
                                "text",
                                "keel: the spine of a boat\nmast: the pole for a sail\nhull: the body of a ship"))
                .get("id")
                .asText();
        post(student, "/api/documents/" + id + "/study-terms", Map.of("term", "mast", "dropped", true));
        JsonNode game = post(student, "/api/game/new", Map.of("type", "recall", "document_id", id, "practice", true));
        post(student, Api.pathOf(game) + "/guess", Map.of("card", 0, "pass", true));
        assertThat(insist(student, "GET", "/api/study/overview", "")
                        .findValue("due")
                        .asInt())
                .isOne();
        assertThat(student.get("/api/study?documentId=" + id).findValuesAsText("stability"))
                .containsExactly("0.212");
    }
}
