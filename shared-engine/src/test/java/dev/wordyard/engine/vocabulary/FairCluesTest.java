package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the extractor leaves out of its terms and clues. In the tables, ¶ is a line break. */
class FairCluesTest {
    private static final String NOTES = """
            A lever is a rigid bar that turns on a fixed point. A pulley is a grooved wheel that guides a rope.
            A wedge is a tapered block that splits wood. Work is the energy that a force passes to a body.
            A screw is a threaded rod that bores into timber. Power is the rate at which a machine spends energy.
            """.replace("\n", " ");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Current Research¶Current research focuses on the wear of gears in wind turbines.",
                "Lane, A. (1998). Gears and levers. Proc. Natl. Acad. Sci. 95: 14–19.",
                "Editor: Ada Lane, a professor of mechanics at a small northern college.",
                "Friction was an issue of great importance to the millers.",
                "Friction is an issue of great importance to the millers.",
                "The new blade is narrower, lighter, and fan-like, with a thin steel edge on each side.",
                "You’ve pushed heavy barrows up steep hills. You’ve cut paper with sharp scissors.",
                "Many workshops, such as the village smithy, kept iron tools on long wooden racks.",
                "The outcome is a sharp fall in the price of grain across the region.",
                "Ada Lane is known as the mother of gear theory among northern engineers.",
                "Fifty-five millwrights are the signers of a petition against the tax on flour.",
                "The spindle consists of five main parts.",
                "```java¶// A widget is a small object that holds two counters.¶```",
                "~~~¶A widget is a small object that holds two counters.¶~~~"
            })
    void whatIsNoTermOrHasNoFairClueIsLeftOut(String rest) {
        assertThat(entries(NOTES + "¶¶" + rest))
                .extracting(entry -> entry.term().display())
                .containsExactlyInAnyOrder("lever", "pulley", "wedge", "work", "screw", "power");
    }

    @ParameterizedTest
    @ValueSource(strings = {"¶%d¶", "¶¶Page %d of 9¶¶", "¶Simple Machines %d¶", "¶¶%d Chapter Two: Machines¶¶"})
    void aSentenceReadsOnAcrossAPageBreak(String header) {
        String text = "Long ago the builders of temples found that, of all their tools, a lever is"
                + header.formatted(7)
                + "the most useful. A windlass is a horizontal drum that is turned by a crank to wind in"
                + header.formatted(8)
                + "a rope or a chain.";

        assertThat(entries(text))
                .contains(Entry.of(
                        "windlass", "A horizontal drum that is turned by a crank to wind in a rope or a chain"));
    }

    @Test
    void textAfterAFenceThatIsNeverClosedIsStillRead() {
        assertThat(entries("~~~~~~¶" + NOTES)).hasSize(6);
    }

    @Test
    void oneSentenceIsTheClueToOneTerm() {
        String text = "**Drought**, **blight**, and **locusts** can all lead to hunger across a farming region.";

        assertThat(entries(text)).hasSize(1);
    }

    @Test
    void eachHalfOfASentenceIsItsOwnTermsClue() {
        String text = "The **forestay** runs from the tall mast to the narrow bow, and the **backstay** runs from the"
                + " tall mast to the broad stern.";

        assertThat(entries(text))
                .containsExactlyInAnyOrder(
                        Entry.of("forestay", "The ____ runs from the tall mast to the narrow bow."),
                        Entry.of("backstay", "The ____ runs from the tall mast to the broad stern."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The mantle is the easiest layer to model. Rain fell. The mantle carries heat upward through churning rock. | mantle | The easiest layer to model. The ____ carries heat upward through churning rock.
            Sloughing is a slow seasonal loss. In other words, the snake peels away its whole outer skin. | sloughing | A slow seasonal loss. The snake peels away its whole outer skin.
            The crown wanted to control all shipping. The laws by which it tried to win this control are known as the Harbor Acts. | Harbor Acts | The crown wanted to control all shipping. The laws by which it tried to win this control are known as the ____.
            Lodestone is a natural magnet that sailors floated on straw. Old pilots steered by a needle known as the compass. | compass | Old pilots steered by a needle known as the ____.
            """)
    void aClueTakesASecondSentenceThatTellsMoreOfItsTerm(String text, String term, String clue) {
        assertThat(entries(text)).contains(Entry.of(term, clue));
    }

    @Test
    void anEarlyExplanationBeatsALaterDetail() {
        String text = "Blood leaves through venules. Venules are tiny vessels that drain blood from capillaries. "
                + "Venules leak. Venules swell. Venules burst. "
                + "The term venules refers to thin-walled tubes with a wide and irregular hollow.";

        assertThat(entries(text)).contains(Entry.of("venules", "Tiny vessels that drain blood from capillaries"));
    }

    @Test
    void aSentenceThatDefinesANarrowerTermIsNoClueToTheBroaderOne() {
        String text = "**Pewter** that holds no poisonous lead, zinc or bismuth is called britannia.";

        assertThat(entries(text)).extracting(entry -> entry.term().display()).containsExactly("britannia");
    }

    @Test
    void aClueDoesNotBreakOffWhereAReferenceToAFigureWasCut() {
        String text = "Telescopes reveal the cluster, a swarm of old suns, of which a few are shown in the figure.";

        assertThat(entries(text)).noneMatch(entry -> entry.definition().endsWith("a few"));
    }

    @Test
    void theSameWordsInAnotherOrderAreAnotherClue() {
        String text = "Exports are goods that are made locally and sold abroad. "
                + "Imports are goods that are made abroad and sold locally.";

        assertThat(entries(text)).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The greater the eccentricity, the more elongated is the ellipse. | The greater
            The types of reasoning within the circle are called deductive and inductive. | The types
            Nonpolar liquids are miscible with oils of every known sort. | Miscible
            Infrared waves are absorbed by water molecules in the lower air. | Absorbed
            The two branches of the sympathetic system are the upper chain and the lower chain. | The two
            Demand shifts with tastes, the size of the population, the prices of related goods, and even expectations. | The prices
            """)
    void aRemarkOrAListIsNoDefinition(String text, String opening) {
        assertThat(entries(text))
                .filteredOn(entry -> !entry.definition().contains(Giveaways.BLANK))
                .noneMatch(entry -> entry.definition().startsWith(opening));
    }

    @ParameterizedTest
    @ValueSource(strings = {". Ткань", "; ткань", ", а ткань", ". **Ткань**"})
    void notesWithTwoDefinitionsInAParagraphGiveTwoTerms(String second) {
        String paragraph = "Клетка — это наименьшая единица всего живого" + second + " — это группа сходных клеток.";
        String others = "¶¶Орган — это часть тела с особой работой.¶¶Вирус — это неклеточная форма жизни.";

        for (String notes : List.of(paragraph, paragraph + others)) {
            assertThat(entries(notes))
                    .extracting(entry -> Token.fold(entry.term().display() + ": " + entry.definition())
                            .replace(".", ""))
                    .contains("клетка: наименьшая единица всего живого", "ткань: группа сходных клеток");
        }
    }

    @Test
    void anExampleStaysWithItsDefinition() {
        String notes =
                "Орган — это часть тела. Пример — сердце или печень.¶Вирус — это форма жизни.¶Ткань — это группа клеток.";

        assertThat(entries(notes)).hasSize(3);
    }

    @ParameterizedTest
    @EnumSource
    void aFittingToolGetsOneMeasureForEachWeight(RankingSigns table) {
        assertThat(table.examplesIn(NOTES))
                .anyMatch(example -> example.entry().term().display().equals("lever"))
                .allMatch(
                        example -> example.measures().size() == table.weights().size());
    }

    private static List<Entry> entries(String text) {
        return TermExtractorTest.entries(20, text.replace("¶", "\n"));
    }
}
