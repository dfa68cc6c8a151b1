package dev.wordyard.tests.support;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stored items as they travel in the DynamoDB protocol. */
public final class Items {
    private static final Path FIXTURES = Project.ROOT.resolve("tests/src/test/resources/stored");

    private Items() {}

    /**
     * Puts a fixture's items into the shared tables. A fixture is a JSON array of PutItem requests, as a released
     * version sent them, and is never edited: a new format gets a new file.
     */
    public static void load(String fixture) {
        try {
            Reply.parse(Files.readString(FIXTURES.resolve(fixture))).forEach(put -> call("PutItem", put));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The text of a fixture that holds the last write to each item among the calls. */
    public static String fixtureOf(List<DatabaseCall> calls) {
        Map<String, Map<String, Object>> last = new LinkedHashMap<>();
        calls.stream().filter(call -> call.operation().equals("PutItem")).forEach(call -> {
            JsonNode item = call.body().get("Item");
            String key = call.table() + item.path("id") + item.path("pk") + item.path("sk") + item.path("shelf");
            last.put(key, new TreeMap<>(Map.of("TableName", call.table(), "Item", item)));
        });
        return Reply.MAPPER.valueToTree(last.values()).toPrettyString() + "\n";
    }

    /** Those of the items that the calls put which are still stored. */
    public static List<JsonNode> leftBy(List<DatabaseCall> calls) {
        return calls.stream()
                .filter(call -> call.operation().equals("PutItem"))
                .map(call -> Map.of(
                        "TableName",
                        call.table(),
                        "Key",
                        call.body()
                                .get("Item")
                                .propertyStream()
                                .filter(attribute -> attribute.getKey().matches("id|pk|sk"))
                                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))))
                .distinct()
                .map(get -> call("GetItem", get).get("Item"))
                .filter(Objects::nonNull)
                .toList();
    }

    /** Repeats a reading call, and gives the size of the items that it reads. */
    public static int bytesReadBy(DatabaseCall read) {
        JsonNode reply = call(read.operation(), read.body());
        return Stream.of(
                        reply.path("Items").valueStream(),
                        reply.path("Responses").valueStream().flatMap(JsonNode::valueStream),
                        Stream.ofNullable(reply.get("Item")))
                .flatMap(items -> items)
                .mapToInt(Items::bytesOf)
                .sum();
    }

    public static JsonNode game(String id) {
        return call("GetItem", Map.of("TableName", "GamesTable", "Key", Map.of("id", Map.of("S", id))))
                .get("Item");
    }

    public static void putGame(JsonNode item) {
        call("PutItem", Map.of("TableName", "GamesTable", "Item", item));
    }

    /** The size by which DynamoDB bills an item of strings, numbers and bytes. */
    public static int bytesOf(JsonNode item) {
        return item.propertyStream()
                .mapToInt(each -> each.getKey().length() + bytesOfValue(each.getValue()))
                .sum();
    }

    private static int bytesOfValue(JsonNode value) {
        if (value.has("N")) {
            return (value.get("N").asText().length() + 1) / 2 + 1;
        }
        return value.has("B")
                ? Base64.getDecoder().decode(value.get("B").asText()).length
                : value.get("S").asText().getBytes(StandardCharsets.UTF_8).length;
    }

    private static JsonNode call(String operation, Object request) {
        return Api.at(Databases.DYNALITE.endpoint())
                .withHeader("Content-Type", "application/x-amz-json-1.0")
                .withHeader("X-Amz-Target", "DynamoDB_20120810." + operation)
                .withHeader("X-Amz-Date", "20260101T000000Z")
                .withHeader("Authorization", "AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=local")
                .post("/", request);
    }
}
