package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OffensiveWordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "shit", "Big ASS", "BigAss", "ass_99", "xXfuckerXx", "sh1t", "a$$", "f u c k", "s.h.i.t", "shiiiit",
                "fück", "ｓｈｉｔ", "sh\u200Bit", "white power", "Сука", "cyкa", "заёбанный", "съебись", "охуенно", "пи3да",
                "х у й", "pizdets", "ебать-копать", "🖕"
            })
    void findsAnOffensiveWordInAName(String name) {
        assertThat(OffensiveWords.appearIn(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cassandra",
                "Scunthorpe",
                "Dickens",
                "Hancock",
                "Matsushita",
                "Essex",
                "Titus",
                "Sussex 2",
                "Analise",
                "Penistone",
                "Van Dyke",
                "Dick",
                "Lolita",
                "Butt",
                "Class 4A",
                "Room 455",
                "Nigel",
                "J. R. R.",
                "",
                "Глеб",
                "Себастьян",
                "Психуй меньше",
                "Рубля",
                "Хлебников",
                "Команда",
                "Учёба",
                "Небо",
                "Хуан",
                "Сукачёв"
            })
    void letsAnInnocentNameThrough(String name) {
        assertThat(OffensiveWords.appearIn(name)).isFalse();
    }

    @Test
    void includesEveryListedWordAndTheFormsOfARoot() {
        assertThat(OffensiveWords.all()).allMatch(OffensiveWords::includes);
        assertThat(OffensiveWords.includes(Word.of("Говнюки"))).isTrue();
        assertThat(OffensiveWords.includes(Word.of("music until"))).isFalse();
    }

    @Test
    void letsEveryFamiliarWordThrough() {
        for (Language language : Language.values()) {
            assertThat(WordBanks.shipped().find(language, 6).orElseThrow().familiar())
                    .noneMatch(OffensiveWords::appearIn);
        }
    }

    @Property(seed = "5")
    void noSurroundingTextHidesAWord(@ForAll @StringLength(max = 20) String text) {
        assertThat(OffensiveWords.appearIn(text + " shit " + text)).isTrue();
    }
}
