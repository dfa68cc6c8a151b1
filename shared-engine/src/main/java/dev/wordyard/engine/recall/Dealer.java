package dev.wordyard.engine.recall;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.vocabulary.AlikeClues;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a game's cards from a source's entries. */
public final class Dealer {
    private static final int CHOICES = 4;
    private static final int MOST_SYNONYMS = 5;

    private final Mode mode;
    private final List<Entry> source;
    private final SeededRandom random;

    private Dealer(Mode mode, List<Entry> source, SeededRandom random) {
        this.mode = mode;
        this.source = source;
        this.random = random;
    }

    /**
     * A game of the first entries that the mode can ask, or nothing if there are none.
     *
     * @param unmet the terms whose cards begin with their choices shown
     */
    public static Optional<Recall> deal(
            List<Entry> entries, Mode mode, int count, Set<Word> unmet, SeededRandom random) {
        Set<Word> terms = new HashSet<>();
        List<Entry> askable = entries.stream().filter(mode::canAsk).toList();
        List<Term> distinct = askable.stream()
                .filter(entry -> terms.add(entry.term()))
                .map(entry -> new Term(entry, Difficulty.MEDIUM))
                .toList();
        List<Entry> dealt = (mode == Mode.FORWARD ? AlikeClues.without(distinct, 1) : distinct)
                .stream().limit(count).map(Term::entry).toList();
        Dealer dealer = new Dealer(mode, askable, random);
        List<Card> cards = random.shuffled(dealt).stream()
                .map(entry -> dealer.cardOf(entry, mode != Mode.DICTATION && unmet.contains(entry.term())))
                .toList();
        return cards.isEmpty() ? Optional.empty() : Optional.of(new Recall(cards, false));
    }

    private Card cardOf(Entry entry, boolean unmet) {
        List<Word> own = mode.answersOf(entry);
        List<Word> synonyms = source.stream()
                .filter(other -> asksTheSame(entry, other))
                .flatMap(other -> mode.answersOf(other).stream())
                .filter(answer -> !own.contains(answer))
                .limit(MOST_SYNONYMS)
                .toList();
        List<Word> choices = new ArrayList<>(List.of(own.get(0)));
        for (Iterator<Entry> others = random.shuffled(source).iterator();
                others.hasNext() && choices.size() < CHOICES; ) {
            Word answer = mode.answersOf(others.next()).get(0);
            if (Stream.of(own, synonyms, choices).flatMap(List::stream).noneMatch(taken -> taken.accepts(answer))) {
                choices.add(answer);
            }
        }
        List<String> offered = choices.size() == 1
                ? List.of()
                : random.shuffled(choices).stream().map(Word::display).toList();
        return new Card(mode, entry, synonyms, offered, unmet && !offered.isEmpty(), List.of());
    }

    private boolean asksTheSame(Entry entry, Entry other) {
        return switch (mode) {
            case FORWARD ->
                other.definition().equalsIgnoreCase(entry.definition())
                        && other.term().picture().equals(entry.term().picture());
            case REVERSE -> other.term().equals(entry.term());
            case DICTATION -> false;
        };
    }
}
