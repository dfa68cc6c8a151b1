package dev.wordyard.games.wordle;

import dev.wordyard.content.RulesForm;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.wordle.ListWords;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBanks;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A Wordle as it is stored. The bank is not: a game is played on with whichever bank has its language and length. */
record WordleForm(
        Language language,
        String answer,
        boolean hard,
        List<String> guesses,
        List<Integer> hints,
        boolean resigned,
        @OmitIfEmpty List<String> also,
        Optional<RulesForm> rules)
        implements JsonRecord {
    static WordleForm of(Wordle game) {
        return new WordleForm(
                game.bank().language(),
                game.answer(),
                game.hardMode(),
                game.guesses(),
                game.hints(),
                game.resigned(),
                game.list().words().stream().sorted().toList(),
                RulesForm.of(game.list().rules()));
    }

    Wordle toGame(WordBanks banks) {
        return new Wordle(
                banks.find(language, answer.length()).orElseThrow(),
                answer,
                hard,
                guesses,
                hints,
                resigned,
                new ListWords(Set.copyOf(also), RulesForm.read(rules)));
    }
}
