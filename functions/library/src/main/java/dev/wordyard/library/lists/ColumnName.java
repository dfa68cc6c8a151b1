package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.where;

import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a header or a label calls a column. Of two names for the terms or the definitions, the earlier is the surer. */
enum ColumnName {
    TERM("((key|vocab|vocabulary|spelling|target|new|foreign) ?)?(term|word|phrase|concept)s?"
            + "|термины?|слов[оа]|поняти[ея]|фраза|begriff|wort|vokabeln?|terme|mot|término|palabra|concepto|termo|palavra"
            + "|parola|słowo|słówko|slovo|woord|kelime|từ( vựng| mới)?|kata|単語|单词|單字|單詞|词汇|단어|คำศัพท์|الكلمة"),
    FRONT("vocab|vocabulary|front|entry|expression|headword|lemma|glossary|словарь|vorderseite|hanzi|kanji|汉字|漢字"),
    ANSWER("answers?|solution|ответы?|respuesta"),
    DEFINITION("((short|simple|student) )?(definition|clue|meaning|description|explanation|translation)s?"
            + "|def|mean|gloss|translate|определени[ея]|значени[ея]|описание|толкование|перевод|переклад|définition|traduction"
            + "|definici[oó]n|significado|traducci[oó]n|bedeutung|übersetzung|tradução|traduzione|znaczenie|tłumaczenie|překlad"
            + "|vertaling|anlamı?|nghĩa( của từ)?|arti|意味|释义|釋義|词义|翻译|意思|뜻|의미|ความหมาย|คำแปล|المعنى"),
    BACK("back|hints?|questions?|prompt|подсказк[аи]|вопросы?|rückseite|pista|pregunta"),
    /** More about a term, which as a clue would give it away or say nothing. */
    ASIDE(
            "examples?( sentence)?|ex|eg|sentence|usage|synonyms?|antonyms?|part of speech|pos|(word )?(type|class)|gender|plural"
                    + "|pronunciation|transcription|phonetics?|reading|ipa|pinyin|romaji|id|category|topic|level|unit|lesson|tags|notes"
                    + "|примеры?|например|синонимы?|антонимы?|часть речи|транскрипция|ejemplos?|exemples?|exemplos?|beispiel|例句|词性"),
    UNKNOWN(".*");

    private static final Pattern QUALIFIER = Pattern.compile("\\(.*\\)|[^\\p{L}\\p{M} ]");
    private static final Pattern WORD_BREAK = Pattern.compile("_|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final int LONGEST = 60;

    private final Pattern pattern;

    ColumnName(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static ColumnName of(String label) {
        String spaced = label.length() > LONGEST
                ? ""
                : WORD_BREAK.matcher(Markup.strip(label)).replaceAll(" ");
        String[] words =
                QUALIFIER.matcher(Word.lowerCase(spaced)).replaceAll("").strip().split(" ++", -1);
        // "English word" and "meaning_es" name a language as well.
        String plain = String.join(
                " ",
                where(
                        List.of(words),
                        word -> words.length == 1 || ListLanguage.namedBy(word).isEmpty()));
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
