package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TermExtractorTest {
    private static final String CHAPTER = """
            # Rivers

            For example, many towns stand on rivers. A tributary is a smaller stream that flows into a larger one.
            The land that sends its rain to one river is called its drainage basin. Professor Ada Lane, a geographer,
            has mapped them. As the current slows, it drops sediment, a mix of sand and mud from upstream.

            # Oxbow Lakes

            When a loop of the channel is cut off, an oxbow lake is left behind on the plain. Oxbow lakes slowly fill
            with sediment. Why does this happen? The answer is simple.
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            A lever is a rigid bar that turns on a fixed point. | lever | A rigid bar that turns on a fixed point
            Herbivores are animals that eat only plants. | Herbivores | Animals that eat only plants
            Inflation refers to a general rise in prices (Lane, 2019). | inflation | A general rise in prices
            The flow of charge through a wire is called electric current. | electric current | The flow of charge through a wire
            We now turn to etymology, or the study of where words come from. | etymology | The study of where words come from
            Plants depend on chlorophyll, a green pigment that absorbs light. | chlorophyll | A green pigment that absorbs light
            Gross domestic product (GDP) is the value of all that a country makes. | gross domestic product | The value of all that a country makes
            The law of supply states that sellers offer more at higher prices. | law of supply | States that sellers offer more at higher prices
            Ohm’s law states that current is proportional to voltage. | Ohm’s law | States that current is proportional to voltage
            An isobar, also called a pressure line, is a line on a map that joins like readings. | isobar | A line on a map that joins like readings
            ISO 9000 is a family of standards for managing quality in firms. | ISO 9000 | A family of standards for managing quality in firms
            Firms spend much on R&D. A patent is a right to be the only maker of a thing. | patent | A right to be the only maker of a thing
            The frequency f is the number of waves that pass in one second. | frequency | The number of waves that pass in one second
            The loss of an electron, or oxidation, releases a little energy. | oxidation | The loss of an electron
            Work is the energy that a force passes to a body. | work | The energy that a force passes to a body
            A sundial is a clock that has a plate, a rod, and a ring of marks. | sundial | A clock that has a plate, a rod, and a ring of marks
            Kanban is a popular tool of many teams. It tracks tasks as cards that move across a board. | kanban | A popular tool of many teams. It tracks tasks as cards that move across a board.
            A solid can pass straight into vapor. This is called sublimation. | sublimation | A solid can pass straight into vapor. This is called ____.
            Most sailors once feared **scurvy** more than any storm at sea. | scurvy | Most sailors once feared ____ more than any storm at sea.
            Most sailors once feared *scurvy* more than any storm at sea. | scurvy | Most sailors once feared ____ more than any storm at sea.
            Клетка — это наименьшая единица всего живого. | клетка | Наименьшая единица всего живого
            Инерция (от лат. inertia) — свойство тела сохранять скорость. | инерция | Свойство тела сохранять скорость
            Наука, изучающая строение клеток, называется цитологией. | цитология | Наука, изучающая строение клеток
            Силу, с которой Земля притягивает тела, называют силой тяжести. | сила тяжести | Сила, с которой Земля притягивает тела
            Отрезком называется часть прямой между двумя точками. | отрезок | Часть прямой между двумя точками
            Под обменом веществ понимают совокупность реакций в организме. | обмен веществ | Совокупность реакций в организме
            Ёлка — хвойное дерево, которое наряжают зимой. | ёлка | Хвойное дерево, которое наряжают зимой
            """)
    void readsTheWaysInWhichATextDefinesATerm(String text, String term, String clue) {
        assertThat(entries(1, text)).containsExactly(Entry.of(term, clue));
    }

    @Test
    void ranksDefinedAndTitledPhrasesAboveNamesAndTalk() {
        assertThat(terms(5, CHAPTER))
                .containsExactlyInAnyOrder("tributary", "drainage basin", "sediment", "oxbow lake");
    }

    @Test
    void initialsAndWhatTheyStandForAreOneTerm() {
        String text =
                "Nations report gross domestic product (GDP). GDP is the value of all goods that a country makes.";
        assertThat(entries(10, text))
                .containsExactly(Entry.of("gross domestic product", "The value of all goods that a country makes"));
    }

    @Test
    void aSentenceThatExplainsATermBeatsOneThatListsIt() {
        String text = "Old mills used ropes, flywheels, belts, iron gears and long wooden shafts. Mills grew. "
                + "Engineers added flywheels, storing spare energy in a heavy spinning disk.";
        assertThat(entries(10, text))
                .contains(
                        Entry.of("flywheels", "Engineers added ____, storing spare energy in a heavy spinning disk."));
    }

    @Test
    void aCapitalThatOnlyOpensTheSentenceIsDropped() {
        assertThat(terms(1, "Osmosis is the movement of water through a thin barrier."))
                .containsExactly("osmosis");
        assertThat(terms(1, "Jupiter is a planet that is made mostly of gas. Many moons circle Jupiter."))
                .containsExactly("Jupiter");
    }

    @Test
    void lineEndingsAndWrappingChangeNothing() {
        String unwrapped = CHAPTER.replaceAll("(?<=\\S)\\n(?=\\S)", " ");
        assertThat(entries(10, CHAPTER.replace("\n", "\r\n"))).isEqualTo(entries(10, unwrapped));
        assertThat(entries(10, "\uFEFF" + CHAPTER.replace(" a ", "\u00A0a "))).isEqualTo(entries(10, unwrapped));
    }

    @Test
    void documentsTakeTurnsAndRepeatNoTerm() {
        String russian = "Клетка — это наименьшая единица всего живого.";
        assertThat(terms(3, CHAPTER, CHAPTER, russian))
                .doesNotHaveDuplicates()
                .element(1)
                .isEqualTo("клетка");
    }

    @Test
    void aCoarseWordIsATermOnlyWhereTheTextDefinesIt() {
        assertThat(terms(5, "He called the whole long meeting **bullshit** and walked out of the room."))
                .doesNotContain("bullshit");
        assertThat(terms(5, "The anus is the opening at the end of the digestive tract."))
                .contains("anus");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", " \n\n", "Hello there.", "12 + 7 = 19", "*** ⟦ ▸ ⟧ ***", "It was late, so we went home."})
    void findsNothingWhereThereIsNothingToLearn(String text) {
        assertThat(terms(10, text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "orbit,EASY",
        "market,EASY",
        "ёлка,EASY",
        "half-life,EASY",
        "photosynthesis,MEDIUM",
        "фотосинтез,MEDIUM",
        "greater sciatic notch,HARD"
    })
    void longerAndRarerTermsAreHarder(String term, Difficulty difficulty) {
        assertThat(Term.of(Entry.of(term, "")).difficulty()).isEqualTo(difficulty);
    }

    static List<Entry> entries(int count, String... documents) {
        return TermExtractor.extract(List.of(documents), count).stream()
                .map(Term::entry)
                .toList();
    }

    private static List<String> terms(int count, String... documents) {
        return entries(count, documents).stream()
                .map(entry -> entry.term().display())
                .toList();
    }
}
