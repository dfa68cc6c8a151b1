package dev.wordyard.engine.vocabulary;

import static dev.wordyard.engine.vocabulary.TermExtractorTest.entries;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlossaryTest {
    private static final List<Entry> LIST = List.of(
            Entry.of("névé", "Grainy snow that is turning into ice"),
            Entry.of("half-life", "Time for a sample to lose 50%, by decay"),
            Entry.of("to wane", "What the Moon does after it is full"),
            Entry.of("tide", "The daily rise and fall of the sea"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s: %s\n",
                "%s\t%s\r\n",
                "%s - %s\n",
                "%s — %s\n\n",
                "%s = %s\n",
                "1. %s – %s\n",
                "- **%s**: %s\n",
                "•\t%s: %s\n",
                "%s,\"%s\"\n",
                "%s;%s\n",
                "%s\t%s\tunit 1\n",
                "%s\n\n%s\n\n"
            })
    void aListIsReadWholeAndInOrder(String line) {
        String document = LIST.stream()
                .map(entry -> line.formatted(entry.term(), entry.definition()))
                .collect(Collectors.joining("", "# Unit 1\n\n", ""));

        assertThat(TermExtractor.isWordList(document)).isTrue();
        assertThat(entries(10, document)).isEqualTo(LIST);
    }

    @Test
    void aHeaderRowIsNoEntry() {
        assertThat(entries(
                        1,
                        "Term\tDefinition\nant\tA small social insect\nbee\tA maker of honey\nfly\tA pest with wings"))
                .containsExactly(Entry.of("ant", "A small social insect"));
    }

    @Test
    void everyEntryGetsAClueOfAFewWordsThatKeepsItsSecret() {
        assertThat(
                        entries(
                                10,
                                "cat - кошка\nmagnet - Magnets pull on iron things\nDNA (acid) - It holds our genes\nox - A big bull"))
                .containsExactly(
                        Entry.of("cat", "The word for “кошка”"),
                        Entry.of("magnet", "____ pull on iron things"),
                        Entry.of("DNA", "It holds our genes"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"apple\npear\nice cream", "apple, pear, ice cream"})
    void wordsWithoutDefinitionsAreAListToo(String document) {
        assertThat(entries(10, document))
                .extracting(entry -> entry.term().display())
                .containsExactly("apple", "pear", "ice cream");
    }

    @Test
    void proseThatOpensEachParagraphWithACommaIsNoList() {
        assertThat(TermExtractor.isWordList("First, we boil water.\n\nNext, we add tea.\n\nFinally, we drink it."))
                .isFalse();
    }

    @Test
    void aGlossaryLineAmongProseIsFound() {
        String document = """
                We walked for hours and saw many things along the way, most of which we could not name.
                It was late when we came back to the camp and sat down to write our notes.
                moraine: rocks left behind by a glacier""";
        assertThat(entries(1, document)).containsExactly(Entry.of("moraine", "Rocks left behind by a glacier"));
    }
}
