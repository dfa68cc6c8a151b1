package dev.wordyard.platform.games.hangman;

import static java.util.stream.Collectors.joining;

import dev.wordyard.engine.hangman.Hangman;
import dev.wordyard.engine.hangman.Level;
import dev.wordyard.engine.hangman.Round;
import dev.wordyard.engine.hangman.Warning;
import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.util.List;
import java.util.Set;

/**
 * A game of hangman as it is stored. It holds its own terms, and so outlives the list or document they came from.
 *
 * <pre>{"level":"mixed","warnings":[],"rounds":[{"term":"orbit","clue":"…","rated":"easy","hints":"BTORI","guessed":"OE"}]}</pre>
 */
final class HangmanForm {
    private HangmanForm() {}

    static JsonObject write(Hangman game) {
        return Json.object()
                .with("level", game.level())
                .with("warnings", game.warnings().stream().sorted().toList())
                .with("rounds", game.rounds().stream().map(HangmanForm::write).toList());
    }

    private static JsonObject write(Round round) {
        Entry entry = round.term().entry();
        return Json.object()
                .with("term", entry.term().display())
                .with("clue", entry.definition())
                .with("rated", round.term().difficulty())
                .with("hints", joined(round.hintOrder()))
                .with("guessed", joined(round.guessed()))
                .withIf(round.hintUsed(), "hinted", true)
                .withIf(round.abandoned(), "abandoned", true);
    }

    private static String joined(List<Letter> letters) {
        return letters.stream().map(Letter::glyph).collect(joining());
    }

    static Hangman read(Fields stored) {
        return new Hangman(
                stored.get("level").choice(Level.class),
                Set.copyOf(stored.get("warnings").list(warning -> warning.choice(Warning.class))),
                stored.get("rounds").list(round -> readRound(round.object())));
    }

    private static Round readRound(Fields round) {
        Entry entry = Entry.of(round.get("term").text(), round.get("clue").text());
        return new Round(
                new Term(entry, round.get("rated").choice(Difficulty.class)),
                Word.of(round.get("hints").text()).letters(),
                Word.of(round.get("guessed").text()).letters(),
                round.flag("hinted", false),
                round.flag("abandoned", false));
    }
}
