package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wordyard.engine.wrdler.Wordlist;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LanguageTest {
    private static final LanguageProfile SPANISH = new LanguageProfile(Map.of(
            "englishName", "Spanish",
            "alphabet", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
            "commonWords", "el la de que y en los es"));

    @ParameterizedTest
    @EnumSource
    void everyLanguageHasTheSameKeysAndNoEmptyText(Language language) {
        assertThat(propertiesOf(language))
                .containsOnlyKeys(propertiesOf(Language.DEFAULT).keySet());
        assertThat(propertiesOf(language).values()).noneMatch(String::isBlank);
    }

    @ParameterizedTest
    @EnumSource
    void everyLanguageHasTheDataForEveryGame(Language language) {
        for (int length = WordBank.SHORTEST; length <= WordBank.LONGEST; length++) {
            assertThat(WordBanks.shipped().find(language, length)).isPresent();
        }
        assertThat(BuiltInCategories.in(language)).isNotEmpty();
        assertThat(Wordlist.in(language)).isNotEmpty();
        assertThat(WordData.lines(language, "offensive/words.txt")).isNotEmpty();
    }

    @Test
    void aLanguageKnowsItsPrefixLocaleNameAndTexts() {
        assertThat(Language.DEFAULT.pathPrefix()).isEmpty();
        assertThat(Language.RUSSIAN.pathPrefix()).isEqualTo("/ru");
        assertThat(Language.RUSSIAN.locale().getLanguage()).isEqualTo("ru");
        assertThat(Language.RUSSIAN.englishName()).isEqualTo("Russian");
        assertThat(Language.RUSSIAN.text("sheet.across")).isEqualTo("По горизонтали");
    }

    @Test
    void aMissingKeyIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Language.RUSSIAN.text("sheet.sideways"))
                .withMessageContainingAll("Russian", "sheet.sideways");
    }

    @ParameterizedTest
    @CsvSource({"cat,ENGLISH", "кот,RUSSIAN", "кот cat,ENGLISH", "β-распад,RUSSIAN", "γάτα кот,ENGLISH", "42,ENGLISH"})
    void theScriptOfMostLettersDecides(String text, Language language) {
        assertThat(Language.guess(text)).isEqualTo(language);
        assertThat(Language.ofScript(text)).isEqualTo(language);
    }

    @ParameterizedTest
    @CsvSource({
        "El clima de la costa es seco,Spanish",
        "El Niño is a warming of the ocean,English",
        "piñata,English",
        "Это кот,Russian"
    })
    void commonWordsDecideWithinAScript(String text, String name) {
        List<LanguageProfile> languages = List.of(profileOf(Language.ENGLISH), profileOf(Language.RUSSIAN), SPANISH);

        assertThat(LanguageGuesser.likeliest(text, languages, Function.identity())
                        .text("englishName"))
                .isEqualTo(name);
    }

    @Test
    void anAccentedLetterIsItsOwnKeyOnlyWhereTheAlphabetListsIt() {
        assertThat(SPANISH.keyFor("ñ")).map(Letter::glyph).contains("Ñ");
        assertThat(SPANISH.keyFor("á")).map(Letter::glyph).contains("A");
        assertThat(Language.ENGLISH.keyFor("ñ")).map(Letter::glyph).contains("N");
        assertThat(Language.RUSSIAN.keyFor("ё")).map(Letter::glyph).contains("Е");
    }

    private static LanguageProfile profileOf(Language language) {
        return new LanguageProfile(propertiesOf(language));
    }

    private static Map<String, String> propertiesOf(Language language) {
        return WordData.properties(language.code() + "/language.properties");
    }
}
