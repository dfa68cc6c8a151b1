package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parts a line of notes that defines one term and runs on to the next: "Клетка — это … . Ткань — это … ." */
final class RunOnEntries {
    private static final Pattern BREAK = Pattern.compile("[.;!] |, а ");
    /** The first line's own form, with a dash. A colon would take "Example: …" for a term. */
    private static final Pattern DEFINITION = Pattern.compile("\\**([^.,;:—–*]{3,60}?)\\**(?: ?[—–] ?| - )(?=\\S)");
    /** The strength of a cue that defines outright. */
    private static final double SURE_CUE = 4;

    private RunOnEntries() {}

    static List<Entry> parted(Entry entry, Language language) {
        List<Entry> entries = new ArrayList<>();
        String text = entry.definition();
        String term = entry.term().display();
        int start = 0;
        for (Matcher pause = BREAK.matcher(text); Grammars.has(language) && pause.find(); ) {
            Matcher next = DEFINITION.matcher(text).region(pause.end(), text.length());
            if (pause.start() > start && next.lookingAt() && defines(text, pause.end(), Grammars.of(language))) {
                entries.add(Entry.of(term, text.substring(start, pause.start())));
                term = next.group(1);
                start = next.end();
            }
        }
        entries.add(start == 0 ? entry : Entry.of(term, text.substring(start)));
        return entries;
    }

    /** Whether the grammar, too, reads the text from here as the definition of the phrase that opens it. */
    private static boolean defines(String text, int from, Grammar grammar) {
        Sentence sentence = Sentence.of(
                MarkedSentence.withoutMarks(text.substring(from, Math.min(text.length(), from + ClueText.LONGEST))),
                false);
        List<Role> roles = grammar.roles(sentence.tokens());
        return new MarkedSentence(sentence, roles, Phrase.allIn(sentence, roles))
                .matches(grammar.cues()).stream()
                        .anyMatch(match ->
                                match.phrase().from() == 0 && match.cue().strength() >= SURE_CUE);
    }
}
