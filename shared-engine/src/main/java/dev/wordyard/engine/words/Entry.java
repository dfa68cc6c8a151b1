package dev.wordyard.engine.words;

/** One line of a word list. The definition doubles as the clue, and is empty when the list gives none. */
public record Entry(Word term, String definition) {
    public static Entry of(String term, String definition) {
        return new Entry(Word.of(term), Word.tidy(definition));
    }
}
