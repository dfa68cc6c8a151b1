package dev.wordyard.engine.wordle;

import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBank;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game of Wordle: six guesses at one word.
 *
 * @param bank the words that may be guessed
 * @param answer in the bank's spelling
 * @param hints the places of the answer that hints have shown, counted from 0
 * @param list the words that are allowed beside the bank's
 */
public record Wordle(
        WordBank bank,
        String answer,
        boolean hardMode,
        List<String> guesses,
        List<Integer> hints,
        boolean resigned,
        ListWords list)
        implements Game<Wordle, Wordle.Move> {
    public static final int MAX_GUESSES = 6;
    private static final int MAX_HINTS = 2;

    private static final int POINTS_PER_ROW = 10;
    private static final int HINT_COST = 10;
    private static final int LEAST_FOR_A_WIN = 5;

    /** What a player can do. */
    public sealed interface Move {}

    /** A word as the player typed it. */
    public record Guess(String word) implements Move {}

    /** Asks for the first letter of the answer whose place the player does not know. */
    public record Hint() implements Move {}

    public Wordle {
        guesses = List.copyOf(guesses);
        hints = List.copyOf(hints);
    }

    public Wordle(
            WordBank bank,
            String answer,
            boolean hardMode,
            List<String> guesses,
            List<Integer> hints,
            boolean resigned) {
        this(bank, answer, hardMode, guesses, hints, resigned, ListWords.NONE);
    }

    /** A game on one of a list's words. */
    public static Wordle of(WordBank bank, String answer, boolean hardMode, ListWords list) {
        return new Wordle(bank, answer, hardMode, List.of(), List.of(), false, list);
    }

    /** A game on one of the bank's familiar words. The word is screened here, as a bank can come from anywhere. */
    public static Wordle deal(WordBank bank, boolean hardMode, SeededRandom random) {
        return deal(bank, hardMode, Set.of(), random);
    }

    /** The answer's {@link Word#key key} is none of the spent ones, unless every answer's is. */
    public static Wordle deal(WordBank bank, boolean hardMode, Set<String> spent, SeededRandom random) {
        Map<Boolean, List<String>> bySpent = random.shuffled(bank.familiar()).stream()
                .collect(Collectors.partitioningBy(
                        word -> !spent.isEmpty() && spent.contains(Word.of(word).key())));
        String answer = Stream.of(false, true)
                .flatMap(isSpent -> bySpent.getOrDefault(isSpent, List.of()).stream())
                .filter(word -> !OffensiveWords.includes(Word.of(word)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Every answer in " + bank.name() + " is offensive"));
        return of(bank, answer, hardMode);
    }

    public static Wordle of(WordBank bank, String answer, boolean hardMode) {
        return of(bank, answer, hardMode, ListWords.NONE);
    }

    public List<Row> rows() {
        return guesses.stream().map(guess -> Row.of(guess, answer)).toList();
    }

    public boolean isWon() {
        return guesses.contains(answer);
    }

    @Override
    public boolean isOver() {
        return resigned || isWon() || guesses.size() == MAX_GUESSES;
    }

    /** How many more hints the game would give now. A hint never shows the last unknown letter. */
    public int hintsLeft() {
        return isOver()
                ? 0
                : Math.max(0, Math.min(MAX_HINTS - hints.size(), unknownPlaces().size() - 1));
    }

    @Override
    public Turn<Wordle> play(Move move) {
        if (isOver()) {
            return Turn.gameOver();
        }
        return move instanceof Guess guess
                ? list.spelling(guess.word(), bank.language()).map(this::guess).orElseGet(this::wrongAlphabet)
                : hint();
    }

    private Turn<Wordle> wrongAlphabet() {
        List<Letter> alphabet = list.alphabet(bank.language());
        return Turn.refused(
                "wrong_alphabet",
                "A guess may hold only the letters " + alphabet.get(0) + " to " + alphabet.get(alphabet.size() - 1)
                        + ".");
    }

    private Turn<Wordle> guess(String word) {
        if (word.length() != answer.length()) {
            return Turn.refused("wrong_length", "A guess must have " + answer.length() + " letters.");
        }
        // The answer counts even if the bank has been replaced since the game began.
        if (!list.allows(word, bank) && !word.equals(answer)) {
            return Turn.refused("not_in_word_list", Word.of(word).text() + " is not in the word list.");
        }
        Wordle next = new Wordle(bank, answer, hardMode, append(guesses, word), hints, false, list);
        return HardMode.breach(hardMode ? rows() : List.of(), word)
                .map(Wordle::refuse)
                .orElseGet(() -> Turn.played(next, next.isWon()));
    }

    private static Turn<Wordle> refuse(HardMode.Breach breach) {
        return Turn.refused("hard_mode", breach.demand());
    }

    private Turn<Wordle> hint() {
        if (hintsLeft() == 0) {
            return Turn.refused("no_hints_left", "No more hints can be given in this game.");
        }
        List<Integer> more = append(hints, unknownPlaces().get(0));
        return Turn.played(new Wordle(bank, answer, hardMode, guesses, more, false, list), true);
    }

    private List<Integer> unknownPlaces() {
        return IntStream.range(0, answer.length())
                .filter(place -> !hints.contains(place))
                .filter(place -> guesses.stream().noneMatch(guess -> guess.charAt(place) == answer.charAt(place)))
                .boxed()
                .toList();
    }

    private static <T> List<T> append(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }

    @Override
    public Wordle resign() {
        return isOver() ? this : new Wordle(bank, answer, hardMode, guesses, hints, true, list);
    }

    @Override
    public Wordle restart() {
        return of(bank, answer, hardMode, list);
    }

    /** 60 for a win in one guess, down to 10 for a win in six. A hint costs as much as a guess, but any win scores 5. */
    @Override
    public int score() {
        int rowsToSpare = MAX_GUESSES - guesses.size();
        int points = POINTS_PER_ROW * (rowsToSpare + 1) - HINT_COST * hints.size();
        return isWon() ? Math.max(LEAST_FOR_A_WIN, points) : 0;
    }

    @Override
    public List<Word> missedWords() {
        return isWon() ? List.of() : List.of(Word.of(answer, list.rules()));
    }
}
