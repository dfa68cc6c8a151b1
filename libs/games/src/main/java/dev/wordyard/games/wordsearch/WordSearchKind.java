package dev.wordyard.games.wordsearch;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearch;
import dev.wordyard.engine.wordsearch.WordSearchGenerator;
import dev.wordyard.engine.wordsearch.WordSearchMove;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import dev.wordyard.games.BoardOptions;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameOption;
import dev.wordyard.games.NewGame;
import dev.wordyard.games.Preview;
import dev.wordyard.games.SampleMove;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Word search in requests and replies. */
public final class WordSearchKind implements GameKind<WordSearch, WordSearchMove> {
    private static final BoardOptions BOARD = BoardOptions.of(10, 20, 8);
    private static final GameOption<Boolean> DIAGONAL = GameOption.flag("allow_diagonal", true);
    private static final GameOption<Boolean> REVERSE = GameOption.flag("allow_reverse", true);

    @Override
    public String type() {
        return "wordsearch";
    }

    @Override
    public String page() {
        return "/game";
    }

    @Override
    public List<GameOption<?>> options() {
        return List.of(BOARD.size(), BOARD.wordCount(), DIAGONAL, REVERSE);
    }

    @Override
    public Draft<WordSearch, WordSearchMove> create(NewGame request) {
        int size = BOARD.size().in(request);
        int wordCount = BOARD.wordCount().in(request);
        Directions directions = new Directions(DIAGONAL.in(request), REVERSE.in(request));
        WordSource source = request.words();
        Optional<Preview> preview = Preview.in(request, source);
        WordSearchPuzzle puzzle = preview.map(seen -> layOut(source.terms(), directions, seen))
                .orElseGet(
                        () -> WordSearchGenerator.draw(source.terms(), wordCount, size, directions, request.random()));
        List<Word> placed = puzzle.words().stream().map(HiddenWord::word).toList();
        BoardOptions.requireAnyPlaced(placed, puzzle.grid().width());
        LeftOut leftOut = LeftOut.of(
                source.terms(), preview.isPresent() ? source.entries().size() : wordCount, placed);
        return new Draft<>(
                this, WordSearch.start(puzzle.with(leftOut)), request.label(this, source.language(), source.name()));
    }

    private static WordSearchPuzzle layOut(List<Word> words, Directions directions, Preview preview) {
        long effort = WordSearchGenerator.FULL_EFFORT;
        return preview.gridSize()
                .map(size -> WordSearchGenerator.generate(words, size, directions, effort, preview.random()))
                .orElseGet(() -> WordSearchGenerator.generate(words, directions, effort, preview.random()))
                .puzzle();
    }

    @Override
    public JsonRecord store(WordSearch game) {
        return WordSearchForm.of(game);
    }

    @Override
    public WordSearch restore(String stored) {
        return Json.read(stored, WordSearchForm.class).toGame();
    }

    @Override
    public WordSearchMove readGuess(Fields body, GameInfo info) {
        if (body.oneOf("word", "cells").equals("cells")) {
            return new WordSearchMove.Select(body.get("cells").nonEmptyList("cell", Limits.GRID_SIZE, Field::cell));
        }
        if (info.inChallenge()) {
            throw new Refusal(
                    ErrorCode.SELECT_IN_CHALLENGE, "In a challenge, select a word's cells instead of typing it.");
        }
        return new WordSearchMove.Spell(body.get("word").word());
    }

    @Override
    public WordSearchMove readHint(Fields body, GameInfo info) {
        if (info.inChallenge()) {
            throw new Refusal(ErrorCode.NO_HINTS, "A word search in a challenge has no hints.");
        }
        return new WordSearchMove.Hint(body.find("word").map(Field::word));
    }

    @Override
    public JsonRecord view(Session<WordSearch, WordSearchMove> session) {
        return WordSearchView.of(session);
    }

    @Override
    public JsonRecord reply(Session<WordSearch, WordSearchMove> session, WordSearchMove move, boolean correct) {
        @SnakeCase
        record Reply(
                @Inline WordSearchView view,
                boolean correct,
                @Nullable String word,
                List<Cell> cells,
                @OmitIfEmpty boolean checkAccent)
                implements JsonRecord {}
        Optional<HiddenWord> find = correct ? session.game().foundBy(move) : Optional.empty();
        return new Reply(
                WordSearchView.of(session),
                correct,
                find.map(found -> found.word().text()).orElse(null),
                find.map(found -> found.line().cells()).orElse(List.of()),
                !correct && session.game().isNearMiss(move));
    }

    @Override
    public List<SampleMove> sampleMoves(WordSearch game) {
        List<HiddenWord> words = game.puzzle().words();
        List<SampleMove> moves = new ArrayList<>(List.of(
                SampleMove.hint(Map.of()),
                SampleMove.guess(Map.of("word", words.get(0).word().text()))));
        words.stream()
                .skip(1)
                .forEach(word ->
                        moves.add(SampleMove.guess(Map.of("cells", word.line().cells()))));
        return moves;
    }
}
