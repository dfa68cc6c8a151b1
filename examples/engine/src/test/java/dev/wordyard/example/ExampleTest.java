package dev.wordyard.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Word;
import org.junit.jupiter.api.Test;

class ExampleTest {
    @Test
    void worksWithTheEngineAlone() {
        assertThat(Example.wordSearch().missedWords())
                .containsExactlyInAnyOrder(Word.of("otter"), Word.of("water vole"));
        assertThat(Example.bestGuess()).isEqualTo("plane");
    }
}
