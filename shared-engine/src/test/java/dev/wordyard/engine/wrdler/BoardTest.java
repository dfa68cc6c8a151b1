package dev.wordyard.engine.wrdler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.Word;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardTest {
    @Property(seed = "6")
    void holdsTwoDistinctWordsOfEachLengthOneToARow(@ForAll long seed, @ForAll Wordlist wordlist) {
        Board board = Board.generate(wordlist, SeededRandom.of(seed));

        assertThat(board.drawing()).hasSize(6).allMatch(row -> row.length() == 8 && row.matches("\\.*\\p{Lu}+\\.*"));
        assertThat(board.drawing().stream().map(Word::of))
                .doesNotHaveDuplicates()
                .map(Word::length)
                .containsExactlyInAnyOrder(4, 4, 5, 5, 6, 6);
        assertThat(Board.ofDrawing(board.drawing())).isEqualTo(board);
        assertThat(Board.generate(wordlist, SeededRandom.of(seed))).isEqualTo(board);
    }

    @ParameterizedTest
    @EnumSource
    void everyListHasHundredsOfTypeableWordsOfEachLength(Wordlist wordlist) {
        for (int length = 4; length <= 6; length++) {
            assertThat(wordlist.wordsOf(length))
                    .hasSizeGreaterThanOrEqualTo(200)
                    .allMatch(word -> Word.of(word).letters().stream().allMatch(wordlist.language()::has));
        }
    }
}
