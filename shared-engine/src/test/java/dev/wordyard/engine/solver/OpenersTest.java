package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Games.solver;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpenersTest {
    private static final Solver FAMILY = solver("fight light might night sight", "flams");

    @Test
    void aStoredOpenerServesOnlyItsOwnBankAndMode() {
        List<String> lines = List.of(Openers.compute(FAMILY.bank(), false, Deadline.NEVER));

        assertThat(Openers.find(lines, FAMILY.bank(), false)).contains(new BestGuess("flams", 10, 5, true, true));
        assertThat(Openers.find(lines, FAMILY.bank(), true)).isEmpty();
        assertThat(Openers.find(lines, solver("fight light", "flams").bank(), false))
                .isEmpty();
    }

    @Test
    void aBankWithoutAStoredOpenerIsSearched() {
        assertThat(FAMILY.opener(false, Deadline.NEVER).word()).isEqualTo("flams");
    }

    @ParameterizedTest
    @EnumSource
    void everyShippedBankHasCurrentOpeners(Language language) {
        for (int length = WordBank.SHORTEST; length <= WordBank.LONGEST; length++) {
            WordBank bank = WordBanks.shipped().find(language, length).orElseThrow();

            assertThat(List.of(Openers.stored(bank, false), Openers.stored(bank, true)))
                    .as("%s has changed, so run tools/word-data/openers", bank.name())
                    .allMatch(opener ->
                            opener.isPresent() && bank.allows(opener.get().word()));
        }
    }
}
