package dev.wordyard.engine.hangman;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.study.Performance;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One term and the player's progress on it.
 *
 * @param hintOrder the term's distinct keys, shuffled when the game is made; a hint gives the first still hidden
 * @param guessed right and wrong letters in order, a hinted one included
 * @param abandoned whether the game was submitted while this round was open
 * @param keyboard the language whose letters are guessed, unless the term's list has an alphabet of its own
 */
public record Round(
        Term term,
        List<Letter> hintOrder,
        List<Letter> guessed,
        boolean hintUsed,
        boolean abandoned,
        Language keyboard) {
    public static final int LIVES = 6;
    private static final int PERFECT_SCORE = 100;
    private static final int COST_OF_A_MISS = 15;
    private static final int BEST_WITH_HINT = 50;
    private static final int SCORE_FOR_TRYING = 10;

    public Round {
        hintOrder = List.copyOf(hintOrder);
        guessed = List.copyOf(guessed);
    }

    /** A round on the first keyboard of its term's script. */
    public Round(Term term, List<Letter> hintOrder, List<Letter> guessed, boolean hintUsed, boolean abandoned) {
        this(
                term,
                hintOrder,
                guessed,
                hintUsed,
                abandoned,
                Language.ofScript(term.entry().term().text()));
    }

    static Round of(Term term, Language source, SeededRandom random) {
        Language keyboard = source.orScriptOf(term.entry().term().text());
        List<Letter> keys =
                random.shuffled(Slots.of(term.entry().term(), keyboard).keys());
        return new Round(term, keys.stream().distinct().toList(), List.of(), false, false, keyboard);
    }

    Turn<Round> guess(String typed) {
        Optional<Letter> key = Slots.keyFor(typed, rules(), keyboard);
        if (key.isEmpty()) {
            return Turn.refused("bad_letter", "A guess is one letter of the round's alphabet.");
        }
        if (guessed.contains(key.get())) {
            return Turn.refused("letter_repeated", "That letter was already guessed.");
        }
        return Turn.played(adding(key.get(), hintUsed), hintOrder.contains(key.get()));
    }

    Turn<Round> hint() {
        return revealingFirstHidden(hintOrder.stream());
    }

    Turn<Round> hintAt(int position) {
        List<Slots.Slot> all = slots().all();
        return revealingFirstHidden(
                position >= 0 && position < all.size() ? all.get(position).key().stream() : Stream.empty());
    }

    private Turn<Round> revealingFirstHidden(Stream<Letter> keys) {
        if (hintUsed) {
            return Turn.refused("hint_used", "This round has had its hint.");
        }
        return keys.filter(key -> !guessed.contains(key))
                .findFirst()
                .map(hidden -> Turn.played(adding(hidden, true), true))
                .orElseGet(() -> Turn.refused("not_a_hidden_letter", "That position holds no hidden letter."));
    }

    /** Of a complete round. One wrong letter may be a slip of the finger. */
    Performance performance() {
        if (!isWon()) {
            return Performance.LOST;
        }
        if (hintUsed) {
            return Performance.HINTED;
        }
        return wrongLetters().size() > 1 ? Performance.STRUGGLED : Performance.CLEAN;
    }

    private Round adding(Letter key, boolean hinted) {
        return new Round(
                term, hintOrder, Stream.concat(guessed.stream(), Stream.of(key)).toList(), hinted, false, keyboard);
    }

    Round abandon() {
        return isComplete() ? this : new Round(term, hintOrder, guessed, hintUsed, true, keyboard);
    }

    Round restart() {
        return new Round(term, hintOrder, List.of(), false, false, keyboard);
    }

    public SpellingRules rules() {
        return term.entry().term().rules();
    }

    /** The letters that can be guessed, in order. */
    public List<Letter> alphabet() {
        return rules().hasKeys() ? rules().keys() : keyboard.alphabet();
    }

    public Slots slots() {
        return Slots.of(term.entry().term(), keyboard);
    }

    public List<Letter> wrongLetters() {
        return guessed.stream().filter(key -> !hintOrder.contains(key)).toList();
    }

    public boolean isWon() {
        return guessed.containsAll(hintOrder);
    }

    public boolean isComplete() {
        return abandoned || isWon() || wrongLetters().size() >= LIVES;
    }

    /** The score before the difficulty's multiplier; 0 while the round is open. */
    public int baseScore() {
        if (!isComplete() || guessed.isEmpty()) {
            return 0;
        }
        if (!isWon()) {
            return SCORE_FOR_TRYING;
        }
        int earned = PERFECT_SCORE - COST_OF_A_MISS * wrongLetters().size();
        return hintUsed ? Math.min(BEST_WITH_HINT, earned) : earned;
    }

    /** Scores are counted in whole tenths, so that a total of exactly one half rounds the same way everywhere. */
    public int scoreInTenths() {
        return baseScore() * multiplierInTenths();
    }

    public int multiplierInTenths() {
        return switch (term.difficulty()) {
            case EASY -> 10;
            case MEDIUM -> 12;
            case HARD -> 15;
        };
    }
}
