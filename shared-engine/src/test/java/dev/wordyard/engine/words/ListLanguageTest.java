package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListLanguageTest {
    @ParameterizedTest
    @CsvSource({
        "tr, kitap, KİTAP", "tr, ışık, IŞIK", "az, iki, İKİ", "el, θάλασσα, ΘΑΛΑΣΣΑ", "el, πρωτεΐνη, ΠΡΩΤΕΪΝΗ",
        "fr, cœur, COEUR", "da, æble, ÆBLE", "de-CH, Maße, MASSE", "he, שָׁלוֹם, שלום", "ar, كِتَاب, كتاب",
        "ka, წიგნი, წიგნი", "tlh, qapla, QAPLA"
    })
    void aWordStandsInItsLanguagesCapitals(String tag, String word, String letters) {
        assertThat(Word.of(word, SpellingRules.of(tag)).text()).isEqualTo(letters);
    }

    @ParameterizedTest
    @CsvSource({
        "es, año, ano, ACCENT_ONLY, ACCENT_ONLY", "es, árbol, ARBOL, RIGHT, ACCENT_ONLY", "es, año, AÑO, RIGHT, RIGHT",
        "es, año, asa, WRONG, WRONG", "es, ano, año, ACCENT_ONLY, ACCENT_ONLY", "sv, öl, ol, ACCENT_ONLY, ACCENT_ONLY",
        "de, Öl, ol, RIGHT, ACCENT_ONLY", "uk, їжак, іжак, ACCENT_ONLY, ACCENT_ONLY", "uk, ґанок, ганок, WRONG, WRONG",
        "tr, kir, kır, ACCENT_ONLY, ACCENT_ONLY", "tr, kir, kir, RIGHT, RIGHT", "tr, millî, milli, RIGHT, ACCENT_ONLY",
        "pl, ręka, reka, ACCENT_ONLY, ACCENT_ONLY", "vi, mật, mât, RIGHT, ACCENT_ONLY",
                "vi, mật, mat, ACCENT_ONLY, ACCENT_ONLY",
        "ru, ёж, еж, RIGHT, RIGHT", "be, ёж, еж, ACCENT_ONLY, ACCENT_ONLY", "he, לחם, לחמ, RIGHT, RIGHT",
        "ar, أسد, اسد, RIGHT, ACCENT_ONLY", "el, νερό, νερο, RIGHT, ACCENT_ONLY", "el, νερό, ΝΕΡΟ, RIGHT, RIGHT",
        "ja, がき, かき, WRONG, WRONG", "fr, cœur, coeur, RIGHT, RIGHT"
    })
    void aTypedWordIsJudgedByTheAlphabet(String tag, String word, String typed, Match usual, Match strict) {
        SpellingRules rules = SpellingRules.of(tag);
        assertThat(Word.of(word, rules).match(Word.of(typed))).isEqualTo(usual);
        assertThat(Word.of(word, rules.strict()).match(Word.of(typed))).isEqualTo(strict);
    }

    @ParameterizedTest
    @CsvSource({"hund, RIGHT", "der Hund, RIGHT", "'der Hund, -e', RIGHT", "die Hund, WRONG", "der Hünd, ACCENT_ONLY"})
    void theTermCountsAsWellAsItsAnswer(String typed, Match match) {
        assertThat(Word.of("der Hund, -e", "Hund", SpellingRules.of("de")).match(Word.of(typed)))
                .isEqualTo(match);
    }

    @Test
    void inEveryLanguageEachKeyTypesItselfAndNoOther() {
        assertThat(ListLanguage.known()).hasSizeGreaterThan(100);
        for (ListLanguage language : ListLanguage.known()) {
            SpellingRules usual = SpellingRules.of(language.tag());
            for (SpellingRules rules : List.of(usual, usual.strict())) {
                for (Letter key : rules.keys()) {
                    assertThat(rules.letter(key.glyph()).flatMap(rules::keyFor))
                            .as("%s", language)
                            .contains(key);
                    assertThat(rules.keys().stream().filter(typed -> rules.accepts(key, typed)))
                            .as("%s", language)
                            .containsExactly(key);
                    assertThat(usual.keyFor(key)).as("%s in %s", key, language).isPresent();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            de > der Hund, -e > Hund
            de > die Mutter ¨ > Mutter
            de > das Kind -er > Kind
            de > laufen (lief (ist), gelaufen) > laufen
            de > Das ist gut, oder? > Das ist gut, oder?
            de > die > die
            es > amigo/a > amigo
            es > el/la estudiante > estudiante
            es > el amigo/la amiga > amigo
            es > profesor(a) > profesor
            es > lago > lago
            fr > l’école f. > école
            fr > (se) laver > laver
            it > un'amica / un amico > amica
            en > go; went; gone > go
            en > TCP/IP > TCP/IP
            en > Ca(OH)2 > Ca(OH)2
            en > 1,000 metres > 1,000 metres
            en > (sic) > (sic)
            en > mother-in-law > mother-in-law
            en > la casa > la casa
            zh > 水（shuǐ） > 水
            """)
    void anAnswerIsTheTermWithoutItsNotes(String tag, String term, String answer) {
        assertThat(Answers.of(term, ListLanguage.parse(tag))).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '`', textBlock = """
            Español > casa > es
            In German > Hund > de
            Французский > chat > fr
            NL > hond > nl
            Chinese > mao, gou > ``
            No > cat, dog > ``
            Word > cat, dog, café, hen, owl, fox, elk, bee, ant > ``
            `` > niño, casa > es
            `` > la casa, el perro > es
            `` > el, la, los, árbol, médico, seňor > es
            `` > a, čaj, kůň, řeka > cs
            `` > la maison, le chien > fr
            `` > der Hund, Straße > de
            `` > kapı, ağaç > tr
            `` > żółw, ręka > pl
            `` > björn, äpple, gås > sv
            `` > їжак, літо > uk
            `` > ёж, мышь > ru
            `` > νερό > el
            `` > שלום > he
            `` > كتاب, مدرسة > ar
            `` > 火车 (huǒchē), 朋友 > zh
            `` > 学校, ねこ, コーヒー > ja
            `` > 학교 > ko
            """)
    void aLanguageIsProposedFromTheHeaderOrTheWords(String header, String terms, String tag) {
        assertThat(ListLanguage.propose(header, List.of(terms.split(", ", -1)))).isEqualTo(ListLanguage.parse(tag));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Spanish", "e", "es_ES", "es--ES", "es-abcdefghi", "<b>"})
    void onlyATagIsALanguage(String text) {
        assertThat(ListLanguage.parse(text)).isEmpty();
    }

    @Test
    void theScriptDecidesTheAlphabetAndDirection() {
        assertThat(SpellingRules.of("ar-EG").rightToLeft()).isTrue();
        assertThat(SpellingRules.of("ar-Latn").rightToLeft()).isFalse();
        assertThat(SpellingRules.of("sr-latn").keys()).contains(Letter.of("Đ"));
        assertThat(SpellingRules.of("zh").keys()).isEmpty();
    }

    @Test
    void wordsThatBecomeOneAreNamed() {
        assertThat(Merged.in(Stream.of("Maße", "C++", "Masse", "C#", "?", "!")
                        .map(Word::of)
                        .toList()))
                .map(each -> each.word() + " " + each.into())
                .containsExactly("Masse Maße", "C# C++");
    }
}
