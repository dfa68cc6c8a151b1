package dev.wordyard.engine.hangman;

import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.study.Result;
import dev.wordyard.engine.study.Studied;
import dev.wordyard.engine.vocabulary.OpenTerms;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Several terms to recall from their definitions, a letter at a time. Over when every round is complete. */
public record Hangman(Level level, Set<Warning> warnings, List<Round> rounds)
        implements Game<Hangman, HangmanMove>, Studied {
    private static final int HINT_TOKENS = 3;

    public Hangman {
        warnings = Set.copyOf(warnings);
        rounds = List.copyOf(rounds);
    }

    public static Hangman start(Lineup lineup, SeededRandom random) {
        return start(lineup, Language.DEFAULT, random);
    }

    /** A game in which every term in the script of the source's language is guessed on that language's keyboard. */
    public static Hangman start(Lineup lineup, Language source, SeededRandom random) {
        List<Round> rounds = lineup.terms().stream()
                .map(term -> Round.of(term, source, random))
                .toList();
        return new Hangman(lineup.level(), lineup.warnings(), rounds);
    }

    @Override
    public Turn<Hangman> play(HangmanMove move) {
        if (isOver()) {
            return Turn.gameOver();
        }
        int index = move.roundIndex();
        if (index < 0 || index >= rounds.size()) {
            return Turn.refused("no_such_round", "The rounds are numbered from 0 to " + (rounds.size() - 1) + ".");
        }
        Round round = rounds.get(index);
        if (round.isComplete()) {
            return Turn.refused("round_complete", "That round is over.");
        }
        if (move instanceof HangmanMove.Guess guess) {
            return inRound(index, round.guess(guess.letter()));
        }
        return hintTokens() > 0
                ? inRound(
                        index,
                        move instanceof HangmanMove.HintAt chosen ? round.hintAt(chosen.position()) : round.hint())
                : Turn.refused("no_hint_tokens", "No hint tokens are left.");
    }

    private Turn<Hangman> inRound(int index, Turn<Round> turn) {
        if (turn instanceof Turn.Refused<Round> refused) {
            return Turn.refused(refused.code(), refused.reason());
        }
        Turn.Played<Round> played = (Turn.Played<Round>) turn;
        List<Round> changed = new ArrayList<>(rounds);
        changed.set(index, played.game());
        return Turn.played(new Hangman(level, warnings, changed), played.correct());
    }

    /** Those of the list that the terms came from. */
    public SpellingRules rules() {
        return SpellingRules.of(termsOf(round -> true));
    }

    /** The letters of every round's keyboard, in order. */
    public List<Letter> alphabet() {
        return rounds.stream()
                .flatMap(round -> round.alphabet().stream())
                .distinct()
                .toList();
    }

    public int hintTokens() {
        return HINT_TOKENS - (int) rounds.stream().filter(Round::hintUsed).count();
    }

    /** Each round's definition as the player may read it now, which is without any term whose round is still open. */
    public List<String> clues() {
        OpenTerms open = openTerms();
        return rounds.stream().map(round -> open.clueOf(round.term().entry())).toList();
    }

    /** Any other text, such as a title, with a blank for each of those terms. */
    public String withoutSecrets(String text) {
        return openTerms().blankedIn(text);
    }

    private OpenTerms openTerms() {
        return OpenTerms.of(termsOf(round -> !round.isComplete()));
    }

    @Override
    public Hangman resign() {
        return withEachRound(Round::abandon);
    }

    @Override
    public Hangman restart() {
        return withEachRound(Round::restart);
    }

    private Hangman withEachRound(UnaryOperator<Round> change) {
        return new Hangman(level, warnings, rounds.stream().map(change).toList());
    }

    @Override
    public boolean isOver() {
        return rounds.stream().allMatch(Round::isComplete);
    }

    /** The sum over the complete rounds, with a half rounded up. */
    @Override
    public int score() {
        return (rounds.stream().mapToInt(Round::scoreInTenths).sum() + 5) / 10;
    }

    @Override
    public List<Word> missedWords() {
        return termsOf(round -> !round.isWon());
    }

    @Override
    public List<Result> results() {
        return rounds.stream()
                .filter(round -> round.isComplete() && !round.guessed().isEmpty())
                .map(round -> new Result(round.term().entry().term(), round.performance()))
                .toList();
    }

    private List<Word> termsOf(Predicate<Round> wanted) {
        return rounds.stream()
                .filter(wanted)
                .map(round -> round.term().entry().term())
                .toList();
    }
}
