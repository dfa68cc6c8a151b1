package dev.wordyard.tests.support;

import com.fasterxml.jackson.databind.JsonNode;

/** One request to the database: which function sent it, the operation, such as PutItem, and its JSON. */
public record DatabaseCall(String function, String operation, JsonNode body) {
    public boolean isWrite() {
        return !operation.matches("GetItem|BatchGetItem|Query|Scan");
    }

    public String table() {
        return body.has("RequestItems")
                ? body.get("RequestItems").fieldNames().next()
                : body.path("TableName").asText();
    }

    public String index() {
        return body.path("IndexName").asText();
    }
}
