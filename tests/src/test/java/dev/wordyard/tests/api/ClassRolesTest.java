package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every route of a class and of its assignments, against every role. */
class ClassRolesTest {
    private static final Map<String, Api> ROLES = new LinkedHashMap<>();

    private static Classroom room;
    private static Map<String, Object> body;

    @BeforeAll
    static void castTheRoles() {
        Stack stack = Stack.shared();
        room = Classroom.of(stack, "Ada", "Ben");
        Api withdrawn = stack.newPlayer();
        withdrawn.post(room.path() + "/teachers", invitation());
        room.teacher().send("DELETE", room.path() + "/invitation").ok();
        Api coTeacher = stack.newPlayer();
        coTeacher.post(room.path() + "/teachers", invitation());
        Api replaced = room.signIn(1);
        room.teacher().post(room.path() + "/pupils/" + room.pupilId(1) + "/new-code");

        ROLES.put("stranger", stack.newPlayer());
        ROLES.put("otherPupil", Classroom.of(stack, "Zed").signIn(0));
        ROLES.put("replacedCode", replaced);
        ROLES.put("withdrawn", withdrawn);
        ROLES.put("pupil", room.signIn(0));
        ROLES.put("coTeacher", coTeacher);
        ROLES.put("teacher", room.teacher());
        body = Map.of("name", "Eve", "pupils", List.of(Map.of("name", "Eve")), "word_count", 1);
    }

    private static Map<String, JsonNode> invitation() {
        return Map.of(
                "invitation", room.teacher().post(room.path() + "/invitation").get("invitation"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | CLASS                         | coTeacher teacher
            PUT    | CLASS                         | coTeacher teacher
            POST   | CLASS/pupils                  | coTeacher teacher
            PUT    | CLASS/pupils/PUPIL            | coTeacher teacher
            DELETE | CLASS/pupils/PUPIL            | coTeacher teacher
            POST   | CLASS/pupils/PUPIL/new-code   | coTeacher teacher
            POST   | CLASS/assignments             | coTeacher teacher
            GET    | CLASS/gradebook               | coTeacher teacher
            GET    | CLASS/gradebook?format=csv    | coTeacher teacher
            GET    | CLASS/missed-words            | coTeacher teacher
            POST   | CLASS/invitation              | teacher
            POST   | WORK/join                     | pupil coTeacher teacher
            POST   | WORK/lobby                    | pupil coTeacher teacher
            POST   | WORK/practice                 | pupil coTeacher teacher
            GET    | WORK/results                  | coTeacher teacher
            POST   | WORK/start                    | coTeacher teacher
            POST   | WORK/close                    | coTeacher teacher
            POST   | WORK/reopen                   | coTeacher teacher
            PUT    | WORK/closing-time             | coTeacher teacher
            POST   | WORK/end-games                | coTeacher teacher
            DELETE | WORK/entries/ENTRY            | coTeacher teacher
            DELETE | WORK                          | coTeacher teacher
            """)
    void onlyTheseRolesMay(String method, String pattern, String allowed) {
        String path = filledIn(pattern);
        assertThat(Stack.shared().api().send(method, path).status()).isEqualTo(401);
        for (Map.Entry<String, Api> role : ROLES.entrySet()) {
            boolean may = List.of(allowed.split(" ")).contains(role.getKey());
            Reply reply = method.matches("GET|DELETE")
                    ? role.getValue().send(method, path)
                    : role.getValue().send(method, path, body);
            assertThat(reply.status()).as(role.getKey()).isEqualTo(may ? 200 : 403);
            path = may && method.equals("DELETE") ? filledIn(pattern) : path;
        }
    }

    /** With a pupil, or an assignment and an ended attempt at it, made for the purpose. */
    private static String filledIn(String pattern) {
        if (pattern.contains("PUPIL")) {
            JsonNode pupils = room.teacher().post(room.path() + "/pupils", body).get("pupils");
            return pattern.replace("CLASS", room.path())
                    .replace("PUPIL", pupils.get(pupils.size() - 1).get("id").asText());
        }
        if (pattern.contains("WORK")) {
            String work = room.assign(Map.of());
            Challenger attempt = Challenger.join(ROLES.get("pupil"), work, "");
            attempt.giveUp();
            return pattern.replace("WORK", work).replace("ENTRY", attempt.id());
        }
        return pattern.replace("CLASS", room.path());
    }

    @Test
    void onlyTheOwnerDeletesTheClassOrWithdrawsItsInvitation() {
        ROLES.forEach((role, api) -> {
            if (!role.equals("teacher")) {
                api.send("DELETE", room.path()).refused(403, "not_yours");
                api.send("DELETE", room.path() + "/invitation").refused(403, "not_yours");
            }
            api.send("POST", room.path() + "/teachers", Map.of("invitation", "guess"))
                    .refused(404, "code_not_found");
        });
        ROLES.get("pupil").send("POST", room.path() + "/teachers", invitation()).refused(403, "not_yours");
    }

    @Test
    void aClassIsListedOnlyToItsTeachersAndItsHomeworkOnlyToItsPupils() {
        String work = room.assign(Map.of()).replaceFirst(".*/", "");
        ROLES.forEach((role, api) -> {
            assertThat(api.get("/api/classes").size()).as(role).isEqualTo(role.matches("coTeacher|teacher") ? 1 : 0);
            assertThat(api.get("/api/classes/homework").toString().contains(work))
                    .as(role)
                    .isEqualTo(role.equals("pupil"));
        });
    }
}
