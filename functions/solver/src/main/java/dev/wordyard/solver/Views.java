package dev.wordyard.solver;

import dev.wordyard.engine.solver.BestGuess;
import dev.wordyard.engine.solver.Matches;
import dev.wordyard.engine.solver.Review.Verdict;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.util.List;
import java.util.Optional;

/** The solver's replies as JSON. */
final class Views {
    private static final int MOST_WORDS = 200;
    private static final int MOST_LETTERS = 15;

    private Views() {}

    static JsonObject advice(Matches matches, Optional<BestGuess> best) {
        List<JsonObject> letters = matches.letterShares().stream()
                .limit(MOST_LETTERS)
                .map(share -> Json.object()
                        .with("letter", String.valueOf(share.letter()))
                        .with("pct", share.percent()))
                .toList();
        return Json.object()
                .with("words", matches.words().stream().limit(MOST_WORDS).toList())
                .with("totalCount", matches.words().size())
                .with("suggestedGuess", matches.mostTypical().orElse(null))
                .with("bestLetters", letters)
                .with("bestGuess", best.map(Views::bestGuess).orElse(null))
                .withIf(!matches.conflictingRows().isEmpty(), "conflictingRows", matches.conflictingRows());
    }

    static JsonObject bestGuess(BestGuess best) {
        return Json.object()
                .with("word", best.word())
                .with("totalGuesses", best.totalGuesses())
                .with("expectedGuesses", best.expectedGuesses())
                .with("proven", best.proven())
                .with("guaranteed", best.guaranteed());
    }

    static JsonObject review(List<Verdict> turns) {
        return Json.object().with("turns", turns.stream().map(Views::turn).toList());
    }

    private static JsonObject turn(Verdict turn) {
        return Json.object()
                .with("guess", turn.row().guess())
                .with("result", turn.row().result())
                .with("candidatesBefore", turn.candidatesBefore())
                .with("candidatesAfter", turn.candidatesAfter())
                .with("bestGuess", bestGuess(turn.best()))
                .with("expectedGuesses", turn.played().expectedGuesses())
                .with("skill", turn.skill())
                .with("luck", turn.luck());
    }
}
