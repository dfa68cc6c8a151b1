package dev.wordyard.terms;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.util.List;

/** The documents that a request names: one, several, or a whole course. */
public record DocumentScope(List<DocumentStore.Summary> documents) {
    /** What can be read and searched well within one request. */
    private static final int MOST_CHARACTERS = 2 * Limits.CHARACTERS_PER_DOCUMENT;

    public DocumentScope {
        if (documents.stream().mapToInt(DocumentStore.Summary::characters).sum() > MOST_CHARACTERS) {
            throw new Refusal(
                    ErrorCode.SCOPE_TOO_LARGE,
                    "These documents hold over two million characters. Choose fewer of them.");
        }
    }

    public static DocumentScope named(Fields options, PlayerId player, DocumentStore store) {
        if (options.has("documentId")) {
            return new DocumentScope(
                    List.of(store.summary(player, options.get("documentId").text())));
        }
        Fields scope = options.get("scope").object();
        if (scope.oneOf("documentIds", "course").equals("course")) {
            List<DocumentStore.Summary> documents =
                    store.inCourse(player, scope.get("course").text());
            if (documents.isEmpty()) {
                throw Refusal.notFound(ErrorCode.COURSE_NOT_FOUND);
            }
            return new DocumentScope(documents);
        }
        List<String> ids = scope.get("documentIds").nonEmptyList("id", Limits.DOCUMENTS_PER_PLAYER, Field::text);
        return new DocumentScope(
                ids.stream().distinct().map(id -> store.summary(player, id)).toList());
    }

    public int characters() {
        return documents.stream().mapToInt(DocumentStore.Summary::characters).sum();
    }

    /** One document's name, the course that several share, or else the first name and how many follow it. */
    public String title() {
        DocumentStore.Summary first = documents.get(0);
        if (documents.size() == 1) {
            return first.name();
        }
        return first.course()
                .filter(course -> documents.stream()
                        .allMatch(each -> course.equalsIgnoreCase(each.course().orElse(""))))
                .orElse(first.name() + " +" + (documents.size() - 1));
    }
}
