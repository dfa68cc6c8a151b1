package dev.wordyard.local;

import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.StoreUnavailableException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DynamoDbException;
import software.amazon.awssdk.services.dynamodb.model.GlobalSecondaryIndex;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.Projection;
import software.amazon.awssdk.services.dynamodb.model.ResourceInUseException;

/** The template's tables in a local database, each named by its logical id. */
public final class Tables {
    private Tables() {}

    /** The variables that point a function at a local database, and at nothing else. */
    public static Map<String, String> variablesFor(URI endpoint) {
        return Map.of("DYNAMODB_ENDPOINT", endpoint.toString(), "AWS_REGION", "us-east-1");
    }

    /** Settings that reach every table of a local database, for tools and tests. */
    public static Settings settingsFor(Template template, URI endpoint) {
        Map<String, String> variables =
                new HashMap<>(template.functions().get(0).variables());
        variables.putAll(variablesFor(endpoint));
        return new Settings(variables);
    }

    public static void createMissing(Template template, URI endpoint) {
        try (DynamoDbClient client = new Database(settingsFor(template, endpoint)).client()) {
            template.resources("AWS::DynamoDB::Table").forEach((name, table) -> create(client, request(name, table)));
        } catch (StoreUnavailableException | DynamoDbException unusable) {
            throw new StartupException("No DynamoDB-protocol database answers at " + endpoint + ".", unusable);
        }
    }

    private static void create(DynamoDbClient client, CreateTableRequest request) {
        try {
            client.createTable(request);
        } catch (ResourceInUseException exists) {
            // It keeps its data.
        }
    }

    private static CreateTableRequest request(String name, Node table) {
        List<AttributeDefinition> attributes = table.at("AttributeDefinitions").items().stream()
                .map(each -> AttributeDefinition.builder()
                        .attributeName(each.at("AttributeName").text())
                        .attributeType(each.at("AttributeType").text())
                        .build())
                .toList();
        List<GlobalSecondaryIndex> indexes = table.at("GlobalSecondaryIndexes").items().stream()
                .map(Tables::index)
                .toList();
        return CreateTableRequest.builder()
                .tableName(name)
                .billingMode(BillingMode.PAY_PER_REQUEST)
                .attributeDefinitions(attributes)
                .keySchema(keys(table))
                .globalSecondaryIndexes(indexes.isEmpty() ? null : indexes)
                .build();
    }

    private static GlobalSecondaryIndex index(Node index) {
        List<String> projected = index.at("Projection", "NonKeyAttributes").items().stream()
                .map(Node::text)
                .toList();
        return GlobalSecondaryIndex.builder()
                .indexName(index.at("IndexName").text())
                .keySchema(keys(index))
                .projection(Projection.builder()
                        .projectionType(index.at("Projection", "ProjectionType").text())
                        .nonKeyAttributes(projected.isEmpty() ? null : projected)
                        .build())
                .build();
    }

    private static List<KeySchemaElement> keys(Node owner) {
        return owner.at("KeySchema").items().stream()
                .map(key -> KeySchemaElement.builder()
                        .attributeName(key.at("AttributeName").text())
                        .keyType(key.at("KeyType").text())
                        .build())
                .toList();
    }
}
