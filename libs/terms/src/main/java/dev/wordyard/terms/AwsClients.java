package dev.wordyard.terms;

import dev.wordyard.core.Settings;
import java.net.URI;
import java.time.Duration;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.client.builder.AwsSyncClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;

/** Builds the clients for Bedrock and SSM. They never retry: every call has to be counted, and to fit the deadline. */
final class AwsClients {
    private static final Duration CONNECTING = Duration.ofSeconds(3);

    private AwsClients() {}

    /** @param endpointVariable may name a local stand-in, which is then given dummy credentials */
    static <B extends AwsSyncClientBuilder<B, C> & AwsClientBuilder<B, C>, C> C build(
            B builder, Settings settings, String endpointVariable) {
        builder.httpClientBuilder(UrlConnectionHttpClient.builder().connectionTimeout(CONNECTING))
                .region(Region.of(settings.require("AWS_REGION")))
                .overrideConfiguration(client -> client.retryStrategy(AwsRetryStrategy.doNotRetry()));
        settings.find(endpointVariable)
                .ifPresent(local -> builder.endpointOverride(URI.create(local))
                        .credentialsProvider(
                                StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local"))));
        return builder.build();
    }
}
