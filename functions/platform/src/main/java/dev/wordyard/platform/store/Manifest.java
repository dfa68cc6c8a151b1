package dev.wordyard.platform.store;

import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import java.time.Instant;

/**
 * What a {@link Shelf} knows of a list or a document without reading its content.
 *
 * @param version names the chunks that hold the content
 * @param fingerprint of the request that created it
 * @param label the name and whatever else a listing shows
 */
record Manifest(
        String id, String version, int chunks, long fingerprint, Instant createdAt, Instant updatedAt, Fields label) {
    static Manifest of(LibraryRow row) {
        return Json.readStored(
                row.json,
                json -> new Manifest(
                        json.get("id").text(),
                        row.version,
                        json.get("chunks").integer(),
                        json.get("fingerprint").longInteger(),
                        Instant.parse(json.get("created").text()),
                        Instant.parse(json.get("updated").text()),
                        json.get("label").object()));
    }

    LibraryRow toRow(String pk, String sk) {
        LibraryRow row = LibraryRow.at(pk, sk);
        row.version = version;
        row.json = Json.object()
                .with("id", id)
                .with("chunks", chunks)
                .with("fingerprint", fingerprint)
                .with("created", createdAt)
                .with("updated", updatedAt)
                .with("label", label)
                .toString();
        return row;
    }
}
