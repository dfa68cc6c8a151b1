package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Word;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a header or a label calls a column. Of two names for the terms or the definitions, the earlier is the surer. */
enum ColumnName {
    TERM(
            "((key|vocab|vocabulary|spelling|target|new|\\p{L}+(ish|ian|ese)|french|german|latin) ?)?(term|word|phrase|concept)s?"
                    + "|термины?|слов[оа]|поняти[ея]|фраза|begriff|wort|vokabeln?|terme|mot|término|palabra|concepto|termo|palavra"
                    + "|parola|słowo|kelime|単語|单词|單字|단어"),
    FRONT("vocab|vocabulary|front|entry|expression|headword|glossary|словарь|vorderseite|hanzi|kanji|汉字|漢字"),
    ANSWER("answers?|solution|ответы?|respuesta"),
    DEFINITION(
            "((short|simple|student|\\p{L}+(ish|ian|ese)|french|german) )?(definition|clue|meaning|description|explanation|translation)s?"
                    + "|def|определени[ея]|значени[ея]|описание|толкование|перевод|définition|traduction|definición|significado|traducción"
                    + "|bedeutung|übersetzung|tradução|traduzione|znaczenie|tłumaczenie|anlamı?|意味|释义|意思|뜻|의미"),
    BACK("back|hints?|questions?|prompt|подсказк[аи]|вопросы?|rückseite|pista|pregunta"),
    /** More about a term, which as a clue would give it away or say nothing. */
    ASIDE(
            "examples?( sentence)?|ex|eg|sentence|usage|synonyms?|antonyms?|part of speech|pos|pronunciation|ipa|pinyin|romaji"
                    + "|примеры?|например|синонимы?|антонимы?|часть речи|транскрипция|ejemplos?|exemples?|exemplos?|beispiel"),
    UNKNOWN(".*");

    private static final Pattern QUALIFIER = Pattern.compile("\\(.*\\)|[^\\p{L} ]");
    private static final int LONGEST = 60;

    private final Pattern pattern;

    ColumnName(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static ColumnName of(String label) {
        String plain = label.length() > LONGEST
                ? ""
                : QUALIFIER
                        .matcher(Word.lowerCase(Markup.strip(label).replace('_', ' ')))
                        .replaceAll("")
                        .strip();
        return Stream.of(values())
                .filter(name -> name.pattern.matcher(plain).matches())
                .findFirst()
                .orElse(UNKNOWN);
    }

    boolean isTerm() {
        return compareTo(DEFINITION) < 0;
    }

    boolean isDefinition() {
        return this == DEFINITION || this == BACK;
    }
}
