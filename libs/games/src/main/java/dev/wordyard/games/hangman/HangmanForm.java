package dev.wordyard.games.hangman;

import static java.util.stream.Collectors.joining;

import dev.wordyard.content.RulesForm;
import dev.wordyard.content.WordForm;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.Round;
import dev.wordyard.engine.hangman.Warning;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A game of hangman as it is stored. It holds its own terms, and so outlives the list or document they came from.
 *
 * <pre>{"level":"mixed","warnings":[],"rounds":[{"term":"orbit","clue":"…","rated":"easy","hints":"BTORI","guessed":"OE"}]}</pre>
 *
 * <p>A round names its {@code keyboard} only where the script of its term does not imply it.
 */
record HangmanForm(Level level, List<Warning> warnings, List<RoundForm> rounds, Optional<RulesForm> rules)
        implements JsonRecord {
    record RoundForm(
            String term,
            String clue,
            Difficulty rated,
            String hints,
            String guessed,
            @OmitIfEmpty boolean hinted,
            @OmitIfEmpty boolean abandoned,
            Optional<Language> keyboard)
            implements JsonRecord {
        static RoundForm of(Round round) {
            Entry entry = round.term().entry();
            return new RoundForm(
                    WordForm.write(entry.term()),
                    entry.definition(),
                    round.term().difficulty(),
                    joined(round.hintOrder()),
                    joined(round.guessed()),
                    round.hintUsed(),
                    round.abandoned(),
                    Optional.of(round.keyboard())
                            .filter(used ->
                                    used != Language.ofScript(entry.term().text())));
        }

        private static String joined(List<Letter> letters) {
            return letters.stream().map(Letter::glyph).collect(joining());
        }

        Round toRound(SpellingRules spelling) {
            Word word = WordForm.read(term, spelling);
            return new Round(
                    new Term(new Entry(word, Word.tidy(clue)), rated),
                    Word.of(hints, spelling).letters(),
                    Word.of(guessed, spelling).letters(),
                    hinted,
                    abandoned,
                    keyboard.orElseGet(() -> Language.ofScript(word.text())));
        }
    }

    static HangmanForm of(Hangman game) {
        return new HangmanForm(
                game.level(),
                game.warnings().stream().sorted().toList(),
                game.rounds().stream().map(RoundForm::of).toList(),
                RulesForm.of(game.rules()));
    }

    Hangman toGame() {
        SpellingRules spelling = RulesForm.read(rules);
        return new Hangman(
                level,
                Set.copyOf(warnings),
                rounds.stream().map(round -> round.toRound(spelling)).toList());
    }
}
