package dev.wordyard.games.wrdler;

import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.wrdler.HiddenWord;
import dev.wordyard.engine.wrdler.Mode;
import dev.wordyard.engine.wrdler.Wordlist;
import dev.wordyard.engine.wrdler.Wrdler;
import dev.wordyard.engine.wrdler.WrdlerMove;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Wrdler in requests and replies. */
public final class WrdlerKind implements GameKind<Wrdler, WrdlerMove> {
    private static final GameOption<Mode> MODE = GameOption.choice("mode", Mode.CLASSIC);

    @Override
    public String type() {
        return "wrdler";
    }

    @Override
    public String page() {
        return "/wrdler";
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(MODE, wordlistOption(Wordlist.in(Language.DEFAULT)));
    }

    /** Each language has word lists of its own. */
    private static GameOption<String> wordlistOption(List<Wordlist> lists) {
        return GameOption.choice("wordlist", lists.stream().map(Wordlist::code).toList());
    }

    @Override
    public Draft<Wrdler, WrdlerMove> create(NewGame request) {
        Mode mode = MODE.in(request);
        List<Wordlist> lists = Wordlist.in(request.language());
        String code = wordlistOption(lists).in(request);
        Wordlist list = lists.stream()
                .filter(each -> each.code().equals(code))
                .findFirst()
                .orElseThrow();
        return new Draft<>(
                this, Wrdler.start(list, mode, request.random()), request.label(this, request.language(), ""));
    }

    @Override
    public JsonRecord store(Wrdler game) {
        return WrdlerForm.of(game);
    }

    @Override
    public Wrdler restore(String stored) {
        return Json.read(stored, WrdlerForm.class).toGame();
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
    public JsonRecord view(Session<Wrdler, WrdlerMove> session) {
        return WrdlerView.of(session);
    }

    /** In the usual mode, each right guess permits the next. */
    @Override
    public List<SampleMove> sampleMoves(Wrdler game) {
        List<HiddenWord> words = game.board().words();
        List<SampleMove> moves = new ArrayList<>(List.of(
                SampleMove.guess(Map.of("cell", words.get(0).start())),
                SampleMove.guess(Map.of("letter", words.get(0).word().letters().get(0)))));
        words.forEach(hidden ->
                moves.add(SampleMove.guess(Map.of("word", hidden.word().text()))));
        return moves;
    }
}
