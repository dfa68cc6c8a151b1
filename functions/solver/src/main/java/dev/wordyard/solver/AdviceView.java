package dev.wordyard.solver;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.solver.Advice;
import dev.wordyard.engine.solver.Footing;
import dev.wordyard.engine.solver.Matches;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The words that fit a board, and what to play next. */
record AdviceView(
        List<String> words,
        int totalCount,
        List<String> rarerWords,
        int rarerCount,
        Optional<List<WordChance>> likeliest,
        @Nullable String suggestedGuess,
        List<LetterShare> bestLetters,
        @Nullable BestGuessView bestGuess,
        @OmitIfEmpty List<Integer> conflictingRows)
        implements JsonRecord {
    private static final int MOST_WORDS = 200;
    private static final int MOST_LETTERS = 15;

    record LetterShare(String letter, int pct) implements JsonRecord {}

    record WordChance(String word, double probability) implements JsonRecord {}

    static AdviceView of(Advice advice, Footing footing) {
        Matches matches = advice.matches();
        List<WordChance> likeliest = advice.likeliest().stream()
                .limit(MOST_WORDS)
                .map(chance -> new WordChance(chance.word(), chance.probability()))
                .toList();
        return new AdviceView(
                matches.words().stream().limit(MOST_WORDS).toList(),
                matches.words().size(),
                advice.rarerWords().stream().limit(MOST_WORDS).toList(),
                advice.rarerWords().size(),
                footing == Footing.ANSWERS ? Optional.empty() : Optional.of(likeliest),
                matches.mostTypical().orElse(null),
                matches.letterShares().stream()
                        .limit(MOST_LETTERS)
                        .map(share -> new LetterShare(String.valueOf(share.letter()), share.percent()))
                        .toList(),
                advice.play().map(BestGuessView::of).orElse(null),
                matches.conflictingRows());
    }
}
