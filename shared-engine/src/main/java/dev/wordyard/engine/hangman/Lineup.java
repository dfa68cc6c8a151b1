package dev.wordyard.engine.hangman;

import static java.util.Comparator.comparingInt;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.vocabulary.AlikeClues;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The terms chosen for a game, in the order of their rounds. */
public record Lineup(Level level, List<Term> terms, Set<Warning> warnings) {
    private static final int FEWEST_LETTERS = 3;
    private static final double MIX_TOLERANCE = 0.2;

    public Lineup {
        terms = List.copyOf(terms);
        warnings = Set.copyOf(warnings);
    }

    /**
     * Chooses up to {@code count} terms, preferring earlier candidates, and those whose clues are not alike.
     *
     * @return nothing when fewer than {@link TermCount#FEWEST} candidates can be played
     */
    public static Optional<Lineup> choose(List<Term> candidates, Level level, int count, SeededRandom random) {
        List<Term> playable = AlikeClues.without(playable(candidates), count);
        if (playable.size() < TermCount.FEWEST) {
            return Optional.empty();
        }
        List<Term> chosen = fillShares(playable, level, Math.min(count, playable.size()));
        Set<Warning> warnings = EnumSet.noneOf(Warning.class);
        if (chosen.size() < count) {
            warnings.add(Warning.FEW_TERMS);
        }
        if (straysFrom(level, chosen)) {
            warnings.add(Warning.LEVEL_FILLED);
        }
        return Optional.of(new Lineup(level, RoundOrder.of(random.shuffled(chosen)), warnings));
    }

    /**
     * As {@link #choose}, taking all of one group before any of the next. The level decides only among the first terms
     * of a group that does not fit whole.
     */
    public static Optional<Lineup> chooseInOrder(List<List<Term>> groups, Level level, int count, SeededRandom random) {
        Set<Term> unused = new HashSet<>(AlikeClues.without(
                playable(groups.stream().flatMap(List::stream).toList()), TermCount.FEWEST));
        List<Term> chosen = new ArrayList<>();
        for (List<Term> group : groups) {
            int room = count - chosen.size();
            List<Term> first =
                    group.stream().filter(unused::remove).limit(2L * room).toList();
            chosen.addAll(first.size() <= room ? first : fillShares(first, level, room));
        }
        Set<Warning> warnings = chosen.size() < count ? Set.of(Warning.FEW_TERMS) : Set.of();
        return chosen.size() < TermCount.FEWEST
                ? Optional.empty()
                : Optional.of(new Lineup(level, RoundOrder.of(random.shuffled(chosen)), warnings));
    }

    public Lineup with(Warning warning) {
        Set<Warning> all = EnumSet.of(warning);
        all.addAll(warnings);
        return new Lineup(level, terms, all);
    }

    private static List<Term> playable(List<Term> candidates) {
        Set<Word> seen = new HashSet<>();
        return candidates.stream()
                .filter(term -> Slots.of(term.entry().term()).keys().size() >= FEWEST_LETTERS)
                .filter(term -> seen.add(term.entry().term()))
                .toList();
    }

    private static List<Term> fillShares(List<Term> playable, Level level, int count) {
        List<Term> spare = new ArrayList<>(playable);
        List<Term> chosen = new ArrayList<>();
        // Every share takes its own terms before any borrows from a neighbour.
        List<Difficulty> unfilled = new ArrayList<>();
        for (Difficulty wanted : Difficulty.values()) {
            int share = level.share(wanted, count);
            List<Term> own = rated(wanted, spare).stream().limit(share).toList();
            chosen.addAll(own);
            spare.removeAll(own);
            unfilled.addAll(Collections.nCopies(share - own.size(), wanted));
        }
        for (Difficulty wanted : unfilled) {
            Term nearest = Collections.min(
                    spare, comparingInt(term -> Math.abs(term.difficulty().compareTo(wanted))));
            chosen.add(nearest);
            spare.remove(nearest);
        }
        return chosen;
    }

    private static boolean straysFrom(Level level, List<Term> chosen) {
        double tolerance = level == Level.MIXED ? MIX_TOLERANCE * chosen.size() : 0;
        return Arrays.stream(Difficulty.values())
                .anyMatch(each ->
                        level.share(each, chosen.size()) - rated(each, chosen).size() > tolerance);
    }

    private static List<Term> rated(Difficulty difficulty, List<Term> terms) {
        return terms.stream().filter(term -> term.difficulty() == difficulty).toList();
    }
}
