package dev.wordyard.puzzles;

import static dev.wordyard.engine.crossword.CrosswordGenerator.FULL_EFFORT;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.wordyard.clues.ShippedClues;
import dev.wordyard.content.ClueBanks;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.crossword.CrosswordGenerator;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.Placement;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.puzzles.print.CrosswordSheet;
import dev.wordyard.puzzles.print.Label;
import dev.wordyard.puzzles.print.PictureSource;
import dev.wordyard.puzzles.print.Sheet;
import java.util.List;
import java.util.Optional;

/** Answers a request for a crossword. */
final class Crosswords implements SheetMaker {
    private enum Format {
        JSON,
        PDF,
        SVG,
        IPUZ,
        PUZ
    }

    private record View(
            List<List<String>> grid,
            List<PlacementView> placements,
            boolean connected,
            @Inline PuzzleReply.ResultView result)
            implements JsonRecord {}

    private record PlacementView(
            @Inline PuzzleReply.WordView word,
            int row,
            int col,
            String direction,
            int number,
            @OmitIfEmpty boolean added)
            implements JsonRecord {}

    private final PuzzleRequest request;
    private final PuzzleReply reply;
    private final List<Entry> entries;
    private final Optional<ClueBank> bank;
    private final SeededRandom random;

    Crosswords(PuzzleRequest request) {
        this.request = request;
        this.reply = new PuzzleReply(request);
        this.entries = request.entries();
        ClueBanks banks = ShippedClues::find;
        this.bank = request.fillsGaps() ? Optional.of(banks.requireFor(request.words())) : Optional.empty();
        this.random = request.random();
    }

    static Response answer(Request http, PictureSource pictures) {
        Format format = http.body().find("format").map(Crosswords::readFormat).orElse(Format.JSON);
        return new Crosswords(new PuzzleRequest(http.body(), pictures)).answerIn(format);
    }

    static Response preview(Request http, PictureSource pictures) {
        PuzzleRequest.requireJson(http.body());
        return answer(http, pictures);
    }

    private static Format readFormat(Field field) {
        return field.choice(Format.class);
    }

    @Override
    public PuzzleRequest request() {
        return request;
    }

    @Override
    public List<Entry> printed() {
        return entries;
    }

    @Override
    public Sheet sheet(double share) {
        return new CrosswordSheet(generate(entries, (long) (share * FULL_EFFORT)), request.print());
    }

    private Response answerIn(Format format) {
        if (format == Format.PDF) {
            SheetMaker.requireSendable(List.of(this), request.copies());
        }
        Generated<CrosswordPuzzle> result = generate(entries, FULL_EFFORT);
        if (format != Format.JSON) {
            PuzzleReply.requireAnyPlaced(result.puzzle().placements());
        }
        String title = request.print().titleOr(Label.CROSSWORD);
        String notes = request.print().leftOut(result.unplaced());
        return switch (format) {
            case JSON -> json(result);
            case PDF -> pdf(result);
            case SVG -> reply.svg(new CrosswordSheet(result, request.print()));
            case IPUZ -> Response.file(Ipuz.write(result.puzzle(), title, notes), Ipuz.MEDIA_TYPE, title + ".ipuz");
            case PUZ -> Response.file(Puz.write(result.puzzle(), title, notes), Puz.MEDIA_TYPE, title + ".puz");
        };
    }

    private Generated<CrosswordPuzzle> generate(List<Entry> wanted, long effort) {
        return CrosswordGenerator.generate(wanted, request.gridSize(), bank, effort, random);
    }

    private Response json(Generated<CrosswordPuzzle> result) {
        CrosswordPuzzle puzzle = result.puzzle();
        return Response.json(new View(
                puzzle.grid().map(cell -> cell.map(Letter::glyph).orElse("")).rows(),
                puzzle.placements().stream()
                        .map(each -> describe(each, puzzle.isAdded(each)))
                        .toList(),
                puzzle.isConnected(),
                reply.describe(result, puzzle.size())));
    }

    private PlacementView describe(Placement placement, boolean added) {
        Word word = placement.entry().term();
        Cell start = placement.line().start();
        return new PlacementView(
                added
                        ? new PuzzleReply.WordView(
                                word.text(),
                                word.display(),
                                Optional.of(placement.entry().definition()))
                        : reply.describe(word),
                start.row(),
                start.col(),
                placement.isAcross() ? "across" : "down",
                placement.number(),
                added);
    }

    private Response pdf(Generated<CrosswordPuzzle> first) {
        List<Entry> placed = ClassSet.placedIn(first, entries);
        return reply.pdf(new ClassSet<>(first, effort -> generate(placed, effort), CrosswordPuzzle::isConnected)
                .layouts(request.copies(), placed.size(), FULL_EFFORT).stream()
                        .map(copy -> new CrosswordSheet(copy, request.print()))
                        .toList());
    }
}
