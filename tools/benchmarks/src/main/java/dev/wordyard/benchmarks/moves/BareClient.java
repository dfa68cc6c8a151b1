package dev.wordyard.benchmarks.moves;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;

import java.net.URI;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The baseline: the SDK alone, with none of Wordyard's code. As a program, it makes one Enhanced Client read. */
public final class BareClient {
    private static final String TABLE = "GamesTable";

    private final DynamoDbClient client;

    BareClient(URI endpoint) {
        client = DynamoDbClient.builder()
                .endpointOverride(endpoint)
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                .build();
    }

    public static void main(String[] arguments) {
        StaticTableSchema<String[]> schema = StaticTableSchema.builder(String[].class)
                .newItemSupplier(() -> new String[1])
                .addAttribute(
                        String.class,
                        id -> id.name("id")
                                .getter(item -> item[0])
                                .setter((item, value) -> item[0] = value)
                                .tags(primaryPartitionKey()))
                .build();
        BareClient bare = new BareClient(URI.create(System.getenv("DYNAMODB_ENDPOINT")));
        long began = System.nanoTime();
        DynamoDbEnhancedClient.builder()
                .dynamoDbClient(bare.client)
                .build()
                .table(TABLE, schema)
                .getItem(Key.builder().partitionValue(arguments[0]).build());
        System.out.println("ms " + (System.nanoTime() - began) / 1e6);
        Runtime.getRuntime().halt(0);
    }

    /** The milliseconds of a consistent read and a conditional write of the same item. */
    double readAndWrite(String gameId) {
        long began = System.nanoTime();
        Map<String, AttributeValue> item = client.getItem(get -> get.tableName(TABLE)
                        .key(Map.of("id", AttributeValue.fromS(gameId)))
                        .consistentRead(true))
                .item();
        client.putItem(put -> put.tableName(TABLE)
                .item(item)
                .conditionExpression("rev = :rev")
                .expressionAttributeValues(Map.of(":rev", item.getOrDefault("rev", AttributeValue.fromN("0")))));
        return (System.nanoTime() - began) / 1e6;
    }
}
