package dev.wordyard.platform.games.wrdler;

import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wrdler.HiddenWord;
import dev.wordyard.engine.wrdler.Mode;
import dev.wordyard.engine.wrdler.Tier;
import dev.wordyard.engine.wrdler.Wordlist;
import dev.wordyard.engine.wrdler.Wrdler;
import dev.wordyard.engine.wrdler.WrdlerMove;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKind;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Wrdler in requests and replies. */
public final class WrdlerKind implements GameKind<Wrdler, WrdlerMove> {
    @Override
    public String type() {
        return "wrdler";
    }

    @Override
    public Draft<Wrdler, WrdlerMove> create(Setup setup) {
        Mode mode = setup.options()
                .find("mode")
                .map(field -> field.choice(Mode.class))
                .orElse(Mode.CLASSIC);
        Wrdler game = Wrdler.start(wordlistOf(setup), mode, setup.random());
        return new Draft<>(this, game, setup.label(this, setup.language(), ""));
    }

    private static Wordlist wordlistOf(Setup setup) {
        List<Wordlist> lists = Wordlist.in(setup.language());
        List<String> codes = lists.stream().map(Wordlist::code).toList();
        return setup.options()
                .find("wordlist")
                .map(field -> lists.get(codes.indexOf(field.choice(codes))))
                .orElse(lists.get(0));
    }

    @Override
    public JsonObject store(Wrdler game) {
        return WrdlerForm.write(game);
    }

    @Override
    public Wrdler restore(Fields stored) {
        return WrdlerForm.read(stored);
    }

    @Override
    public WrdlerMove readGuess(Fields body, GameInfo info) {
        return switch (body.oneOf("letter", "cell", "word")) {
            case "letter" -> new WrdlerMove.FreeLetter(body.get("letter").text());
            case "cell" -> new WrdlerMove.Reveal(body.get("cell").cell());
            default -> new WrdlerMove.Guess(body.get("word").text());
        };
    }

    @Override
    public JsonObject view(Session<Wrdler, WrdlerMove> session) {
        Wrdler game = session.game();
        boolean over = game.isOver();
        return session.commonView()
                .with("wordlist", game.wordlist().code())
                .with("mode", game.mode())
                .with("grid", gridOf(game, over))
                .with("can_guess", game.canGuess())
                .with("free_letters", game.progress().freeLetters())
                .with("incorrect_guesses", textsOf(game.wrongGuesses()))
                .with(
                        "words",
                        game.solvedWords().stream()
                                .map(solved -> view(game, solved))
                                .toList())
                .withIf(over, "missed_words", textsOf(game.missedWords()))
                .withIf(over, "tier", Tier.of(game.score()).label());
    }

    private static List<List<@Nullable String>> gridOf(Wrdler game, boolean over) {
        Grid<String> glyphs =
                game.board().letters().map(letter -> letter.map(Letter::glyph).orElse(""));
        Grid<Optional<String>> seen = Grid.of(
                glyphs.height(),
                glyphs.width(),
                cell -> over || !game.isCovered(cell) ? Optional.of(glyphs.at(cell)) : Optional.empty());
        return seen.rows().stream()
                .map(row -> row.stream().map(glyph -> glyph.orElse(null)).toList())
                .toList();
    }

    private static JsonObject view(Wrdler game, HiddenWord solved) {
        return Json.object()
                .with("text", solved.word().text())
                .with("row", solved.start().row())
                .with("points", game.pointsFor(solved));
    }

    private static List<String> textsOf(List<Word> words) {
        return words.stream().map(Word::text).toList();
    }
}
