import dev.wordyard.engine.solver.Openers;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Writes openers.txt into each bank's folder under the first argument, or only into the banks named after it. */
final class StoreOpeners {
    /** Effort is counted in steps, not time, so that every machine finds the same words. */
    private static final long STEPS_TIMES_BANK_SIZE = 1_000_000_000_000L;
    /** Hard mode allows fewer guesses, so its steps are quicker. */
    private static final int HARD_MODE_FACTOR = 10;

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
        long steps = STEPS_TIMES_BANK_SIZE / bank.answers().size() / bank.guesses().size();
        String normal = Openers.compute(bank, false, new AtomicLong(steps)::getAndDecrement);
        String hard = Openers.compute(bank, true, new AtomicLong(HARD_MODE_FACTOR * steps)::getAndDecrement);
        String header = "# Written by tools/word-data/openers: mode, bank fingerprint, word, total guesses, certainty";
        Path folder = wordData.resolve(bank.language().code() + "/banks/" + bank.length());
        Files.writeString(folder.resolve("openers.txt"), header + "\n" + normal + "\n" + hard + "\n");
        System.out.println(bank.name() + ": " + normal + "; " + hard);
    }
}
