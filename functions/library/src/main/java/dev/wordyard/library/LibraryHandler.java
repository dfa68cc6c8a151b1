package dev.wordyard.library;

import dev.wordyard.extraction.TermFinder;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.Rehearsal;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.Route;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** Reads and keeps players' lists and documents. */
public final class LibraryHandler extends ApiFunction {
    private static final List<String> REHEARSED_FILES =
            List.of("tides.csv", "tides.xlsx", "tides.md", "tides.docx", "tides.pdf");

    private final ListRoutes lists;
    private final DocumentRoutes documents;

    public LibraryHandler() {
        this(Platform.fromEnvironment());
    }

    public LibraryHandler(Platform platform) {
        super(platform);
        this.lists = new ListRoutes(platform.lists());
        this.documents = new DocumentRoutes(platform.documents(), new TermFinder(platform));
    }

    @Override
    protected List<Route> routes() {
        return Stream.concat(lists.routes().stream(), documents.routes().stream())
                .toList();
    }

    @Override
    protected void rehearse(Rehearsal rehearsal) {
        for (String name : REHEARSED_FILES) {
            String upload = Json.object()
                    .with("name", name)
                    .with("fileName", name)
                    .with("contentBase64", sample(name))
                    .toString();
            rehearsal.send("POST", "/api/lists/parse", upload);
            String id = rehearsal.create("POST", "/api/documents", upload);
            rehearsal.send("POST", "/api/documents/" + id + "/terms", "");
        }
        rehearsal.send("POST", "/api/lists", "{\"name\": \"Tides\", \"entries\": [{\"term\": \"ebb\"}]}");
        rehearsal.send("GET", "/api/lists", "");
    }

    private static String sample(String name) {
        try (InputStream file = LibraryHandler.class.getResourceAsStream("rehearsal/" + name)) {
            return Base64.getEncoder().encodeToString(file.readAllBytes());
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
