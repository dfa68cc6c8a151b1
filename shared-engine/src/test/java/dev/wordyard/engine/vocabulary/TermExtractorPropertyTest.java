package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TermExtractorPropertyTest {
    private static final String PIECES =
            "A|The|the|a|lever|levers|Lever|birth rate|Birth Rates|névé|half-life|ISO 9000|Ohm’s law"
                    + "|is a|is called|is the|, or the|refers to|that|of|which|small thing that moves in water|.|.|. This|,|:|;| -"
                    + "|—|(|)|“|”|**|*|\n|\n\n|\n# |\t|клетка|клеткой|— это|называется|часть живого тела|İ|ß|😀|⟦|____|$1|\\";

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(PIECES.split("\\|", -1))
                .list()
                .ofMinSize(20)
                .ofMaxSize(120)
                .map(pieces -> String.join(" ", pieces)
                        .replace(" .", ".")
                        .replace(" ,", ",")
                        .replace("** ", "**"));
    }

    @Property(seed = "5", tries = 400)
    void everyClueHasThreeWordsAndNeverItsTerm(@ForAll("texts") String text) {
        List<Entry> entries = TermExtractorTest.entries(8, text);

        assertThat(entries).hasSizeLessThanOrEqualTo(8).extracting(Entry::term).doesNotHaveDuplicates();
        assertThat(entries).allSatisfy(entry -> {
            assertThat(TermExtractor.isPlayable(entry.term())).isTrue();
            assertThat(entry.definition().split(" ", -1)).hasSizeGreaterThanOrEqualTo(3);
            assertThat(words(entry.definition()))
                    .doesNotContain(words(entry.term().display()));
        });
    }

    @Property(seed = "6")
    void anyCharactersAreReadTheSameEveryTime(@ForAll String text) {
        assertThat(TermExtractorTest.entries(5, text)).isEqualTo(TermExtractorTest.entries(5, text));
    }

    @Example
    void endlessRunsOverflowNoStack() {
        Stream.of("a", "a ", "a-", "Word ", "a, ", "*a ", "(", "я ", "новую ", "A. ")
                .forEach(run -> assertThat(TermExtractorTest.entries(5, run.repeat(10_000)))
                        .hasSizeLessThanOrEqualTo(1));
    }

    private static String words(String text) {
        return (" " + text.toLowerCase(Locale.ROOT) + " ").replaceAll("[^\\p{L}\\p{N}]+", " ");
    }
}
