package dev.wordyard.engine.vocabulary;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The runs of words that a document treats as one name, though grammar alone would part them: "economies of scale",
 * "reverse osmosis". A run counts once the text has set it where a term stands, and has used it twice.
 */
final class SetPhrases {
    private static final int FEWEST_USES = 2;

    private final Function<Phrase, List<String>> stemsOf;
    private final Set<String> firstWords = new HashSet<>();
    private final Map<List<String>, Integer> uses = new HashMap<>();

    SetPhrases(List<Sentence> sentences, Grammar grammar, Function<Phrase, List<String>> stemsOf) {
        this.stemsOf = stemsOf;
        for (Sentence sentence : sentences) {
            for (Phrase phrase : grammar.framedPhrases(sentence)) {
                uses.put(stemsOf.apply(phrase), 0);
                firstWords.add(stemsOf.apply(phrase).get(0));
            }
        }
        sentences.stream()
                .filter(sentence -> !sentence.heading())
                .flatMap(sentence -> runsIn(sentence).stream())
                .forEach(run -> uses.merge(stemsOf.apply(run), 1, Integer::sum));
        uses.values().removeIf(count -> count < FEWEST_USES);
    }

    /** The roles, changed so that each set phrase is one noun phrase. */
    List<Role> joined(Sentence sentence, List<Role> roles) {
        List<Role> joined = new ArrayList<>(roles);
        for (Phrase run : runsIn(sentence)) {
            Collections.fill(joined.subList(run.from(), run.to()), Role.NOUN);
        }
        return joined;
    }

    private List<Phrase> runsIn(Sentence sentence) {
        List<Phrase> runs = new ArrayList<>();
        int length = sentence.tokens().size();
        List<String> stems = stemsOf.apply(new Phrase(sentence, 0, length));
        for (int from = 0; from < length; from++) {
            int last = firstWords.contains(stems.get(from)) ? Math.min(length, from + Phrase.MOST_WORDS) : from;
            for (int to = from + 2; to <= last; to++) {
                if (uses.containsKey(stems.subList(from, to))) {
                    runs.add(new Phrase(sentence, from, to));
                }
            }
        }
        return runs;
    }
}
