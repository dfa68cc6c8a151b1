package dev.wordyard.puzzles;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.MergedView;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.Response;
import dev.wordyard.puzzles.print.Booklet;
import dev.wordyard.puzzles.print.Sheet;
import dev.wordyard.puzzles.print.Svg;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the replies for both kinds of puzzle have in common. */
record PuzzleReply(PuzzleRequest request) {
    /** The fields that a placed word has in either reply. */
    record WordView(String word, String display, Optional<Object> clue) implements JsonRecord {}

    WordView describe(Word word) {
        return new WordView(word.text(), word.display(), request.clueOf(word).map(GivenClue::asSent));
    }

    /** The fields that both replies end with. */
    record ResultView(int size, long seed, boolean rightToLeft, List<UnplacedView> unplaced, List<MergedView> merged)
            implements JsonRecord {}

    record UnplacedView(String word, Unplaced.Reason reason) implements JsonRecord {}

    ResultView describe(Generated<?> result, int size) {
        return new ResultView(
                size,
                request.seed(),
                request.print().rightToLeft(),
                result.unplaced().stream()
                        .map(each -> new UnplacedView(each.word().display(), each.reason()))
                        .toList(),
                MergedView.in(request.words()));
    }

    /** With fewer layouts than copies, the layouts come round again, and a header says how many there are. */
    Response pdf(List<? extends Sheet> layouts) {
        List<Sheet> sheets = IntStream.range(0, request.copies())
                .<Sheet>mapToObj(copy -> layouts.get(copy % layouts.size()))
                .toList();
        return pdf(Booklet.print(sheets, request.print()), sheets.get(0).title(), layouts.size());
    }

    static Response pdf(byte[] file, String title, int layouts) {
        return Response.file(file, "application/pdf", title + ".pdf")
                .withHeaders(Map.of("Puzzle-Layouts", String.valueOf(layouts)));
    }

    Response svg(Sheet sheet) {
        return Response.file(Svg.of(sheet, request.solved()), Svg.MEDIA_TYPE, sheet.title() + ".svg");
    }

    /** A reply in JSON can explain an empty grid, but a file cannot. */
    static void requireAnyPlaced(List<?> placed) {
        if (placed.isEmpty()) {
            throw new Refusal(ErrorCode.NO_WORD_FITS, "Every word is too long for a grid of that size.");
        }
    }
}
