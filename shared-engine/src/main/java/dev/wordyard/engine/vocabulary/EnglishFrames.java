package dev.wordyard.engine.vocabulary;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the places in an English sentence that a term fills from edge to edge, whatever its words look like. */
final class EnglishFrames {
    private static final String WORDS = "(?:the |an? )?“?((?:[\\p{L}\\d’'-]{1,30}+ ){1,4}?[\\p{L}\\d’'-]{1,30}+)";
    private static final List<Pattern> FRAMES = List.of(
            Pattern.compile("(?:called|termed|known as|referred to as|said to be|the term) " + WORDS
                    + "(?=[.,;:”)—]| \\(| (?:or|and|because|when|if|is|refers) )"),
            Pattern.compile("^(?:[^,]{2,25}, )?" + WORDS + "(?: \\([^)]{1,40}\\))?"
                    + " (?:(?:is|are) (?:an?|the|defined)|refers? to|describes|occurs when|states that|means) "));
    private static final Pattern TITLE = Pattern.compile("^(?:what (?:is|are) )?" + WORDS + "(?: \\(.*\\))?\\??$");
    private static final Set<String> JOINS = Set.of("of", "per");

    private final EnglishWords words;
    private final Set<String> vague;

    EnglishFrames(EnglishWords words, Set<String> vague) {
        this.words = words;
        this.vague = vague;
    }

    List<Phrase> phrasesIn(Sentence sentence) {
        String text = Token.fold(sentence.text());
        List<Phrase> phrases = new ArrayList<>();
        for (Pattern frame : sentence.heading() ? List.of(TITLE) : FRAMES) {
            for (Matcher found = frame.matcher(text); found.find(); ) {
                phrases.add(new Phrase(
                        sentence, sentence.tokensBefore(found.start(1)), sentence.tokensBefore(found.end(1))));
            }
        }
        return phrases.stream().filter(this::couldBeATerm).toList();
    }

    private boolean couldBeATerm(Phrase phrase) {
        List<String> parts = phrase.words();
        List<WordKind> kinds = words.kinds(phrase.tokens());
        for (int at = 0; at < parts.size(); at++) {
            boolean joins = at > 0
                    && at < parts.size() - 1
                    && JOINS.contains(parts.get(at))
                    && !vague.contains(EnglishGrammar.singular(parts.get(at - 1)));
            if (kinds.get(at).partsPhrases() && !joins) {
                return false;
            }
        }
        return parts.size() > 1 && kinds.get(parts.size() - 1) != WordKind.ADVERB;
    }
}
