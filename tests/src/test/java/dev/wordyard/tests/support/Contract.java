package dev.wordyard.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.wordyard.lambda.PathPattern;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Holds a real reply to docs/openapi.yaml. */
public final class Contract {
    /** The description with its topic files drawn in, so that every $ref is within it. */
    public static final JsonNode DOCUMENT = Reply.parse(Programs.output("node", "--input-type=module", "--eval", """
            import { bundle, createConfig } from "@redocly/openapi-core";
            const result = await bundle({ ref: "docs/openapi.yaml", config: await createConfig({}) });
            if (result.problems.length) throw new Error(result.problems[0].message);
            console.log(JSON.stringify(result.bundle.parsed));
            """));

    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> COMPILED = new ConcurrentHashMap<>();

    private Contract() {}

    static void check(Reply reply) {
        String path = reply.response().uri().getRawPath();
        String method = reply.response().request().method().toLowerCase(Locale.ROOT);
        if (!path.matches("(/..)?/api/.*") || method.matches("options|head")) {
            return;
        }
        String call = method + " " + path + " gave " + reply.status();
        JsonNode responses = pathItem(path).path(method).path("responses");
        JsonNode response = responses.has(Integer.toString(reply.status()))
                ? responses.get(Integer.toString(reply.status()))
                : reply.status() >= 400 ? DOCUMENT.at("/components/responses/Refusal") : responses.path("none");
        JsonNode content = resolve(response)
                .path("content")
                .path(reply.header("Content-Type").replaceAll(";.*", ""));
        assertThat(content.isMissingNode())
                .as("%s, which docs/openapi.yaml does not describe", call)
                .isFalse();
        if (reply.header("Content-Type").startsWith("application/json")) {
            assertThat(COMPILED.computeIfAbsent(content.get("schema"), Contract::compile)
                            .validate(Reply.parse(reply.text())))
                    .as("%s: %s", call, reply.text())
                    .isEmpty();
        }
    }

    private static JsonNode pathItem(String path) {
        JsonNode paths = DOCUMENT.get("paths");
        Optional<String> pattern = paths.propertyStream()
                .map(Map.Entry::getKey)
                .filter(each -> PathPattern.match(each, path).isPresent())
                .min(PathPattern::compare);
        return resolve(paths.path(pattern.orElse("")));
    }

    static JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? resolve(DOCUMENT.at(node.get("$ref").asText().substring(1))) : node;
    }

    private static Schema compile(JsonNode schema) {
        String whole = "{\"allOf\": [" + schema + "], \"$defs\": " + DOCUMENT.at("/components/schemas") + "}";
        return SCHEMAS.getSchema(Reply.parse(whole.replace("#/components/schemas/", "#/$defs/")));
    }
}
