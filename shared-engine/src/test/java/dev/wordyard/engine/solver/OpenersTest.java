package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Games.solver;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OpenersTest {
    private static final Solver FAMILY = solver("fight light might night sight", "flams");

    @Test
    void aStoredOpenerServesOnlyItsOwnBankModeAndFooting() {
        List<String> lines = List.of(Openers.compute(FAMILY.bank(), false, Deadline.NEVER));

        assertThat(Openers.find(lines, FAMILY.adviser(Footing.ANSWERS, false, Set.of())))
                .contains(new Play(new BestGuess("flams", 10, 5, true, true), 2, 1));
        assertThat(Stream.of(
                        FAMILY.adviser(Footing.ANSWERS, true, Set.of()),
                        FAMILY.adviser(Footing.FAMILIAR, false, Set.of()),
                        solver("fight light", "flams").adviser(Footing.ANSWERS, false, Set.of())))
                .allMatch(other -> Openers.find(lines, other).isEmpty());
    }

    @Test
    void aBankWithoutAStoredOpenerIsSearched() {
        assertThat(FAMILY.opener(false, Deadline.NEVER).word()).isEqualTo("flams");
    }

    @ParameterizedTest
    @EnumSource
    void everyShippedBankHasLikelihoodsAndCurrentOpeners(Language language) {
        for (int length = WordBank.SHORTEST; length <= WordBank.LONGEST; length++) {
            WordBank bank = WordBanks.shipped().find(language, length).orElseThrow();
            Solver solver = Solver.of(bank);

            assertThat(solver.likelihoods().isEmpty())
                    .as("%s lacks likelihoods.txt", bank.name())
                    .isFalse();
            assertThat(Stream.of(Footing.values())
                            .flatMap(footing ->
                                    Stream.of(false, true).map(hard -> solver.adviser(footing, hard, Set.of())))
                            .map(Openers::stored))
                    .as("%s has changed, so run tools/word-data/openers", bank.name())
                    .allMatch(opener -> opener.map(Play::word)
                            .filter(word ->
                                    bank.allows(word) && !solver.likelihoods().isAvoided(word))
                            .isPresent());
        }
    }
}
