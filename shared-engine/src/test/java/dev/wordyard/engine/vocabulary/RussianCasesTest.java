package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RussianCasesTest {
    @ParameterizedTest
    @CsvSource({
        "атомом,атом",
        "веществом,вещество",
        "белком,белок",
        "током,ток",
        "законом,закон",
        "давлением,давление",
        "числителем,числитель",
        "молекулой,молекула",
        "частицей,частица",
        "энергией,энергия",
        "плотностью,плотность",
        "изотопами,изотопы",
        "клетками,клетки",
        "силой трения,сила трения",
        "земной корой,земная кора",
        "прямым углом,прямой угол",
        "магнитным полем,магнитное поле",
        "химическим элементом,химический элемент",
        "внутренней энергией,внутренняя энергия",
        "физическим телом,физическое тело",
        "морем,море",
        "простыми числами,простые числа",
        "законом Ома,закон Ома",
        "подлежащим,подлежащее",
        "сказуемым,сказуемое",
        "именем существительным,имя существительное",
        "кислородным голоданием,кислородное голодание",
        "полюдьем,полюдье",
        "крестьянами,крестьяне",
        "вулканами,вулканы",
        "материальную точку,материальная точка",
        "фотосинтеза,фотосинтез",
        "диффузии,диффузия",
        "испарения,испарение",
        "опричнины,опричнина",
        "фотосинтез,фотосинтез"
    })
    void restoresTheNominative(String oblique, String nominative) {
        assertThat(String.join(" ", RussianCases.nominative(List.of(oblique.split(" ", -1)), Set.of())))
                .isEqualTo(nominative);
    }

    @Test
    void theDocumentSettlesAnEndingThatCouldBeEither() {
        assertThat(RussianCases.nominative(List.of("серебром"), Set.of("серебро")))
                .containsExactly("серебро");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Науку, изучающую клетку | Наука, изучающая клетку
            Физическую величину, равную работе | Физическая величина, равная работе
            Часть прямой, ограниченную точками | Часть прямой, ограниченная точками
            Процесс, меняющий форму | Процесс, меняющий форму
            """)
    void aDefinitionLeavesTheAccusative(String accusative, String nominative) {
        assertThat(RussianCases.fromAccusative(accusative)).isEqualTo(nominative);
    }
}
