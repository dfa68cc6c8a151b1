package dev.wordyard.platform.games.wordsearch;

import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearch;
import dev.wordyard.engine.wordsearch.WordSearchGenerator;
import dev.wordyard.engine.wordsearch.WordSearchMove;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import dev.wordyard.platform.games.BoardOptions;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKind;
import dev.wordyard.platform.games.Session;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSource;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Limits;
import dev.wordyard.platform.store.GameInfo;
import java.util.List;
import java.util.Optional;

/** Word search in requests and replies. */
public final class WordSearchKind implements GameKind<WordSearch, WordSearchMove> {
    private static final BoardOptions USUAL = new BoardOptions(10, 8);
    private static final int LARGEST_BOARD = 20;

    @Override
    public String type() {
        return "wordsearch";
    }

    @Override
    public Draft<WordSearch, WordSearchMove> create(Setup setup) {
        Fields options = setup.options();
        BoardOptions board = USUAL.asAskedIn(options, LARGEST_BOARD);
        Directions directions =
                new Directions(options.flag("allow_diagonal", true), options.flag("allow_reverse", true));
        WordSource source = setup.words();
        WordSearchPuzzle puzzle =
                WordSearchGenerator.draw(source.terms(), board.wordCount(), board.size(), directions, setup.random());
        board.requireAnyPlaced(puzzle.words());
        return new Draft<>(this, WordSearch.start(puzzle), setup.label(this, source.language(), source.name()));
    }

    @Override
    public JsonObject store(WordSearch game) {
        return WordSearchForm.write(game);
    }

    @Override
    public WordSearch restore(Fields stored) {
        return WordSearchForm.read(stored);
    }

    @Override
    public WordSearchMove readGuess(Fields body, GameInfo info) {
        if (body.oneOf("word", "cells").equals("cells")) {
            return new WordSearchMove.Select(body.get("cells").listOfSome("cell", Limits.GRID_SIZE, Field::cell));
        }
        if (info.inChallenge()) {
            throw ApiException.badRequest(
                    "select_in_challenge", "In a challenge, select a word's cells instead of typing it.");
        }
        return new WordSearchMove.Spell(body.get("word").word());
    }

    @Override
    public WordSearchMove readHint(Fields body, GameInfo info) {
        if (info.inChallenge()) {
            throw ApiException.badRequest("no_hints", "A word search in a challenge has no hints.");
        }
        return new WordSearchMove.Hint(body.find("word").map(Field::word));
    }

    @Override
    public JsonObject view(Session<WordSearch, WordSearchMove> session) {
        WordSearch game = session.game();
        return session.commonView()
                .with("board_size", game.puzzle().grid().width())
                .with("category", session.info().label().title())
                .with("grid", game.puzzle().grid().rows())
                .with(
                        "words",
                        game.puzzle().words().stream()
                                .map(hidden -> view(game, hidden))
                                .toList());
    }

    private static JsonObject view(WordSearch game, HiddenWord hidden) {
        Word word = hidden.word();
        Optional<Line> found = game.whereFound(word);
        Optional<Line> shown = game.isOver() ? Optional.of(found.orElse(hidden.line())) : found;
        return Json.object()
                .with("text", word.text())
                .with("display", word.display())
                .with("found", found.isPresent())
                .withIf(game.hinted().contains(word), "hint", hidden.line().start())
                .withPresent("cells", shown.map(Line::cells));
    }

    @Override
    public JsonObject reply(Session<WordSearch, WordSearchMove> session, WordSearchMove move, boolean correct) {
        Optional<HiddenWord> find = correct ? session.game().foundBy(move) : Optional.empty();
        return view(session)
                .with("correct", correct)
                .with("word", find.map(found -> found.word().text()).orElse(null))
                .with("cells", find.map(found -> found.line().cells()).orElse(List.of()));
    }
}
