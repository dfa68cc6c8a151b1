package dev.wordyard.engine.crossword;

import dev.wordyard.engine.fill.FillWords;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Familiar words of one language with their clues, from which dense crosswords are made. Immutable. */
public final class ClueBank {
    /** How much an inflected form is wanted, beside a base form's 1. */
    private static final float INFLECTED = 0.3f;

    /** A word as it is shown, with its clues. */
    public record Line(String word, List<String> clues) {
        public Line {
            clues = List.copyOf(clues);
        }
    }

    private final List<Line> lines;
    private final Inflections inflections;
    private final Map<Style, Integer> crossedPercent;
    private final FillWords words;
    private final float[] weights;

    /**
     * Indexes the words for the filler.
     *
     * @param lines of distinct words
     * @param crossedPercent for each style, the share of a grid's letters that these words can put in two answers
     */
    public ClueBank(List<Line> lines, Inflections inflections, Map<Style, Integer> crossedPercent) {
        List<String> spellings =
                lines.stream().map(line -> Word.of(line.word()).key()).toList();
        Set<String> known = Set.copyOf(spellings);
        this.lines = List.copyOf(lines);
        this.inflections = inflections;
        this.crossedPercent = Map.copyOf(crossedPercent);
        this.words = FillWords.of(spellings, inflections.familiesOf(spellings));
        this.weights = new float[lines.size()];
        for (int word = 0; word < weights.length; word++) {
            boolean inflected =
                    inflections.stemsOf(spellings.get(word)).stream().anyMatch(known::contains);
            weights[word] = inflected ? INFLECTED : 1;
        }
    }

    /** In the order of {@link #words}. */
    public List<Line> lines() {
        return lines;
    }

    public FillWords words() {
        return words;
    }

    /** How much each word is wanted in a grid. */
    public float[] weights() {
        return weights.clone();
    }

    int crossedPercent(Style style) {
        return crossedPercent.getOrDefault(style, 100);
    }

    /** The families of the bank's words that are forms of any of these, or of any word in a phrase. */
    Set<Integer> familiesOf(List<Word> others) {
        Set<String> stems = new HashSet<>();
        for (Word other : others) {
            for (String part : (other.key() + " " + other.answer()).split("[ -]", -1)) {
                String key = Word.of(part).key();
                stems.add(key);
                stems.addAll(inflections.stemsOf(key));
            }
        }
        return IntStream.range(0, words.size())
                .filter(word -> stems.contains(words.spelling(word))
                        || inflections.stemsOf(words.spelling(word)).stream().anyMatch(stems::contains))
                .mapToObj(words::familyOf)
                .collect(Collectors.toSet());
    }

    /** The word as a grid spells it, which has Е for Ё. */
    Word wordAt(int word, SpellingRules rules) {
        Word shown = Word.of(lines.get(word).word(), rules);
        return shown.text().equals(words.spelling(word)) ? shown : Word.of(Word.lowerCase(words.spelling(word)), rules);
    }

    /** One of the word's clues that is not spent and, if there is a choice, that names none of the puzzle's answers. */
    String clueFor(int word, Set<String> spent, Set<Word> answers, SeededRandom random) {
        Comparator<String> betterFirst = Comparator.<String, Boolean>comparing(spent::contains)
                .thenComparing(
                        clue -> Stream.of(clue.split(" ", -1)).map(Word::of).anyMatch(answers::contains));
        return Collections.min(random.shuffled(lines.get(word).clues()), betterFirst);
    }
}
