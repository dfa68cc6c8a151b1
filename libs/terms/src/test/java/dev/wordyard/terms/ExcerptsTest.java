package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ExcerptsTest {
    @Property(seed = "14")
    void staysWithinTheLimitsAndDrawsOnEveryDocumentThatFits(
            @ForAll @Size(min = 1, max = 20) List<@IntRange(min = 1, max = 900) Integer> sentences) {
        List<String> documents = IntStream.range(0, sentences.size())
                .mapToObj(at -> document("Book" + at, sentences.get(at)))
                .toList();

        List<String> chunks = Excerpts.of(documents);

        assertThat(chunks).hasSizeLessThanOrEqualTo(14).allMatch(chunk -> chunk.matches("Book.*\\."));
        assertThat(String.join("", chunks)).hasSizeLessThanOrEqualTo(14_000);
        assertThat(chunks.stream()
                        .map(chunk -> chunk.substring(0, chunk.indexOf(' ')))
                        .distinct())
                .hasSize(Math.min(14, documents.size()));
    }

    @Example
    void aLongBookIsSampledFromItsFirstSentenceToItsLast() {
        List<String> chunks = Excerpts.of(List.of(document("Book", 20_000)));

        assertThat(chunks).hasSize(14).doesNotHaveDuplicates();
        assertThat(chunks.get(0)).startsWith("Book has sentence 0.");
        assertThat(chunks.get(13)).endsWith("sentence 19999.");
    }

    private static String document(String name, int sentences) {
        return IntStream.range(0, sentences)
                .mapToObj(at -> name + " has sentence " + at + ".")
                .collect(Collectors.joining(" "));
    }
}
