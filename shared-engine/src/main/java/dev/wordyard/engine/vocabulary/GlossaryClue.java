package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;

/** Makes a word list's definition fit for a game: short enough, a few words long, and not giving the term away. */
final class GlossaryClue {
    private static final int FEWEST_WORDS = 3;

    private GlossaryClue() {}

    static Entry of(Entry entry, Language language) {
        Word term = Word.of(entry.term().display().replaceFirst(" \\([^()]*\\)$", ""));
        String definition = entry.definition().replaceFirst("^(?:это|is) ", "");
        if (definition.length() > ClueText.LONGEST) {
            definition = ClueText.clipped(ClueText.NEXT_SENTENCE.split(definition, 2)[0]);
        }
        Giveaways giveaways = Giveaways.of(term);
        String clue = giveaways.hiddenIn(definition);
        return new Entry(
                term, ClueText.wordCount(clue) >= FEWEST_WORDS ? clue : giveaways.hiddenIn(padded(clue, language)));
    }

    private static String padded(String definition, Language language) {
        return ClueText.wordCount(definition) == 0
                ? language.text("clue.missing")
                : language.text("clue.short").replace("%s", definition);
    }
}
