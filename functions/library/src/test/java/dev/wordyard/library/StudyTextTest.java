package dev.wordyard.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Entry;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever reads as a list gives the same terms as a document. */
class StudyTextTest {
    private static String stored(String fileName, String text) {
        return StudyText.of(fileName, text.replace('¶', '\n').getBytes(UTF_8), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", textBlock = """
            a.md ==> # Beasts¶## owl¶A bird of the night.¶## fox¶¶A red hunter of hens.¶## Others¶* yak¶¶  A hairy ox of Tibet.
            a.md ==> | No. | Beast | What |¶|-|-|-|¶| 1 | owl | A bird of the night. |¶| 2 | fox | A red hunter of hens. |¶| 3 | yak | A hairy ox of Tibet. |
            a.html ==> <table><tr><th><th>Beast<th>What<tr><td>1<td>owl<td>A bird of the night.<tr><td>2<td>fox<td>A red hunter of hens.<tr><td>3<td>yak<td>A hairy ox of Tibet.
            a.html ==> <h2>owl</h2><p>A bird of the night.<h2>fox</h2><p>A red hunter of hens.<h2>yak</h2><p>A hairy ox of Tibet.
            a.txt ==> owl, -s = A bird of the night.¶fox, -es = A red hunter of hens.¶yak, -s = A hairy ox of Tibet.
            """)
    void aListInAnyFormGivesItsEntries(String fileName, String text) {
        assertThat(TermExtractor.extract(List.of(stored(fileName, text)), 10))
                .extracting(Term::entry)
                .containsExactly(
                        Entry.of("owl", "A bird of the night."),
                        Entry.of("fox", "A red hunter of hens."),
                        Entry.of("yak", "A hairy ox of Tibet."));
    }

    @Test
    void notesUnderHeadingsStayProse() {
        String text = stored(
                "a.md",
                "## Overview¶The sea rises in a **flood tide** twice a day.¶## Later¶It leaves in an **ebb** soon after."
                        + "¶## Summary¶Between them lies **slack water** for a while.");

        assertThat(text).startsWith("# Overview\n\nThe sea rises");
        assertThat(TermExtractor.isWordList(text)).isFalse();
    }
}
