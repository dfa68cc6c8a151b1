package dev.wordyard.engine.vocabulary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** A sentence with its grammar written into it, for cues to match: {@code a ⟦lever⟧ ▸turns on a ⟦fixed point⟧.} */
final class MarkedSentence {
    private static final char OPEN = '⟦';
    private static final char CLOSE = '⟧';
    private static final char VERB = '▸';

    /** A phrase that a cue points at, with the definition that it found, or an empty one. */
    record Match(Cue cue, Phrase phrase, String definition) {}

    private final String marked;
    private final Map<Integer, Phrase> phraseAt = new HashMap<>();

    MarkedSentence(Sentence sentence, List<Role> roles, List<Phrase> phrases) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        int token = 0;
        for (Phrase phrase : phrases) {
            copied = appendVerbs(text, sentence, roles, copied, token, phrase.from());
            text.append(sentence.text(), copied, phrase.start()).append(OPEN);
            phraseAt.put(text.length(), phrase);
            text.append(sentence.text(), phrase.start(), phrase.end()).append(CLOSE);
            copied = phrase.end();
            token = phrase.to();
        }
        copied = appendVerbs(text, sentence, roles, copied, token, roles.size());
        marked = text.append(sentence.text().substring(copied)).toString();
    }

    /** Copies the text as far as the last verb among these tokens, and returns how far that is. */
    private static int appendVerbs(
            StringBuilder text, Sentence sentence, List<Role> roles, int copiedSoFar, int from, int to) {
        int copied = copiedSoFar;
        for (int at = from; at < to; at++) {
            if (roles.get(at) == Role.VERB) {
                int start = sentence.tokens().get(at).start();
                text.append(sentence.text(), copied, start).append(VERB);
                copied = start;
            }
        }
        return copied;
    }

    static List<Integer> phraseStarts(String marked) {
        return IntStream.range(0, marked.length())
                .filter(at -> marked.charAt(at) == OPEN)
                .boxed()
                .toList();
    }

    static String withoutMarks(String text) {
        return text.replace(String.valueOf(OPEN), "")
                .replace(String.valueOf(CLOSE), "")
                .replace(String.valueOf(VERB), "");
    }

    List<Match> matches(Cues cues) {
        List<Match> matches = new ArrayList<>();
        cues.findIn(Token.fold(marked), (cue, found) -> {
            Phrase phrase = phraseAt.get(found.start(cue.termGroup()));
            if (phrase != null) {
                String definition = cue.defines() ? marked.substring(found.start("clue"), found.end("clue")) : "";
                matches.add(new Match(cue, phrase, withoutMarks(definition)));
            }
        });
        return strongestForEachPhrase(matches);
    }

    /** Cues overlap, and one place in the text is one piece of evidence. */
    private static List<Match> strongestForEachPhrase(List<Match> matches) {
        Map<Integer, Match> strongest = new TreeMap<>();
        BinaryOperator<Match> stronger = BinaryOperator.maxBy(
                Comparator.comparingDouble(match -> match.cue().strength()));
        matches.forEach(match -> strongest.merge(match.phrase().from(), match, stronger));
        return List.copyOf(strongest.values());
    }

    @Override
    public String toString() {
        return marked;
    }
}
