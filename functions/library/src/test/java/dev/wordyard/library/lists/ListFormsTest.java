package dev.wordyard.library.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.Samples;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One list, written in every way we know of, reads the same. */
class ListFormsTest {
    private static final List<List<String>> KITCHEN = List.of(
            List.of("simmer", "To cook gently, just below the boil"),
            List.of("olive oil", "A fat pressed from a fruit"),
            List.of("sauté", "To fry fast: keep the pan moving - or it burns"),
            List.of("stir-fry", "A dish from a wok; often served with rice"),
            List.of("al dente", "Firm to the bite, or \"to the tooth\""),
            List.of("litre", "The same as 1,000 millilitres"));
    private static final List<List<String>> FOREST = List.of(
            List.of("ёлка", "Хвойное дерево, которое наряжают зимой"),
            List.of("белый гриб", "Боровик"),
            List.of("иван-чай", "Трава с розовыми цветками"));

    /** In a row's pattern, T and D stand for the term and the definition, Q for the latter in quotes, N for a number. */
    private static String write(List<List<String>> list, String row, String between) {
        return IntStream.range(0, list.size())
                .mapToObj(index -> row.replace("$N", String.valueOf(index + 1))
                        .replace("$T", list.get(index).get(0))
                        .replace("$D", list.get(index).get(1))
                        .replace("$Q", '"' + list.get(index).get(1).replace("\"", "\"\"") + '"'))
                .collect(Collectors.joining(between));
    }

    private static String lines(String row) {
        return write(KITCHEN, row, "\n");
    }

    static List<List<String>> pairs(ParsedList list) {
        return list.entries().stream()
                .map((Entry entry) -> List.of(entry.term().display(), entry.definition()))
                .toList();
    }

    static Stream<String> typed() {
        return Stream.of(
                        "$T\t$D",
                        "$T\t\t$D",
                        "$T,$D",
                        "$T, $D",
                        "$T;$Q",
                        "$T,$Q",
                        "$T, $Q",
                        "\"$T\",$Q",
                        "$T,$Q,",
                        "$T|$D",
                        "$T - $D",
                        "$T – $D",
                        "$T—$D",
                        "$T -- $D",
                        "$T- $D",
                        "$T: $D",
                        "$T:$D",
                        "$T : $D",
                        "$T = $D",
                        "$T -> $D",
                        "$T / $D",
                        "$T/$D",
                        "$T // $D",
                        "$T >> $D",
                        "$T@$D",
                        "$T    $D",
                        "$T ..... $D",
                        "$T ($D)",
                        "$N. $T - $D",
                        "$N) $T: $D",
                        "($N) $T – $D",
                        "$N.$T - $D",
                        "$N $T - $D",
                        "$N.\t$T\t$D",
                        "$N\t$T - $D",
                        "$N,$T,$Q",
                        "•\t$T: $D",
                        "\uF0B7\t$T – $D",
                        "* $T: $D",
                        "- **$T**: $D",
                        "- **$T:** $D",
                        "**$T** $D",
                        "- *$T* — $D",
                        "| $T | $D |",
                        "$T\tnoun\t$D",
                        "$T\t$D\tunit1",
                        "$T,$Q,food",
                        "Food\t$T\t$D",
                        "$Q,$T",
                        "$D\t$T",
                        "<b>$T</b>\t<div>$D</div>",
                        "$T\n$D",
                        "$T\n$D\n",
                        "$T:\n  $D\n",
                        "$T\t$D\n",
                        "•\t$T - $D")
                .map(ListFormsTest::lines);
    }

    @ParameterizedTest
    @MethodSource("typed")
    void readsEachLayoutHoweverItWasSaved(String text) {
        List<UnaryOperator<String>> savings = List.of(
                plain -> plain,
                plain -> "\uFEFF" + plain.replace("\n", "\r\n") + "\r\n\r\n",
                plain -> plain.replace("\n", "\r"),
                plain -> plain.replace("\n", " \n"),
                plain -> Normalizer.normalize(plain, Normalizer.Form.NFD),
                plain -> "```\n" + plain + "\n```",
                plain -> "In the kitchen\n\n" + plain,
                plain -> "Unit 4: Cooking\n" + plain,
                plain -> "# Saved: 1 May, 10:30\n" + plain);
        for (UnaryOperator<String> saving : savings) {
            assertThat(pairs(ListReader.read(saving.apply(text), Choices.NONE)))
                    .as(saving.apply(text))
                    .isEqualTo(KITCHEN);
        }
    }

