package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Word;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GiveawaysTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orbit | Orbits are curved | ____ are curved
            ion | An ion in motion | An ____ in motion
            magnet | Part of an electromagnet | Part of an ____
            evaporation | When water evaporates | When water ____
            névé | Also spelt neve | Also spelt ____
            birthrate | The birth rate of a land | The ____ of a land
            half-life | A half life of a day | A ____ of a day
            gross domestic product | Also GDP for short | Also ____ for short
            gross domestic product | The gross domestic product (GDP) grew | The ____ grew
            birth rate | The number of births per year | The number of births per year
            birth rate | The rate of births | The rate of ____
            Kepler’s law | One of Kepler's laws | One of ____
            α carbon | The carbon next to the acid group | The ____ next to the acid group
            carbon-14 | A heavy kind of carbon | A heavy kind of ____
            ёлка | Игрушки на елке | Игрушки на ____
            земная кора | Часть земной коры | Часть ____
            """)
    void blanksWhatWouldTellTheTerm(String term, String definition, String clue) {
        assertThat(Giveaways.of(Word.of(term)).hiddenIn(definition)).isEqualTo(clue);
    }
}
