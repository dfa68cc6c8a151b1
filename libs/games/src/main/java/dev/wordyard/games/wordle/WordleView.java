package dev.wordyard.games.wordle;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.wordle.Wordle;
import dev.wordyard.games.CommonView;
import dev.wordyard.games.Session;
import dev.wordyard.games.SpellingView;
import java.util.List;
import java.util.Optional;

/** What a Wordle's player may see. */
@SnakeCase
record WordleView(
        @Inline CommonView common,
        @Inline Optional<SpellingView> spelling,
        @OmitIfEmpty String category,
        int wordLength,
        boolean hardMode,
        List<RowView> rows,
        List<HintView> hints,
        int hintsLeft,
        @Inline Optional<Ending> ending)
        implements JsonRecord {
    record RowView(String guess, String result) implements JsonRecord {}

    record HintView(int position, String letter) implements JsonRecord {}

    record Ending(String answer, boolean won) implements JsonRecord {}

    static WordleView of(Session<Wordle, ?> session) {
        Wordle game = session.game();
        return new WordleView(
                CommonView.of(session),
                Optional.of(game.list())
                        .filter(list -> list.hasOwnAlphabet(game.bank().language()))
                        .map(list -> SpellingView.of(list.rules())),
                session.info().title(),
                game.answer().length(),
                game.hardMode(),
                game.rows().stream()
                        .map(row -> new RowView(row.guess(), row.result()))
                        .toList(),
                game.hints().stream()
                        .map(place -> new HintView(place, game.answer().substring(place, place + 1)))
                        .toList(),
                game.hintsLeft(),
                game.isOver() ? Optional.of(new Ending(game.answer(), game.isWon())) : Optional.empty());
    }
}
