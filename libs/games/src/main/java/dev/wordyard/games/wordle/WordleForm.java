package dev.wordyard.games.wordle;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import java.util.List;

/** A Wordle as it is stored. The bank is not: a game is played on with whichever bank has its language and length. */
record WordleForm(
        Language language, String answer, boolean hard, List<String> guesses, List<Integer> hints, boolean resigned)
        implements JsonRecord {
    static WordleForm of(Wordle game) {
        return new WordleForm(
                game.bank().language(), game.answer(), game.hardMode(), game.guesses(), game.hints(), game.resigned());
    }

    Wordle toGame(WordBanks banks) {
        return new Wordle(banks.find(language, answer.length()).orElseThrow(), answer, hard, guesses, hints, resigned);
    }
}
