package dev.wordyard.engine.solver;

import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordData;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The opening words stored beside each shipped bank, in {@code openers.txt}. A line gives the mode and footing, a
 * fingerprint of the bank, the word, its total guesses, how sure that total is, the expected guesses and the chance of
 * winning. The fingerprint keeps an opener from being used with a bank that has been rebuilt or replaced.
 */
public final class Openers {
    private static final String PROVEN = "proven";
    private static final String GUARANTEED = "guaranteed";
    private static final String UNGUARANTEED = "unguaranteed";
    /** The rest of the deadline is for finding a plainer word. */
    private static final double SHARE_FOR_SEARCH = 0.6;
    /** Every visitor sees the opener, so a plainer word is worth this many guesses a game. */
    private static final double SLACK_FOR_OBSCURE = 0.02;

    private static final double SLACK_FOR_SENSITIVE = 0.1;

    private Openers() {}

    /** Searches for the bank's opener until the deadline, and gives its line for the file. */
    public static String compute(WordBank bank, boolean hardMode, Deadline deadline) {
        return compute(bank, Footing.ANSWERS, hardMode, deadline);
    }

    /** The same on any footing. */
    public static String compute(WordBank bank, Footing footing, boolean hardMode, Deadline deadline) {
        Adviser adviser = Solver.of(bank).adviser(footing, hardMode, Set.of());
        Odds odds = adviser.odds(adviser.fitting(List.of()));
        Strategist strategist = adviser.strategist(List.of(), odds, WeightedPosition.UNKNOWN, Deadline.NEVER);
        Play searched = strategist.best(deadline.share(SHARE_FOR_SEARCH));
        Play play = adviser.plainer(strategist, searched, SLACK_FOR_OBSCURE, SLACK_FOR_SENSITIVE, deadline);
        BestGuess best = play.guess();
        String certainty = !best.guaranteed() ? UNGUARANTEED : best.proven() ? PROVEN : GUARANTEED;
        return String.format(
                Locale.ROOT,
                "%s%s %d %s %s %s",
                prefix(adviser, odds),
                best.word(),
                best.totalGuesses(),
                certainty,
                play.expectedGuesses(),
                play.winChance());
    }

    static Optional<Play> stored(Adviser adviser) {
        WordBank bank = adviser.bank();
        return find(WordData.lines(bank.language(), "banks/" + bank.length() + "/openers.txt"), adviser);
    }

    static Optional<Play> find(List<String> lines, Adviser adviser) {
        Odds odds = adviser.odds(adviser.fitting(List.of()));
        String prefix = prefix(adviser, odds);
        return lines.stream()
                .filter(line -> line.startsWith(prefix))
                .findFirst()
                .map(line -> parse(line.substring(prefix.length()).split(" ", -1), odds));
    }

    private static Play parse(String[] fields, Odds odds) {
        BestGuess best = new BestGuess(
                fields[0],
                Integer.parseInt(fields[1]),
                odds.words.size(),
                fields[2].equals(PROVEN),
                !fields[2].equals(UNGUARANTEED));
        return new Play(best, Double.parseDouble(fields[3]), Double.parseDouble(fields[4]));
    }

    private static String prefix(Adviser adviser, Odds odds) {
        // The hash codes of lists, arrays and strings are fixed by their specifications.
        int fingerprint = List.of(odds.words, adviser.bank().guesses()).hashCode();
        String mode = adviser.hardMode() ? "hard" : "normal";
        if (adviser.footing() != Footing.ANSWERS) {
            fingerprint += Arrays.hashCode(odds.weights);
            mode += "-" + adviser.footing().name().toLowerCase(Locale.ROOT);
        }
        return mode + " " + Integer.toHexString(fingerprint) + " ";
    }
}
