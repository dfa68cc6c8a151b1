package dev.wordyard.content;

import static dev.wordyard.engine.words.Language.ENGLISH;
import static dev.wordyard.engine.words.Language.RUSSIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.wordyard.core.Settings;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfiguredBanksTest {
    @TempDir
    Path directory;

    @Test
    void withoutTheVariableTheBanksAreTheShippedOnes() {
        assertThat(ConfiguredBanks.from(new Settings(Map.of("WORD_BANKS", "")))).isSameAs(WordBanks.shipped());
    }

    @Test
    void aFolderReplacesOnlyTheBankOfItsName() throws IOException {
        write("en-5/answers.txt", "crane\nslate\n", "UTF-8");
        write("en-5/guesses.txt", "soare\n", "UTF-8");
        write(".git/config", "[core]", "UTF-8");
        write("README.md", "My banks", "UTF-8");

        WordBanks banks = banksUnder(directory);

        WordBank replaced = banks.find(ENGLISH, 5).orElseThrow();
        assertThat(replaced.familiar()).containsExactly("crane", "slate");
        assertThat(replaced.guesses()).containsExactly("crane", "slate", "soare");
        assertThat(banks.find(ENGLISH, 4)).isEqualTo(WordBanks.shipped().find(ENGLISH, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1251"})
    void asksForUtf8(String charset) throws IOException {
        write("ru-4/answers.txt", "роза", charset);

        assertThatIllegalStateException()
                .isThrownBy(() -> banksUnder(directory))
                .withMessageContaining("answers.txt is not UTF-8");
    }

    @Test
    void readsAFileAsEditorsSaveIt() throws IOException {
        write("ru-4/answers.txt", "\uFEFFЁлка \r\n\r\nРОЗА\rкрай", "UTF-8");

        assertThat(banksUnder(directory).find(RUSSIAN, 4).orElseThrow().answers())
                .containsExactly("елка", "край", "роза");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "en-5/answers.txt | cranes | en-5/answers.txt, line 1: \"cranes\" is not 5 letters from a to z",
                "ru-5/answers.txt | crane  | ru-5/answers.txt, line 1: \"crane\" is not 5 letters from а to я",
                "en-5/answers.txt | ''     | en-5/answers.txt holds no word",
                "en-5/guesses.txt | crane  | en-5/answers.txt is missing",
                "de-5/answers.txt | kranz  | de-5 is not a bank's name",
                "en-8/answers.txt | aardvark | en-8 is not a bank's name",
                "answers.txt      | crane  | it holds no bank"
            })
    void saysWhatIsWrongWithABank(String file, String text, String complaint) throws IOException {
        write(file, text, "UTF-8");

        assertThatIllegalStateException()
                .isThrownBy(() -> banksUnder(directory))
                .withMessageStartingWith("WORD_BANKS is " + directory + ", but " + complaint);
    }

    @Test
    void saysThatTheFolderIsNotThere() {
        assertThatIllegalStateException()
                .isThrownBy(() -> banksUnder(directory.resolve("typo")))
                .withMessageEndingWith("typo, but there is no such folder");
    }

    private static WordBanks banksUnder(Path folder) {
        return ConfiguredBanks.from(new Settings(Map.of("WORD_BANKS", folder.toString())));
    }

    private void write(String name, String text, String charset) throws IOException {
        Path file = directory.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, Charset.forName(charset));
    }
}
