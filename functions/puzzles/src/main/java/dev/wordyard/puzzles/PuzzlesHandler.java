package dev.wordyard.puzzles;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.content.PictureStore;
import dev.wordyard.content.WordSource;
import dev.wordyard.content.WordSources;
import dev.wordyard.core.Limits;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.puzzles.print.PictureSource;
import dev.wordyard.puzzles.print.Unprintable;
import java.util.List;
import java.util.stream.Stream;

/** Makes puzzles from the words of a request, and keeps nothing. */
public final class PuzzlesHandler extends ApiFunction {
    public PuzzlesHandler() {
        this(Platform.fromEnvironment());
    }

    public PuzzlesHandler(Platform platform) {
        super(platform);
    }

    @Override
    protected List<Route> routes(Platform platform) {
        return Stream.of(
                        Route.post("/api/puzzles/word-search", http -> WordSearches.answer(http, pictures(platform))),
                        Route.post("/api/puzzles/crossword", http -> Crosswords.answer(http, pictures(platform))),
                        Route.post("/api/puzzles/fill", Fills::answer),
                        Route.post(
                                "/api/puzzles/book",
                                http -> Books.answer(http, id -> category(platform, id), pictures(platform))),
                        Route.post(
                                "/api/puzzles/preview/unprintable",
                                http -> unprintable(http.body(), pictures(platform))),
                        Route.post(
                                        "/api/puzzles/preview/word-search",
                                        http -> WordSearches.preview(http, pictures(platform)))
                                .countedAs(Route.Allowance.TYPING),
                        Route.post(
                                        "/api/puzzles/preview/crossword",
                                        http -> Crosswords.preview(http, pictures(platform)))
                                .countedAs(Route.Allowance.TYPING))
                .map(route -> route.withBodyLimit(Limits.LIST_BODY_BYTES))
                .toList();
    }

    private static Response unprintable(Fields body, PictureSource pictures) {
        List<String> ids = body.find("pictures")
                .map(field -> field.list(Limits.ENTRIES_PER_LIST, Field::text))
                .orElse(List.of());
        return Response.json(Unprintable.in(Word.tidy(body.get("text").text()), ids, pictures));
    }

    private static PictureSource pictures(Platform platform) {
        return new PictureSource(id -> new PictureStore(platform.database()).find(id));
    }

    private static WordSource category(Platform platform, int id) {
        return new WordSources(platform.database(), platform.clock()).category(id);
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        String body = """
                {"words": [{"word": "planet", "clue": "It circles a star 🪐: كوكب, 行星"}, "comet", "meteor", "nebula", "eclipse"],
                 "gridSize": %d, "format": "%s"}""";
        for (String format : List.of("json", "pdf")) {
            rehearsal.send("POST", "/api/puzzles/word-search", body.formatted(7, format));
            rehearsal.send("POST", "/api/puzzles/crossword", body.formatted(12, format));
        }
        rehearsal.send("POST", "/api/puzzles/crossword", "{\"words\": [\"planet\", \"comet\"], \"fillGaps\": true}");
        rehearsal.send(
                "POST", "/api/puzzles/fill", "{\"grid\": [\"....\", \"....\", \"....\", \"....\"], \"seed\": 1}");
        Stream.of(Language.values()).forEach(ShippedClues::find);
    }
}
