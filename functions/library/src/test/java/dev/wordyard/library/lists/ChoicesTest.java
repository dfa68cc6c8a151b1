package dev.wordyard.library.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.Samples;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the reader cannot know, its user can settle. */
class ChoicesTest {
    private static final List<List<String>> BEASTS = List.of(List.of("owl", "Eule"), List.of("fox", "Fuchs"));

    private static Choices choices(Optional<Charset> encoding, Optional<Splitter> separator) {
        return new Choices(encoding, Optional.empty(), separator, Optional.empty(), Optional.empty(), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", textBlock = """
            HYPHEN ==> owl-Eule¶fox-Fuchs
            SLASH ==> owl/Eule¶fox/Fuchs
            SPACE ==> 1. owl Eule¶2. fox Fuchs
            BRACKETS ==> owl (Eule);¶fox(Fuchs);
            LINE ==> Beasts:¶owl¶Eule¶fox¶Fuchs
            COMMA ==> owl,Eule,hibou¶fox,Fuchs,renard
            """)
    void splitsAtTheChosenSeparator(Separator separator, String lines) {
        String text = lines.replace('¶', '\n');

        ParsedList list = ListReader.read(text, choices(Optional.empty(), Optional.of(separator)));

        assertThat(ListFormsTest.pairs(ListReader.read(text, Choices.NONE))).isNotEqualTo(BEASTS);
        assertThat(ListFormsTest.pairs(list)).isEqualTo(BEASTS);
        assertThat(list.layout().separator()).contains(separator);
    }

    @Test
    void aNamedOrChosenColumnKeepsItsSecondSentences() {
        String rows = "owl,A bird. Owls hunt by night.\nfox,A hunter. Foxes live in dens.";
        List<List<String>> whole =
                List.of(List.of("owl", "A bird. Owls hunt by night."), List.of("fox", "A hunter. Foxes live in dens."));
        Choices commas = choices(Optional.empty(), Optional.of(Separator.COMMA));

        assertThat(ListFormsTest.pairs(ListReader.read("Term,Definition\n" + rows, Choices.NONE)))
                .isEqualTo(whole);
        assertThat(ListFormsTest.pairs(ListReader.read(rows, commas))).isEqualTo(whole);
    }

    @ParameterizedTest
    @ValueSource(strings = {"_", " is ", ".", ", or in German ", "\\"})
    void splitsAtAnyTextThatIsGiven(String separator) {
        String text = "owl" + separator + "Eule\nfox" + separator + "Fuchs";
        Choices choices = choices(Optional.empty(), Optional.of(new SeparatorText(separator)));

        ParsedList list = ListReader.read(text, choices);

        assertThat(ListFormsTest.pairs(list)).isEqualTo(BEASTS);
        assertThat(list.layout().separatorText()).isEqualTo(separator);
        assertThat(ListFormsTest.pairs(ListReader.read("#html:false\n" + text, choices)))
                .isEqualTo(BEASTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WORDS | owl / sea lion / fox / yak
            NONE  | owl, sea lion / fox, yak
            """)
    void readsPairsAsBareWordsWhenTold(Separator separator, String terms) {
        ParsedList list = ListReader.read("owl, sea lion\nfox, yak", choices(Optional.empty(), Optional.of(separator)));

        assertThat(list.entries()).extracting(entry -> entry.term().display()).containsExactly(terms.split(" / ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "ışık, windows-1254",
        "źródło, windows-1250",
        "ёж, windows-1251",
        "شمس, windows-1256",
        "שמש, windows-1255",
        "图书馆, GB18030",
        "Größe, x-MacRoman",
        "Größe, IBM850"
    })
    void offersTheRightEncodingForAFileTooShortToDetect(String word, Charset charset) {
        byte[] file = ("one;1\r\n" + word + ";two").getBytes(charset);

        ParsedList guessed = ListReader.read("list.csv", file, Choices.NONE);
        String picked = guessed.origin().encodings().stream()
                .filter(offer -> offer.sample().equals(word + ";two"))
                .findFirst()
                .orElseThrow()
                .encoding();
        ParsedList chosen =
                ListReader.read("list.csv", file, choices(Optional.of(Charset.forName(picked)), Optional.empty()));

        assertThat(guessed.notes())
                .contains(
                        new Note(Note.Kind.ENCODING_GUESSED, 0, guessed.origin().encoding()));
        assertThat(chosen.entries()).contains(Entry.of(word, "two"));
        assertThat(chosen.notes()).isEmpty();
    }

    @Test
    void readsTheChosenSheetHeaderAndColumns() throws IOException {
        byte[] file =
                Samples.xlsx("Word|Clue\nyak|An ox", "Eule|x|owl\nFuchs|y|fox", "Tier|Beast\nEule|owl\nFuchs|fox");

        assertThat(ListFormsTest.pairs(ListReader.read("a.xlsx", file, table("Sheet2", false, 2, 0))))
                .isEqualTo(BEASTS);
        assertThat(ListFormsTest.pairs(ListReader.read("a.xlsx", file, table("Sheet3", true, 1, 0))))
                .isEqualTo(BEASTS);
        assertThat(ListFormsTest.pairs(ListReader.read("a.xlsx", file, table("Sheet1", false, 0, -1))))
                .containsExactly(List.of("Word", ""), List.of("yak", ""));
    }

    private static Choices table(String sheet, boolean header, int term, int definition) {
        return new Choices(
                Optional.empty(),
                Optional.of(sheet),
                Optional.empty(),
                Optional.of(header),
                Optional.of(term),
                Optional.of(definition));
    }
}
