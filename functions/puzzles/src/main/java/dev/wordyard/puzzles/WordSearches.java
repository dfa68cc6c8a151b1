package dev.wordyard.puzzles;

import static dev.wordyard.engine.wordsearch.WordSearchGenerator.FULL_EFFORT;

import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.Directions;
import dev.wordyard.engine.wordsearch.HiddenWord;
import dev.wordyard.engine.wordsearch.WordSearchGenerator;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.puzzles.print.PictureSource;
import dev.wordyard.puzzles.print.Sheet;
import dev.wordyard.puzzles.print.WordSearchSheet;
import java.util.List;
import java.util.Optional;

/** Answers a request for a word search. */
final class WordSearches implements SheetMaker {
    private record View(
            List<List<Letter>> grid,
            List<PlacedWord> placedWords,
            @Inline PuzzleReply.ResultView result) implements JsonRecord {}

    /** @param direction the step in rows and the step in columns */
    private record PlacedWord(@Inline PuzzleReply.WordView word, int startRow, int startCol, List<Integer> direction)
            implements JsonRecord {}

    private final PuzzleRequest request;
    private final PuzzleReply reply;
    private final Directions directions;
    private final boolean showClues;
    private final SeededRandom random;

    WordSearches(Fields body, PictureSource pictures) {
        this.directions = new Directions(body.flag("allowDiagonal", true), body.flag("allowReverse", true));
        this.showClues = body.flag("showClues", false);
        this.request = new PuzzleRequest(body, pictures);
        this.reply = new PuzzleReply(request);
        this.random = request.random();
    }

    static Response answer(Request http, PictureSource pictures) {
        String format = http.body()
                .find("format")
                .map(field -> field.choice(List.of("json", "pdf", "svg")))
                .orElse("json");
        WordSearches maker = new WordSearches(http.body(), pictures);
        return switch (format) {
            case "pdf" -> maker.pdf();
            case "svg" -> maker.reply.svg(maker.sheet(1));
            default -> maker.json();
        };
    }

    static Response preview(Request http, PictureSource pictures) {
        PuzzleRequest.requireJson(http.body());
        return answer(http, pictures);
    }

    @Override
    public PuzzleRequest request() {
        return request;
    }

    @Override
    public List<Entry> printed() {
        return showClues
                ? request.entries()
                : request.words().stream().map(word -> new Entry(word, "")).toList();
    }

    @Override
    public Sheet sheet(double share) {
        return sheetOf(first((long) (share * FULL_EFFORT)));
    }

    private Sheet sheetOf(Generated<WordSearchPuzzle> result) {
        PuzzleReply.requireAnyPlaced(result.puzzle().words());
        return new WordSearchSheet(
                result,
                directions,
                word -> Optional.of(request.clueText(word)).filter(text -> showClues),
                request.print());
    }

    private Generated<WordSearchPuzzle> first(long effort) {
        return request.gridSize()
                .map(size -> generate(request.words(), size, effort))
                .orElseGet(() -> WordSearchGenerator.generate(request.words(), directions, effort, random));
    }

    private Generated<WordSearchPuzzle> generate(List<Word> words, int size, long effort) {
        return WordSearchGenerator.generate(words, size, directions, effort, random);
    }

    private Response json() {
        Generated<WordSearchPuzzle> result = first(FULL_EFFORT);
        WordSearchPuzzle puzzle = result.puzzle();
        return Response.json(new View(
                puzzle.grid().rows(),
                puzzle.words().stream().map(this::describe).toList(),
                reply.describe(result, puzzle.grid().height())));
    }

    private PlacedWord describe(HiddenWord hidden) {
        Line line = hidden.line();
        return new PlacedWord(
                reply.describe(hidden.word()),
                line.start().row(),
                line.start().col(),
                List.of(line.direction().rowStep(), line.direction().colStep()));
    }

    private Response pdf() {
        SheetMaker.requireSendable(List.of(this), request.copies());
        Generated<WordSearchPuzzle> first = first(FULL_EFFORT);
        PuzzleReply.requireAnyPlaced(first.puzzle().words());
        int size = first.puzzle().grid().height();
        List<Word> placed = ClassSet.placedIn(first, request.entries()).stream()
                .map(Entry::term)
                .toList();
        return reply.pdf(new ClassSet<>(first, effort -> generate(placed, size, effort), puzzle -> true)
                .layouts(request.copies(), placed.size(), FULL_EFFORT).stream()
                        .map(this::sheetOf)
                        .toList());
    }
}
