package dev.wordyard.tests.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureApiTest {
    private final Stack stack = Stack.shared();
    private final Api teacher = stack.newPlayer();

    private JsonNode suggest(String language, String... words) {
        return stack.api().post("/api/pictures/suggest", Map.of("language", language, "words", List.of(words)));
    }

    /** Noise, which compresses worst. */
    static byte[] picture(String format, int width, int height) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        SeededRandom random = SeededRandom.of(width);
        IntStream.range(0, width * height).forEach(at -> image.setRGB(at % width, at / width, (int) random.nextLong()));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    private Reply upload(byte[] file) {
        return teacher.send(
                "POST",
                "/api/pictures",
                Map.of("contentBase64", Base64.getEncoder().encodeToString(file)));
    }

    @Test
    void aWordFindsOnePictureInAnyLanguageAndNothingUnfitOrVague() {
        JsonNode cat = suggest("en", "cat").at("/0/0");

        assertThat(List.of(
                        suggest("en-GB", "Cats"),
                        suggest("es", "el gato"),
                        suggest("de", "die Katze, -n"),
                        suggest("ru", "КОШКА")))
                .allSatisfy(found -> assertThat(found.at("/0/0")).isEqualTo(cat));
        assertThat(stack.api().send("GET", cat.get("url").asText()).text())
                .startsWith("<svg")
                .doesNotContainIgnoringCase("cat");
        assertThat(suggest("en", "beer", "gun", "cigarette", "animal", "photosynthesis"))
                .allSatisfy(found -> assertThat(found).isEmpty());
        assertThat(suggest("tlh", "cat")).hasToString("[[]]");
    }

    @Test
    void anOwnPictureIsDrawnAfreshSmallAndAnyoneSeesIt() throws IOException {
        byte[] png = picture("png", 640, 480);
        byte[] withTail = Arrays.copyOf(png, png.length + 6);
        System.arraycopy("secret".getBytes(UTF_8), 0, withTail, png.length, 6);
        JsonNode stored = upload(withTail).ok();
        Reply served = stack.api().send("GET", stored.get("url").asText());

        assertThat(served.header("Content-Type")).isEqualTo("image/jpeg");
        assertThat(served.bytes())
                .hasSizeLessThanOrEqualTo(50_000)
                .asString(StandardCharsets.ISO_8859_1)
                .doesNotContain("secret");
        assertThat(ImageIO.read(new ByteArrayInputStream(served.bytes())).getHeight())
                .isEqualTo(240);
        assertThat(upload(png).ok()).isEqualTo(stored);
        assertThat(teacher.get("/api/pictures")).containsExactly(stored);
        stack.newPlayer().send("DELETE", stored.get("url").asText()).refused(403, "not_yours");
        teacher.send("DELETE", stored.get("url").asText()).ok();
        stack.api().send("GET", stored.get("url").asText()).refused(404, "picture_not_found");
    }

    @Test
    void whatIsNoPictureOrUnpacksTooFarIsRefused() throws IOException {
        byte[] png = picture("png", 8, 8);
        ByteBuffer huge = ByteBuffer.wrap(png.clone()).putInt(16, 50_000).putInt(20, 50_000);
        CRC32 check = new CRC32();
        check.update(huge.array(), 12, 17);

        upload(huge.putInt(29, (int) check.getValue()).array()).refused(413, "picture_too_large");
        for (byte[] file : List.of(
                new byte[0], "<svg onload='x'/>".getBytes(UTF_8), Arrays.copyOf(png, 60), picture("bmp", 8, 8))) {
            upload(file).refused(422, "not_a_picture");
        }
    }

    @Test
    void aDamagedPictureIsStoredOrRefusedButNeverAFault() throws IOException {
        SeededRandom random = SeededRandom.of(3);
        for (String format : List.of("png", "jpeg")) {
            byte[] whole = picture(format, 12, 12);
            Set<Integer> statuses = new HashSet<>();
            for (int run = 0; run < 40; run++) {
                byte[] damaged = whole.clone();
                IntStream.range(0, 3)
                        .forEach(each -> damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256));
                statuses.add(upload(damaged).status());
            }
            assertThat(statuses).contains(422).isSubsetOf(200, 413, 422);
        }
    }

    @Test
    void everyGameKeepsItsPicturesWhenTheListChangesAndDeletionTakesThem() throws IOException {
        byte[] file = picture("png", 8, 8);
        List<DatabaseCall> calls = stack.callsOf(() -> upload(file).ok());
        String id = teacher.get("/api/pictures").at("/0/id").asText();
        String list = teacher.saveList(
                "Pets",
                Stream.of("cat", "rat", "bat")
                        .map(term -> Map.of("term", term, "picture", id))
                        .toList());
        List<JsonNode> games = Stream.of("wordsearch", "crossword", "recall", "hangman")
                .map(type -> teacher.post(
                        type.equals("hangman") ? "/api/hangman" : "/api/game/new",
                        Map.of("type", type, "listId", list)))
                .toList();
        assertThat(teacher.get("/api/lists/" + list).findValuesAsText("picture"))
                .containsExactly(id, id, id);
        teacher.send(
                        "PUT",
                        "/api/lists/" + list,
                        Map.of("name", "Pets", "entries", List.of(Map.of("term", "dog", "picture", "../x"))))
                .refused(400, "invalid_field");
        teacher.send("PUT", "/api/lists/" + list, Map.of("name", "Pets", "entries", List.of(Map.of("term", "dog"))))
                .ok();

        assertThat(games)
                .allSatisfy(game -> assertThat(teacher.get(Api.pathOf(game)).findValuesAsText("picture"))
                        .containsOnly(id));
        assertThat(games.get(1).findValuesAsText("anagram")).containsOnly("false");
        assertThat(teacher.get("/api/players/me/export")
                        .at("/pictures/0/contentBase64")
                        .binaryValue())
                .isEqualTo(stack.api().send("GET", "/api/pictures/" + id).bytes());
        teacher.send("DELETE", "/api/players/me").ok();
        assertThat(Items.leftBy(calls)).isEmpty();
    }
}
