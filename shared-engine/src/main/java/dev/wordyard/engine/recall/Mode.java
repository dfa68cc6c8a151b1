package dev.wordyard.engine.recall;

import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.regex.Pattern;

/** What a card shows and what it asks for. */
public enum Mode {
    /** The clue, for the term. */
    FORWARD,
    /** The term, for its translation. */
    REVERSE,
    /** The term is spoken, to be spelt. */
    DICTATION;

    private static final int MOST_WORDS_IN_A_TRANSLATION = 4;
    private static final Pattern BETWEEN_TRANSLATIONS = Pattern.compile("[,;/](?![^(]*\\))");

    public boolean canAsk(Entry entry) {
        return switch (this) {
            case FORWARD ->
                !entry.definition().isEmpty() || entry.term().picture().isPresent();
            case REVERSE -> !translations(entry).isEmpty();
            case DICTATION -> true;
        };
    }

    /** Everything that counts as right. The first is the one that is shown. */
    List<Word> answersOf(Entry entry) {
        return this == REVERSE ? translations(entry) : List.of(entry.term());
    }

    /** "to run, to jog (slowly)" has two. A sentence has none. */
    private static List<Word> translations(Entry entry) {
        List<Word> parts = BETWEEN_TRANSLATIONS
                .splitAsStream(entry.definition())
                .map(part -> Word.of(part, Answers.of(Word.tidy(part)), SpellingRules.NONE))
                .filter(part -> part.length() > 0)
                .toList();
        boolean allShort =
                parts.stream().allMatch(part -> part.answer().split(" ", -1).length <= MOST_WORDS_IN_A_TRANSLATION);
        return allShort ? parts : List.of();
    }
}
