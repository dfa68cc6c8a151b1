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
            A cell with two full sets of chromosomes is said to be diploid. | diploid | A cell with two full sets of chromosomes is said to be ____.
            Light whose waves all swing in one plane is called polarized. | polarized | Light whose waves all swing in one plane
            Oxygen in the blood binds to a red protein called hemoglobin, a process described later in this chapter. | hemoglobin | Oxygen in the blood binds to a red protein called ____.
            Many eyes have astigmatism, an unevenness or asymmetry in the curve of the lens. | astigmatism | An unevenness or asymmetry in the curve of the lens
            A secondary source is one written after the events by a distant scholar. | secondary source | One written after the events by a distant scholar
            The delivery of the placenta and its membranes, known as the afterbirth, ends labor. | afterbirth | The delivery of the placenta and its membranes
            The slow change of an unstable atom into a steadier one is radioactivity. | radioactivity | The slow change of an unstable atom into a steadier one
            Short sight, or myopia, is the inability to see distant things clearly. | myopia | The inability to see distant things clearly
            Distal describes a place far from the trunk of the body. | distal | A place far from the trunk of the body
            A duopoly is a market that two large sellers share. | duopoly | A market that two large sellers share
            Economies of scale are the savings that come with greater output. Big mills enjoy economies of scale. | economies of scale | The savings that come with greater output
            Reverse osmosis is a way to push salt water through a fine filter. Ships rely on reverse osmosis. | reverse osmosis | A way to push salt water through a fine filter
            The first law of motion states that a body keeps its speed until pushed. | first law of motion | States that a body keeps its speed until pushed
            A penetration pricing strategy is a plan to win buyers by charging little. | penetration pricing strategy | A plan to win buyers by charging little
            The decay constant is the share of atoms that split each second. | decay constant | The share of atoms that split each second
            The opposition of a wire to electric current is called resistance R. | resistance | The opposition of a wire to electric current
            Vitamin D is a nutrient that the skin makes in sunlight. | Vitamin D | A nutrient that the skin makes in sunlight
            A green card is a permit to live and work in the U.S. for good. | green card | A permit to live and work in the U.S. for good
            We call the gap between a nation’s sales and purchases abroad the trade balance. | trade balance | The gap between a nation’s sales and purchases abroad
            When wages and prices chase each other upward, we call the result inflation. | inflation | When wages and prices chase each other upward, we call the result ____.
            An atom that carries an electric charge is an anion. | anion | An atom that carries an electric charge
            Cartels are groups made up of sellers who fix their prices. | Cartels | Groups made up of sellers who fix their prices
            Peat, a soft brown fuel from bogs, warmed many northern homes. | peat | A soft brown fuel from bogs
            Chemists often meet isomers—compounds with one formula but unlike shapes. | isomers | Compounds with one formula but unlike shapes
            The queen hired privateers, captains who raided enemy ships for pay. | privateers | Captains who raided enemy ships for pay
            Pilots watch the dewpoint, defined as the temperature at which fog forms. | dewpoint | The temperature at which fog forms
            Low prices bring a shortfall—that is, buyers want more than sellers offer. | shortfall | Low prices bring a ____—that is, buyers want more than sellers offer.
            The thymus is located behind the breastbone, between the two lungs. | thymus | The ____ is located behind the breastbone, between the two lungs.
            Soft cartilage slowly hardens into bone by the process of ossification. | ossification | Soft cartilage slowly hardens into bone by the process of ____.
            The dividing cells gather around a hollow cavity, the blastocoel. | blastocoel | The dividing cells gather around a hollow cavity, the ____.
            Two thin bones of the shoulder join to form the pectoral girdle. | pectoral girdle | Two thin bones of the shoulder join to form the ____.
            Metacognition is the habit of watching your own thought and involves much practice. | metacognition | The habit of watching your own thought
            Homeostasis is a state in which heat, water, and salts are kept steady. | homeostasis | A state in which heat, water, and salts are kept steady
            Ablation is the slow melting of glacier ice in summer and affects every valley below. | ablation | The slow melting of glacier ice in summer
            The tidal range is the height between high and low water, is the sum of two waves. | tidal range | The height between high and low water
            Doctors rely on toxicology, or the study of the sources, effects, and cures of poisons. | toxicology | The study of the sources, effects, and cures of poisons
            Hypothermia, the state of being barely able, or unable, to keep the body warm, can kill. | hypothermia | The state of being barely able, or unable, to keep the body warm
            Selective felling is a method that takes more than one, but fewer than all trees of a stand. | selective felling | A method that takes more than one, but fewer than all trees of a stand
            The tribunal is a court that hears civil, criminal, and in some towns religious disputes. | tribunal | A court that hears civil, criminal, and in some towns religious disputes
            Gavelkind, an old custom of dividing farms among sons, had shaped the county for centuries. | gavelkind | An old custom of dividing farms among sons
            Demurrage: This simply refers to the fee for keeping a ship waiting in port. | demurrage | The fee for keeping a ship waiting in port
            According to the well-travelled northern geographer Ada Lane, a fjord is a deep sea inlet that a glacier has carved. | fjord | A deep sea inlet that a glacier has carved
            Drift theory, developed by a young German explorer, suggests that continents move slowly across the globe. | drift theory | Suggests that continents move slowly across the globe
            The spring rate is defined to be the force that stretches a coil by one meter. | spring rate | The force that stretches a coil by one meter
            A rogue wave is a very high swell that rises without warning in open water. | rogue wave | A very high swell that rises without warning in open water
            A person with acrophobia feels sudden dread on ladders, bridges and tall roofs. | acrophobia | A person with ____ feels sudden dread on ladders, bridges and tall roofs.
            The focus of dendrology is on naming the trees and shrubs of temperate forests. | dendrology | The focus of ____ is on naming the trees and shrubs of temperate forests.
            The count of teeth around the rim of a gear is its tooth number (N). | tooth number | The count of teeth around the rim of a gear
            Lane called the shared habits and beliefs of a crew the deck culture. | deck culture | The shared habits and beliefs of a crew
            Guild theory views a town as a league of rival trades that bargain over prices. | guild theory | ____ views a town as a league of rival trades that bargain over prices.
            Thin threads twist together to form hawsers, which tugs use for towing heavy barges. | hawsers | Thin threads twist together to form ____, which tugs use for towing heavy barges.
            Frequent polls lead to what some call ballot fatigue, whereby people stop voting. | ballot fatigue | Frequent polls lead to what some call ____, whereby people stop voting.
            The underlying regolith is a loose layer of broken stone beneath the soil. | regolith | A loose layer of broken stone beneath the soil
            Huge mills suffer diseconomies of scale, which means that each sack costs more to grind. | diseconomies of scale | Huge mills suffer ____, which means that each sack costs more to grind.
            An outcome is a single result that a random trial can have. | outcome | A single result that a random trial can have
            Клетка — это наименьшая единица всего живого. | клетка | Наименьшая единица всего живого
            Инерция (от лат. inertia) — свойство тела сохранять скорость. | инерция | Свойство тела сохранять скорость
            Наука, изучающая строение клеток, называется цитологией. | цитология | Наука, изучающая строение клеток
            Силу, с которой Земля притягивает тела, называют силой тяжести. | сила тяжести | Сила, с которой Земля притягивает тела
            Отрезком называется часть прямой между двумя точками. | отрезок | Часть прямой между двумя точками
            Под обменом веществ понимают совокупность реакций в организме. | обмен веществ | Совокупность реакций в организме
            Ёлка — хвойное дерево, которое наряжают зимой. | ёлка | Хвойное дерево, которое наряжают зимой
            В цитоплазме расположены органоиды — постоянные части живой клетки. | органоиды | Постоянные части живой клетки
            Все споры решало вече — собрание свободных жителей города. | вече | Собрание свободных жителей города
            Князь опирался на дружину — отряд хорошо обученных воинов. | дружина | Отряд хорошо обученных воинов
            Клетка покрыта мембраной — тонкой плёнкой из жиров и белков. | мембрана | Клетка покрыта ____ — тонкой плёнкой из жиров и белков.
            Образование сахара в листьях на свету получило название фотосинтеза. | фотосинтез | Образование сахара в листьях на свету
            Людей, взявших в долг зерно или скот, называли закупами. | закупы | Людей, взявших в долг зерно или скот, называли ____.
            За убийство полагалась вира, то есть крупный штраф в пользу князя. | вира | Крупный штраф в пользу князя
            Ольга установила погосты (места, куда свозили собранную дань). | погосты | Места, куда свозили собранную дань
            Длина линии, по которой двигалось тело, называется путём. | путь | Длина линии, по которой двигалось тело
            Закон Гука гласит, что пружина растягивается соразмерно силе. | закон Гука | Гласит, что пружина растягивается соразмерно силе
            Различают также олигополию, при которой рынок делят несколько крупных фирм. | олигополия | Различают также ____, при которой рынок делят несколько крупных фирм.
            В ядре лежат хромосомы, которые хранят наследственную информацию организма. | хромосомы | В ядре лежат ____, которые хранят наследственную информацию организма.
            """)
    void readsTheWaysInWhichATextDefinesATerm(String text, String term, String clue) {
        assertThat(entries(1, text)).containsExactly(Entry.of(term, clue));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Small cells without any nucleus at all are called bacteria and archaea. Archaea thrive in boiling springs and very salty desert lakes. | archaea
            Stalactites and stalagmites are spikes of stone that grow in wet caves. | stalactites
            Each decay turns one unstable atom (or radioisotope) into a steadier element. | radioisotope
            Клетки без ядра называют прокариотами, а клетки с настоящим ядром — эукариотами. | эукариоты
            """)
    void findsATermThatStandsBesideAnother(String text, String term) {
        assertThat(terms(5, text)).contains(term);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Economists refer to a market with few buyers and sellers as a thin market. | A market with few
            Banks failed, even the thrifts: the number of lenders had fallen by half. | The number of lenders
            The name of a metal stays the same in water, so this atom is called a cation. | The name of a metal
            Voltmeters measure voltage across two points of a live circuit. | Measure
            Theory means something different to a chemist than to a lawyer. | Something
            A sensory neuron is the same as any other cell of its kind. | The same
            The small pins above and below the hinge are called the upper pintle and lower pintle, respectively. | The small pins
            The basic parts of a rope are the yarn, strand, and core. | The basic parts
            The crowd watched the sinking of a galleon, a spectacle that amused the whole port for weeks. | A spectacle
            Scans can reveal ailments such as gout, the spread of tumors in the bones and weak valves. | The spread
            Following the custom of gavelkind, the sons of farmers inherited their land in equal shares. | The sons
            Wheat, spring barley, and winter rye are all types of grain grown on dry plains. | All types
            The breakwater is facing the storms of the open northern sea every winter. | Facing
            The case turned on market share: the judges looked at prices in many different towns. | The judges
            Sales of the mill have a lagging trend, which means that the owner can raise prices slowly. | The owner
            Киев — один из древнейших городов всей Руси. | Один из
            Главная причина усобиц — борьба братьев за киевский престол. | Борьба
            Лава поднимается по жерлу — каналу, который ведёт от очага к вершине. | Канал
            Излившуюся на поверхность Земли магму называют лавой. | Излившуюся
            Мы узнаём это из летописей — записей, которые монахи вели по годам. | Записей
            """)
    void takesNoDefinitionFromASentenceThatOnlyLooksLikeOne(String text, String opening) {
        assertThat(entries(5, text))
                .filteredOn(entry -> !entry.definition().contains(Giveaways.BLANK))
                .noneMatch(entry -> entry.definition().startsWith(opening));
    }

    @Test
    void aDefinitionThatStandsAloneBeatsOneThatPointsBack() {
        String text = "A refractor is a telescope built on this very old design. "
                + "Refractors are telescopes that gather light with a lens.";
        assertThat(entries(1, text))
                .extracting(Entry::definition)
                .containsExactly("Telescopes that gather light with a lens");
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
            strings = {
                "",
                " \n\n",
                "Hello there.",
                "12 + 7 = 19",
                "*** ⟦ ▸ ⟧ ***",
                "It was late, so we went home.",
                "The following are the rules that every player must keep.",
                "Firms follow generally accepted accounting principles (GAAP) in yearly reports.",
                "Δmax is the greatest change that a spring can bear."
            })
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
