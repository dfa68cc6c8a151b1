package dev.wordyard.engine.words;

import java.util.Optional;

/** Where games and the solver find their {@link WordBank}. */
@FunctionalInterface
public interface WordBanks {
    /** The bank of that language and length. Asking twice gives the same instance. */
    Optional<WordBank> find(Language language, int length);

    /** The banks in the engine's jar, for every language and length. Each is read when it is first asked for. */
    static WordBanks shipped() {
        return ShippedBanks.INSTANCE;
    }
}
