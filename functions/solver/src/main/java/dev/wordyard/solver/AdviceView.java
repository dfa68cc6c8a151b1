package dev.wordyard.solver;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.solver.BestGuess;
import dev.wordyard.engine.solver.Matches;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The words that fit a board, and what to play next. */
record AdviceView(
        List<String> words,
        int totalCount,
        @Nullable String suggestedGuess,
        List<LetterShare> bestLetters,
        @Nullable BestGuessView bestGuess,
        @OmitIfEmpty List<Integer> conflictingRows)
        implements JsonRecord {
    private static final int MOST_WORDS = 200;
    private static final int MOST_LETTERS = 15;

    record LetterShare(String letter, int pct) implements JsonRecord {}

    static AdviceView of(Matches matches, Optional<BestGuess> best) {
        return new AdviceView(
                matches.words().stream().limit(MOST_WORDS).toList(),
                matches.words().size(),
                matches.mostTypical().orElse(null),
                matches.letterShares().stream()
                        .limit(MOST_LETTERS)
                        .map(share -> new LetterShare(String.valueOf(share.letter()), share.percent()))
                        .toList(),
                best.map(BestGuessView::of).orElse(null),
                matches.conflictingRows());
    }
}
