package dev.wordyard.solver;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.solver.Replay.Choice;
import dev.wordyard.engine.solver.Review.Verdict;
import java.util.List;
import java.util.stream.IntStream;

/** A played game, judged turn by turn. */
record ReviewView(List<TurnView> turns) implements JsonRecord {
    record TurnView(
            String guess,
            String result,
            int candidatesBefore,
            int candidatesAfter,
            BestGuessView bestGuess,
            double expectedGuesses,
            double winChance,
            int skill,
            int luck)
            implements JsonRecord {
        static TurnView of(Verdict turn, Choice choice) {
            return new TurnView(
                    turn.row().guess(),
                    turn.row().result(),
                    turn.candidatesBefore(),
                    turn.candidatesAfter(),
                    BestGuessView.of(choice.best()),
                    choice.played().expectedGuesses(),
                    choice.played().winChance(),
                    turn.skill(),
                    turn.luck());
        }
    }

    static ReviewView of(List<Verdict> turns, List<Choice> choices) {
        return new ReviewView(IntStream.range(0, turns.size())
                .mapToObj(turn -> TurnView.of(turns.get(turn), choices.get(turn)))
                .toList());
    }
}
