package dev.wordyard.library;

import dev.wordyard.core.Limits;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.TermReader;
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import java.util.List;
import java.util.Optional;

/** What an editor needs to know of a list's language before the list is saved. Nothing is stored. */
final class LanguageRoutes {
    private record AnswersView(List<String> answers, Optional<String> proposedLanguage) implements JsonRecord {}

    private record LanguagesView(List<String> languages) implements JsonRecord {}

    private LanguageRoutes() {}

    static List<Route> routes() {
        return List.of(
                Route.get("/api/lists/languages", request -> languages()),
                Route.post("/api/lists/answers", LanguageRoutes::answers).withBodyLimit(Limits.LIST_BODY_BYTES));
    }

    private static Response languages() {
        return Response.json(new LanguagesView(
                ListLanguage.known().stream().map(ListLanguage::tag).toList()));
    }

    private static Response answers(Request request) {
        TermReader reader = TermReader.in(request.body(), "language");
        List<String> terms = request.body()
                .get("terms")
                .list(Limits.ENTRIES_PER_LIST, term -> term.line(ListRoutes.MAX_TERM_CHARACTERS));
        return Response.json(new AnswersView(
                terms.stream().map(reader::usualAnswer).toList(),
                ListLanguage.propose("", terms).map(ListLanguage::tag)));
    }
}
