package dev.wordyard.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @SnakeCase
    private record Form(
            String fullName,
            Language language,
            List<List<Integer>> rows,
            Optional<Instant> closesAt,
            @OmitIfEmpty boolean resigned)
            implements JsonRecord {}

    private record Reply(@Inline Form form, @Inline Optional<Form> more, String answer, Cell cell)
            implements JsonRecord {}

    private static final Form SPARSE = new Form("Ёж", Language.DEFAULT, List.of(List.of(1)), Optional.empty(), false);

    @Test
    void leavesOutWhatIsAbsentWritesNullAndInlines() {
        assertThat(Json.write(new Reply(SPARSE, Optional.empty(), null, new Cell(1, 2))))
                .isEqualTo(
                        "{\"full_name\":\"Ёж\",\"language\":\"en\",\"rows\":[[1]],\"answer\":null,\"cell\":{\"row\":1,\"col\":2}}");
    }

    @net.jqwik.api.Property(seed = "1")
    void readsBackWhatItWrote(
            @ForAll String name,
            @ForAll Language language,
            @ForAll List<Integer> row,
            @ForAll Optional<Integer> second,
            @ForAll boolean resigned) {
        Form form = new Form(name, language, List.of(row), second.map(Instant::ofEpochSecond), resigned);

        assertThat(Json.read(Json.write(form), Form.class)).isEqualTo(form);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{",
                "{\"language\":\"en\",\"rows\":[]}",
                "{\"full_name\":1,\"language\":\"en\",\"rows\":[]}",
                "{\"full_name\":\"\",\"language\":\"xx\",\"rows\":[]}",
                "{\"full_name\":\"\",\"language\":\"en\",\"rows\":[[1"
            })
    void aMissingOrWrongFieldIsMalformed(String json) {
        assertThatThrownBy(() -> Json.read(json, Form.class)).isInstanceOf(MalformedJsonException.class);
    }

    @Test
    void aRecordThatIsNotMarkedCannotBeWritten() {
        assertThatThrownBy(() -> Json.write(List.of(Entry.of("answer", "clue"))))
                .hasMessageContaining("No JSON form");
    }

    /** Stored receipts hold a hash of this text, so it may never change. */
    @Test
    void aRequestHasOneCanonicalText() {
        assertThat(
                        Fields.parse(
                                "{\"z\": [1, null, 2.50, 1e2, 12345678901234567890], \"n\": null, \"a\": {\"é\": \"\\u0001/\", \"b\": true}}"))
                .hasToString("{\"a\":{\"b\":true,\"é\":\"\\u0001/\"},\"z\":[1,null,2.5,100.0,12345678901234567890]}");
    }
}
