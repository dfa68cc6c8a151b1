package dev.wordyard.solver;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.solver.Review.Verdict;
import java.util.List;

/** A played game, judged turn by turn. */
record ReviewView(List<TurnView> turns) implements JsonRecord {
    record TurnView(
            String guess,
            String result,
            int candidatesBefore,
            int candidatesAfter,
            BestGuessView bestGuess,
            double expectedGuesses,
            int skill,
            int luck)
            implements JsonRecord {
        static TurnView of(Verdict turn) {
            return new TurnView(
                    turn.row().guess(),
                    turn.row().result(),
                    turn.candidatesBefore(),
                    turn.candidatesAfter(),
                    BestGuessView.of(turn.best()),
                    turn.played().expectedGuesses(),
                    turn.skill(),
                    turn.luck());
        }
    }

    static ReviewView of(List<Verdict> turns) {
        return new ReviewView(turns.stream().map(TurnView::of).toList());
    }
}
