package dev.wordyard.content;

import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import java.time.Instant;
import java.util.Optional;

/**
 * What a {@link ChunkedStore} knows of a list or a document without reading its content.
 *
 * @param version names the chunks that hold the content
 * @param revision 1 at first, and one more after each replacement
 * @param fingerprint of the request that created it
 * @param label the name and whatever else a listing shows
 */
record Manifest<L extends JsonRecord>(
        String id,
        String version,
        int revision,
        int chunks,
        long fingerprint,
        Instant createdAt,
        Instant updatedAt,
        L label) {
    static final int FIRST_REVISION = 1;

    private record Form(
            String id,
            Optional<Integer> revision,
            int chunks,
            long fingerprint,
            Instant created,
            Instant updated,
            Object label)
            implements JsonRecord {}

    static <L extends JsonRecord> Manifest<L> of(LibraryRow row, Class<L> labelType) {
        Form stored = Json.read(row.json, Form.class);
        return new Manifest<>(
                stored.id(),
                row.version,
                stored.revision().orElse(FIRST_REVISION),
                stored.chunks(),
                stored.fingerprint(),
                stored.created(),
                stored.updated(),
                Json.convert(stored.label(), labelType));
    }

    LibraryRow toRow(String pk, String sk) {
        LibraryRow row = LibraryRow.at(pk, sk);
        row.version = version;
        row.json = Json.write(new Form(id, Optional.of(revision), chunks, fingerprint, createdAt, updatedAt, label));
        return row;
    }
}
