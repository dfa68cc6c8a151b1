package dev.wordyard.library;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.ListStore;
import dev.wordyard.content.PictureStore;
import dev.wordyard.core.json.Json;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Route;
import dev.wordyard.terms.TermFinder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads and keeps players' lists and documents. */
public final class LibraryHandler extends ApiFunction {
    private static final List<String> SAMPLE_LISTS = List.of("tides.csv", "tides.xlsx");
    private static final List<String> SAMPLE_PROSE = List.of("tides.md", "tides.docx", "tides.pdf");

    public LibraryHandler() {
        this(Platform.fromEnvironment());
    }

    public LibraryHandler(Platform platform) {
        super(platform);
    }

    @Override
    protected List<Route> routes(Platform platform) {
        ListStore lists = new ListStore(platform.database(), platform.clock());
        TermFinder finder = new TermFinder(platform.settings(), platform.database(), platform.clock(), platform.log());
        DocumentRoutes documents = new DocumentRoutes(new DocumentStore(platform.database(), platform.clock()), finder);
        return Stream.of(
                        new ListRoutes(lists).routes(),
                        LanguageRoutes.routes(),
                        new ShareRoutes(lists).routes(),
                        documents.routes(),
                        new StudyRoutes(platform, finder).routes(),
                        new PictureRoutes(new PictureStore(platform.database())).routes())
                .flatMap(List::stream)
                .toList();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        SAMPLE_LISTS.forEach(name -> rehearsal.send("POST", "/api/lists/parse", upload(name)));
        for (String name :
                Stream.concat(SAMPLE_LISTS.stream(), SAMPLE_PROSE.stream()).toList()) {
            String id = rehearsal.create("POST", "/api/documents", upload(name));
            rehearsal.send("POST", "/api/documents/" + id + "/terms", "");
        }
        rehearsal.send("POST", "/api/lists", "{\"name\": \"Tides\", \"entries\": [{\"term\": \"ebb\"}]}");
        rehearsal.send("GET", "/api/lists", "");
        rehearsal.send("GET", "/api/study/overview", "");
        rehearsal.send("POST", "/api/pictures/suggest", "{\"language\": \"en\", \"words\": [\"shell\"]}");
        rehearsal.send("POST", "/api/lists/answers", "{\"language\": \"es\", \"terms\": [\"el océano (m.)\"]}");
    }

    private static String upload(String name) {
        try (InputStream file = LibraryHandler.class.getResourceAsStream("rehearsal/" + name)) {
            String content = Base64.getEncoder().encodeToString(file.readAllBytes());
            return Json.write(Map.of("name", name, "fileName", name, "contentBase64", content));
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
