package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Clues.Clue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The clues that a document's terms have taken, so that no later term takes one like them. */
final class UsedClues {
    /** Two clues are alike when they have this share of their wording in common, besides their two terms. */
    private static final double MOST_SHARED = 0.85;
    /** Shorter words mostly join the others. */
    private static final Pattern TELLING_WORD = Pattern.compile("\\p{L}{4,}+|\\p{N}++");

    private final DocumentIndex index;
    private final Set<String> texts = new HashSet<>();
    private final IdentityHashMap<Sentence, List<Clue>> bySentence = new IdentityHashMap<>();

    UsedClues(DocumentIndex index) {
        this.index = index;
    }

    /** Takes the clue, unless it is like one taken. A clue spans two sentences at most, so only neighbours compare. */
    boolean take(Clue clue) {
        Sentence sentence = clue.phrase().sentence();
        boolean isNew = Stream.of(index.before(sentence).stream(), Stream.of(sentence), index.after(sentence).stream())
                        .flatMap(each -> each)
                        .flatMap(near -> bySentence.getOrDefault(near, List.of()).stream())
                        .noneMatch(taken -> areAlike(clue, taken))
                && texts.add(clue.entry().definition());
        if (isNew) {
            bySentence.computeIfAbsent(sentence, first -> new ArrayList<>()).add(clue);
        }
        return isNew;
    }

    /** The same sentence with its blank in two places is alike even if one clue has a second sentence besides. */
    private boolean areAlike(Clue one, Clue other) {
        String terms = one.entry().term().display() + " " + other.entry().term().display();
        Set<List<String>> first = wordPairs(one, terms);
        Set<List<String>> second = wordPairs(other, terms);
        int size = one.defines() == other.defines()
                        && one.phrase().sentence().equals(other.phrase().sentence())
                ? Math.min(first.size(), second.size())
                : Math.max(first.size(), second.size());
        return size > 0 && first.stream().filter(second::contains).count() >= MOST_SHARED * size;
    }

    /** Pairs, because order tells "made here and sold abroad" from "made abroad and sold here". */
    private Set<List<String>> wordPairs(Clue clue, String hiddenTerms) {
        Set<List<String>> pairs = new HashSet<>();
        String previous = "";
        List<String> hidden = stems(hiddenTerms);
        for (String word : stems(clue.entry().definition())) {
            if (!hidden.contains(word)) {
                pairs.add(List.of(previous, word));
                previous = word;
            }
        }
        return pairs;
    }

    private List<String> stems(String text) {
        return TELLING_WORD
                .matcher(Token.fold(text))
                .results()
                .map(word -> index.grammar().stem(word.group()))
                .toList();
    }
}
