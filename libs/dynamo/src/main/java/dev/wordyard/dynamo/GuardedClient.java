package dev.wordyard.dynamo;

import java.io.UncheckedIOException;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.CreateTableResponse;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.PutItemResponse;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;

/**
 * The operations that Wordyard uses, with passing faults thrown as {@link StoreUnavailableException}. Any other, such
 * as a scan or a transaction, is unsupported.
 */
final class GuardedClient implements DynamoDbClient {
    private final DynamoDbClient sdk;

    GuardedClient(DynamoDbClient sdk) {
        this.sdk = sdk;
    }

    private static <T> T guarded(Supplier<T> call) {
        try {
            return call.get();
        } catch (SdkClientException | UncheckedIOException unanswered) {
            throw new StoreUnavailableException(unanswered);
        } catch (AwsServiceException refused) {
            boolean passing = refused.statusCode() >= 500 || refused.isThrottlingException();
            throw passing ? new StoreUnavailableException(refused) : refused;
        }
    }

    @Override
    public GetItemResponse getItem(GetItemRequest request) {
        return guarded(() -> sdk.getItem(request));
    }

    @Override
    public PutItemResponse putItem(PutItemRequest request) {
        return guarded(() -> sdk.putItem(request));
    }

    @Override
    public UpdateItemResponse updateItem(UpdateItemRequest request) {
        return guarded(() -> sdk.updateItem(request));
    }

    @Override
    public DeleteItemResponse deleteItem(DeleteItemRequest request) {
        return guarded(() -> sdk.deleteItem(request));
    }

    @Override
    public QueryResponse query(QueryRequest request) {
        return guarded(() -> sdk.query(request));
    }

    @Override
    public BatchGetItemResponse batchGetItem(BatchGetItemRequest request) {
        return guarded(() -> sdk.batchGetItem(request));
    }

    @Override
    public BatchWriteItemResponse batchWriteItem(BatchWriteItemRequest request) {
        return guarded(() -> sdk.batchWriteItem(request));
    }

    @Override
    public CreateTableResponse createTable(CreateTableRequest request) {
        return guarded(() -> sdk.createTable(request));
    }

    @Override
    public String serviceName() {
        return sdk.serviceName();
    }

    @Override
    public void close() {
        sdk.close();
    }
}
