package dev.wordyard.engine.wrdler;

import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that a player has done on a board. The score follows from it.
 *
 * @param revealed cells uncovered by a reveal or a free letter, but not by a correct guess: those are the bonus
 * @param guesses right and wrong, in the order they were made
 */
public record Progress(
        Set<Cell> revealed, List<Letter> freeLetters, List<Word> guesses, boolean guessEarned, boolean resigned) {
    static final Progress NONE = new Progress(Set.of(), List.of(), List.of(), false, false);

    public Progress {
        revealed = Set.copyOf(revealed);
        freeLetters = List.copyOf(freeLetters);
        guesses = List.copyOf(guesses);
    }

    Progress revealing(List<Cell> cells) {
        return new Progress(Set.copyOf(joined(revealed, cells)), freeLetters, guesses, true, resigned);
    }

    Progress spending(Letter letter) {
        return new Progress(revealed, joined(freeLetters, List.of(letter)), guesses, guessEarned, resigned);
    }

    Progress guessing(Word word, boolean earnsAnother) {
        return new Progress(revealed, freeLetters, joined(guesses, List.of(word)), earnsAnother, resigned);
    }

    Progress resigning() {
        return new Progress(revealed, freeLetters, guesses, guessEarned, true);
    }

    private static <T> List<T> joined(Collection<T> earlier, List<T> later) {
        return Stream.concat(earlier.stream(), later.stream()).toList();
    }
}
