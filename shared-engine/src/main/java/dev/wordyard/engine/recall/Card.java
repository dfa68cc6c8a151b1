package dev.wordyard.engine.recall;

import dev.wordyard.engine.study.Performance;
import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Match;
import dev.wordyard.engine.words.Word;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One term of a game, and the player's tries at it.
 *
 * @param synonyms the answers of the source's other entries that ask the same
 * @param choices the answer among others, fixed when the game is made
 * @param tries as they were typed. An empty one means "I don't know"
 */
public record Card(
        Mode mode, Entry entry, List<Word> synonyms, List<String> choices, boolean choicesShown, List<String> tries) {
    private static final int SHORTEST_WITH_A_SLIP = 4;
    private static final int SHORTEST_WITH_TWO_SLIPS = 9;

    public Card {
        synonyms = List.copyOf(synonyms);
        choices = List.copyOf(choices);
        tries = List.copyOf(tries);
    }

    public Word answer() {
        return mode.answersOf(entry).get(0);
    }

    private Stream<Word> accepted() {
        return Stream.concat(mode.answersOf(entry).stream(), synonyms.stream());
    }

    private boolean isRight(String typed) {
        return accepted().anyMatch(right -> right.accepts(Word.of(typed)));
    }

    /** Whether the last try is wrong in its accents alone. */
    public boolean lacksAccent() {
        return !tries.isEmpty()
                && !isRight(lastTry())
                && accepted().anyMatch(right -> right.match(Word.of(lastTry())) == Match.ACCENT_ONLY);
    }

    /** How the last try differs from the nearest answer, if it is wrong and close. */
    public Optional<Difference> nearMiss() {
        if (tries.isEmpty() || isRight(lastTry())) {
            return Optional.empty();
        }
        // Its article, if it was typed, is no mistake.
        Word typed = Word.of(lastTry());
        Word bare = Word.of(Answers.of(typed.display(), answer().rules().language()));
        boolean accentOnly = lacksAccent();
        return accepted()
                .flatMap(right -> Stream.of(Difference.between(typed, right), Difference.between(bare, right))
                        .filter(difference -> accentOnly || difference.changes() <= slipsAllowedIn(right)))
                .min(Comparator.comparingInt(Difference::changes));
    }

    private static int slipsAllowedIn(Word right) {
        return right.length() >= SHORTEST_WITH_TWO_SLIPS ? 2 : right.length() >= SHORTEST_WITH_A_SLIP ? 1 : -1;
    }

    /** Nothing while the card is open. A near miss gets one more try, unless there were choices. */
    public Optional<Performance> performance() {
        if (tries.isEmpty()) {
            return Optional.empty();
        }
        if (isRight(lastTry())) {
            return Optional.of(
                    choicesShown ? Performance.HINTED : tries.size() == 1 ? Performance.CLEAN : Performance.STRUGGLED);
        }
        boolean mayTryAgain =
                tries.size() == 1 && !isAChoice(lastTry()) && nearMiss().isPresent();
        return mayTryAgain ? Optional.empty() : Optional.of(Performance.LOST);
    }

    private boolean isAChoice(String typed) {
        return choicesShown && choices.contains(typed);
    }

    /** Whether asking would show its choices. */
    public boolean hasHint() {
        return !choicesShown && !choices.isEmpty() && tries.isEmpty();
    }

    public boolean isWon() {
        return !tries.isEmpty() && isRight(lastTry());
    }

    public int points() {
        return switch (performance().orElse(Performance.LOST)) {
            case CLEAN -> 10;
            case STRUGGLED -> 7;
            case HINTED -> 4;
            case LOST -> 0;
        };
    }

    private String lastTry() {
        return tries.get(tries.size() - 1);
    }

    Card trying(String typed) {
        return with(
                choicesShown,
                Stream.concat(tries.stream(), Stream.of(Word.tidy(typed))).toList());
    }

    Card with(boolean shown, List<String> newTries) {
        return new Card(mode, entry, synonyms, choices, shown, newTries);
    }
}
