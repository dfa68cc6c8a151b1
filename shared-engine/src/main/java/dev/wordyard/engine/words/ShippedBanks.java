package dev.wordyard.engine.words;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The banks in each language's {@code banks/} folder. */
final class ShippedBanks implements WordBanks {
    static final WordBanks INSTANCE = new ShippedBanks();

    private final Map<String, WordBank> loaded = new ConcurrentHashMap<>();

    private ShippedBanks() {}

    @Override
    public Optional<WordBank> find(Language language, int length) {
        if (length < WordBank.SHORTEST || length > WordBank.LONGEST) {
            return Optional.empty();
        }
        String folder = "banks/" + length;
        return Optional.of(loaded.computeIfAbsent(
                WordBank.name(language, length),
                name -> WordBank.of(
                        language,
                        length,
                        WordData.lines(language, folder + "/answers.txt"),
                        WordData.lines(language, folder + "/guesses.txt"),
                        WordData.lines(language, folder + "/familiar.txt"))));
    }
}
