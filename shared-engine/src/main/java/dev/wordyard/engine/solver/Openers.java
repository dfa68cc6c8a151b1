package dev.wordyard.engine.solver;

import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordData;
import java.util.List;
import java.util.Optional;

/**
 * The opening words stored beside each shipped bank, in {@code openers.txt}. A line gives the mode, a fingerprint of
 * the bank, the word, its total guesses, and how sure that total is. The fingerprint keeps an opener from being used
 * with a bank that has been rebuilt or replaced.
 */
public final class Openers {
    private static final String PROVEN = "proven";
    private static final String GUARANTEED = "guaranteed";
    private static final String UNGUARANTEED = "unguaranteed";

    private Openers() {}

    /** Searches for the bank's opener until the deadline, and gives its line for the file. */
    public static String compute(WordBank bank, boolean hardMode, Deadline deadline) {
        Solver solver = Solver.of(bank);
        BestGuess best = solver.planner(solver.matches(List.of()), hardMode, Deadline.NEVER)
                .best(deadline);
        String certainty = best.proven() ? PROVEN : best.guaranteed() ? GUARANTEED : UNGUARANTEED;
        return prefix(bank, hardMode) + best.word() + " " + best.totalGuesses() + " " + certainty;
    }

    static Optional<BestGuess> stored(WordBank bank, boolean hardMode) {
        return find(WordData.lines(bank.language(), "banks/" + bank.length() + "/openers.txt"), bank, hardMode);
    }

    static Optional<BestGuess> find(List<String> lines, WordBank bank, boolean hardMode) {
        String prefix = prefix(bank, hardMode);
        return lines.stream()
                .filter(line -> line.startsWith(prefix))
                .findFirst()
                .map(line -> line.substring(prefix.length()).split(" ", -1))
                .map(fields -> new BestGuess(
                        fields[0],
                        Integer.parseInt(fields[1]),
                        bank.answers().size(),
                        fields[2].equals(PROVEN),
                        !fields[2].equals(UNGUARANTEED)));
    }

    private static String prefix(WordBank bank, boolean hardMode) {
        // The hash codes of lists and strings are fixed by their specifications.
        int fingerprint = List.of(bank.answers(), bank.guesses()).hashCode();
        return (hardMode ? "hard " : "normal ") + Integer.toHexString(fingerprint) + " ";
    }
}
