import dev.wordyard.engine.solver.Footing;
import dev.wordyard.engine.solver.Openers;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Writes openers.txt into each bank's folder under the first argument, or only into the banks named after it. */
final class StoreOpeners {
    /** Effort is counted in steps, not time, so that every machine finds the same words. */
    private static final long STEPS_TIMES_BANK_SIZE = 1_700_000_000_000L;
    /** Hard mode allows fewer guesses, so its steps are quicker. */
    private static final int HARD_MODE_FACTOR = 15;
    /** Enough for the weighted search to compare its first dozen openers. */
    private static final long WEIGHTED_STEPS = 400_000;

    private static final String HEADER = "# Written by tools/word-data/openers: mode and footing, bank fingerprint, word,"
            + " total guesses, certainty, expected guesses, chance of winning";

    public static void main(String[] arguments) throws IOException {
        List<String> only = List.of(arguments).subList(1, arguments.length);
        for (Language language : Language.values()) {
            for (int length = WordBank.SHORTEST; length <= WordBank.LONGEST; length++) {
                if (only.isEmpty() || only.contains(WordBank.name(language, length))) {
                    store(WordBanks.shipped().find(language, length).orElseThrow(), Path.of(arguments[0]));
                }
            }
        }
    }

    private static void store(WordBank bank, Path wordData) throws IOException {
        List<String> lines = new ArrayList<>(List.of(HEADER));
        for (Footing footing : Footing.values()) {
            for (boolean hardMode : List.of(false, true)) {
                AtomicLong steps = new AtomicLong(steps(bank, footing, hardMode));
                String line = Openers.compute(bank, footing, hardMode, steps::getAndDecrement);
                lines.add(line);
                System.out.println(bank.name() + ": " + line);
            }
        }
        Path folder = wordData.resolve(bank.language().code() + "/banks/" + bank.length());
        Files.writeString(folder.resolve("openers.txt"), String.join("\n", lines) + "\n");
    }

    private static long steps(WordBank bank, Footing footing, boolean hardMode) {
        long even = STEPS_TIMES_BANK_SIZE / bank.answers().size() / bank.guesses().size();
        return switch (footing) {
            case ANSWERS -> hardMode ? HARD_MODE_FACTOR * even : even;
            case FAMILIAR -> even / 2;
            case LIKELIHOOD -> WEIGHTED_STEPS;
        };
    }
}