    static Stream<String> exported() {
        return Stream.of(
                write(KITCHEN, "$T\t$D;", ""),
                write(KITCHEN, "$T - $D", " | "),
                write(KITCHEN, "$T\t$D", "\n\n").replace("moving - ", "moving -\n"),
                lines("$T - $D").replace("gently, just", "gently,\n   just"),
                "Word,Clue\n" + lines("$T,$D"),
                "TERM ;DEFINITION \n" + lines("$T;$Q") + "\n;\n;",
                "Cooking,\n,\nWord,Meaning\n" + lines("$T,$Q"),
                "Notes\tClue\tAnswer\n" + lines("-\t$D\t$T"),
                "No.\tWord\tPart of speech\tDefinition\tExample\n"
                        + lines("$N.\t$T\tn.\t$D\tA much longer sentence that shows $T in use"),
                lines("$T: $D").replace("\"", "\"\"").replaceAll("(?m)^.+$", "\"$0\""),
                "#separator:tab\n#html:false\n" + lines("$T,$Q"),
                "Dish,Description\n" + lines("$T,$Q"),
                "Term - Definition\n" + lines("$T - $D"),
                "Term\tDefinition\n" + lines("$T\t$Q").replace("fast: ", "fast:\n"),
                "sep=|\n" + lines("$T|$Q"),
                "| Term | Meaning |\n|---|:--|\n" + lines("| **$T** | $D |"),
                "#separator:semicolon\n#html:true\n#tags column:1\n"
                        + lines("food;$T[sound:a.mp3];$Q").replace("a wok", "a&nbsp;<i>wok</i>"),
                "#separator:tab\n#guid column:1\n#deck column:2\n" + lines("x$N,;\tKitchen::Verbs\t$T\t$Q"),
                "<?xml version='1.0'?><GLOSSARY><INFO><ENTRIES>"
                        + lines("<ENTRY><CONCEPT>$T</CONCEPT><DEFINITION><![CDATA[<p>$D</p>]]></DEFINITION></ENTRY>")
                        + "</ENTRIES></INFO></GLOSSARY>",
                "{\"words\": ["
                        + write(KITCHEN, "{\"clue\": $Q, \"word\": \"$T\"}", ",")
                                .replace("\"\"to the tooth\"\"", "\\\"to the tooth\\\"")
                        + "]}");
    }

    @ParameterizedTest
    @MethodSource("exported")
    void readsExports(String text) {
        assertThat(pairs(ListReader.read(text, Choices.NONE))).isEqualTo(KITCHEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "windows-1252"})
    void readsWesternEncodings(String charset) {
        byte[] file = lines("$T;$Q").getBytes(Charset.forName(charset));
        assertThat(pairs(ListReader.read("list.csv", file, Choices.NONE))).isEqualTo(KITCHEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "windows-1251", "KOI8-R", "IBM866"})
    void readsRussianEncodings(String charset) {
        byte[] file = ("Слово;Значение\n" + write(FOREST, "$T;$D", "\r\n")).getBytes(Charset.forName(charset));
        assertThat(pairs(ListReader.read("список.csv", file, Choices.NONE))).isEqualTo(FOREST);
    }

    @Test
    void readsTheSheetThatHoldsTheList() throws IOException {
        byte[] file = Samples.xlsx(
                "Read me\nMade in May", "\n|Cooking\n\n|#|Term|Definition\n" + lines("|$N|$T|$D"), "Spare");
        ParsedList list = ListReader.read("LIST.XLSX", file, Choices.NONE);
        assertThat(pairs(list)).isEqualTo(KITCHEN);
        assertThat(list.notes())
                .contains(
                        new Note(Note.Kind.SHEET_CHOSEN, 0, "Sheet2"), new Note(Note.Kind.TITLE_SKIPPED, 2, "Cooking"));
    }

    @Test
    void findsTheHeaderOfATableAwayFromTheCorner() throws IOException {
        byte[] file = Samples.xlsx("\n||Français|English\n" + lines("||$T|$D"));

        assertThat(pairs(ListReader.read("list.xlsx", file, Choices.NONE))).isEqualTo(KITCHEN);
    }

    @Test
    void readsAPdfTableWhoseCellsWrap() throws IOException {
        List<List<String>> wrapped = KITCHEN.stream()
                .map(pair ->
                        pair.stream().map(cell -> cell.replaceFirst(" ", "/")).toList())
                .toList();
        assertThat(pairs(ListReader.read("list.pdf", Samples.bytesOf(Samples.pdfTable(wrapped)), Choices.NONE)))
                .isEqualTo(KITCHEN);
    }

    @Test
    void readsTypedLinesInOneColumn() throws IOException {
        assertThat(pairs(ListReader.read("list.xlsx", Samples.xlsx(lines("$T: $D")), Choices.NONE)))
                .isEqualTo(KITCHEN);
    }

    @Test
    void readsAWordTableAWebPageAndAPdf() throws IOException {
        String cell = "<w:tc><w:p><w:r><w:t>%s</w:t></w:r></w:p></w:tc>";
        byte[] word = Samples.docx(
                "<w:tbl>" + lines("<w:tr>" + cell.formatted("$T") + cell.formatted("$D") + "</w:tr>") + "</w:tbl>");
        byte[] page = ("<h1>Cooking</h1><dl>" + lines("<dt>$T</dt> <dd><p>$D</p></dd>") + "</dl>")
                .getBytes(Charset.forName("UTF-8"));
        byte[] pdf = Samples.bytesOf(Samples.pdf(List.of("#Cooking\n\n" + lines("$N. *$T*: $D"))));
        assertThat(pairs(ListReader.read("list.docx", word, Choices.NONE))).isEqualTo(KITCHEN);
        assertThat(pairs(ListReader.read("list.html", page, Choices.NONE))).isEqualTo(KITCHEN);
        assertThat(pairs(ListReader.read("list.pdf", pdf, Choices.NONE))).isEqualTo(KITCHEN);
    }
}
