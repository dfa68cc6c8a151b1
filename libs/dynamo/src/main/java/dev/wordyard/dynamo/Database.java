package dev.wordyard.dynamo;

import dev.wordyard.core.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.client.config.ClientOverrideConfiguration;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClientBuilder;

/**
 * The connection to DynamoDB, or to whatever speaks its protocol at {@code DYNAMODB_ENDPOINT}.
 *
 * <p>A call that fails for a passing reason throws {@link StoreUnavailableException} within {@link #CALL_LIMIT}. Calls
 * are retried, so a conditional write can fail on account of its own first attempt: read again before concluding.
 */
public final class Database {
    private static final Duration CALL_LIMIT = Duration.ofMillis(2200);
    private static final Duration ATTEMPT_LIMIT = Duration.ofSeconds(1);
    private static final int ATTEMPTS = 4;

    private final Settings settings;

    private final DynamoDbClient client;
    private final DynamoDbEnhancedClient enhanced;

    public Database(Settings settings) {
        this(
                settings,
                UrlConnectionHttpClient.builder()
                        .connectionTimeout(ATTEMPT_LIMIT)
                        .socketTimeout(ATTEMPT_LIMIT)
                        .build());
    }

    public Database(Settings settings, SdkHttpClient http) {
        Optional<URI> endpoint = settings.find("DYNAMODB_ENDPOINT").map(URI::create);
        // SAM hands the developer's real credentials to a local container, so a missing endpoint would reach AWS.
        if (endpoint.isEmpty() && settings.find("AWS_SAM_LOCAL").isPresent()) {
            throw new IllegalStateException("Under sam local, DYNAMODB_ENDPOINT must name a local database");
        }
        this.settings = settings;

        DynamoDbClientBuilder builder = DynamoDbClient.builder()
                .httpClient(http)
                .region(Region.of(settings.require("AWS_REGION")))
                .overrideConfiguration(timeLimits(settings));
        endpoint.ifPresent(local -> builder.endpointOverride(local)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local"))));
        this.client = new GuardedClient(builder.build());
        this.enhanced = DynamoDbEnhancedClient.builder()
                .dynamoDbClient(client)
                .extensions(List.of())
                .build();
    }

    private static ClientOverrideConfiguration timeLimits(Settings settings) {
        BackoffStrategy backoff = BackoffStrategy.exponentialDelay(Duration.ofMillis(25), Duration.ofMillis(200));
        return ClientOverrideConfiguration.builder()
                .apiCallTimeout(CALL_LIMIT)
                .retryStrategy(AwsRetryStrategy.standardRetryStrategy().toBuilder()
                        .maxAttempts(ATTEMPTS)
                        .backoffStrategy(backoff)
                        .throttlingBackoffStrategy(backoff)
                        .build())
                // Names the caller in the User-Agent, for whoever audits the database's traffic.
                .appId(settings.find("AWS_LAMBDA_FUNCTION_NAME").orElse("wordyard"))
                .build();
    }

    /** The table that a variable such as {@code GAMES_TABLE} names. */
    public <R> Table<R> table(String variable, Schema<R> schema) {
        return new Table<>(enhanced.table(tableName(variable), schema.build()), client);
    }

    public String tableName(String variable) {
        return settings.require(variable);
    }

    /** The plain client, for what a {@link Table} cannot say. */
    public DynamoDbClient client() {
        return client;
    }
}
