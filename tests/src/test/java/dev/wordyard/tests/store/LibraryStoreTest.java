package dev.wordyard.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.ListStore;
import dev.wordyard.content.ListStore.SavedList;
import dev.wordyard.core.Creation;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.StoreUnavailableException;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.local.Tables;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.DatabaseProxy;
import dev.wordyard.tests.support.DatabaseProxy.Fault;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Project;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;

class LibraryStoreTest {
    private static final Clock CLOCK = Clock.systemUTC();
    private static final List<Entry> TIDES = List.of(Entry.of("ebb", "The sea going out"), Entry.of("прилив", ""));

    private final PlayerId owner = new PlayerId(Entropy.id());

    private static Creation fresh() {
        return new Creation(Entropy.id(), 0, false);
    }

    private Stream<List<Entry>> entriesIn(ListStore lists) {
        return lists.summaries(owner).stream()
                .map(each -> lists.get(owner, each.id()).entries());
    }

    private int itemsOfOwner(Database database) {
        return database.client()
                .query(query -> query.tableName("LibraryTable")
                        .keyConditionExpression("pk = :owner")
                        .expressionAttributeValues(Map.of(":owner", AttributeValue.fromS(owner.value()))))
                .count();
    }

    @ParameterizedTest
    @EnumSource(Databases.class)
    void keepsTheLongestDocumentWholeAndDeletesEveryPiece(Databases server) {
        Database database = server.connect();
        DocumentStore documents = new DocumentStore(database, CLOCK);
        String text = new String(
                new Random(1).ints(Limits.CHARACTERS_PER_DOCUMENT, 'а', 'я').toArray(),
                0,
                Limits.CHARACTERS_PER_DOCUMENT);

        String id = documents
                .create(owner, fresh(), "Noise", Optional.empty(), text)
                .id();

        assertThat(documents.get(owner, id).text().equals(text)).isTrue();
        assertThat(itemsOfOwner(database)).isGreaterThan(3);
        documents.delete(owner, id);
        assertThat(itemsOfOwner(database)).isZero();
    }

    @Test
    void leavesOneWholeVersionWhenChangesRace() {
        Database database = Databases.DYNALITE.connect();
        ListStore lists = new ListStore(database, CLOCK);
        String id = lists.create(owner, fresh(), "ebb", TIDES.subList(0, 1), false)
                .summary()
                .id();

        List<SavedList> seen = Crowd.each(List.of("owl", "fox", "yak", "emu"), word -> {
            lists.replace(owner, id, Optional.empty(), word, List.of(Entry.of(word, "")), false);
            return lists.get(owner, id);
        });

        assertThat(seen)
                .allMatch(list -> list.summary()
                        .name()
                        .equals(list.entries().get(0).term().display()));
        assertThat(itemsOfOwner(database)).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(Databases.class)
    void exportsAndDeletesAllOfOneKind(Databases server) {
        Database database = server.connect();
        ListStore lists = new ListStore(database, CLOCK);
        DocumentStore documents = new DocumentStore(database, CLOCK);
        lists.create(owner, fresh(), "Old", TIDES, false);
        lists.replace(
                owner,
                lists.create(owner, fresh(), "New", List.of(), false).summary().id(),
                Optional.empty(),
                "New",
                TIDES,
                false);
        documents.create(owner, fresh(), "Notes", Optional.of("Geography"), "Text");

        assertThat(entriesIn(lists)).containsExactly(TIDES, TIDES);
        lists.deleteAll(owner);
        assertThat(documents.summaries(owner).stream()
                        .map(each -> documents.get(owner, each.id()).text()))
                .containsExactly("Text");
        documents.deleteAll(owner);
        assertThat(itemsOfOwner(database)).isZero();
    }

    @Test
    void showsNothingOfAnInterruptedWriteAndCanStillDeleteIt() {
        try (DatabaseProxy proxy = new DatabaseProxy(Databases.DYNALITE.endpoint(), call -> {})) {
            Database database = new Database(Tables.settingsFor(Project.TEMPLATE, proxy.endpoint()));
            ListStore lists = new ListStore(database, CLOCK);
            String id = lists.create(owner, fresh(), "Tides", TIDES, false)
                    .summary()
                    .id();
            proxy.spoil(call -> call.body().has("ConditionExpression") ? Fault.SERVER_ERROR : Fault.NONE);

            assertThatExceptionOfType(StoreUnavailableException.class)
                    .isThrownBy(() -> lists.create(owner, fresh(), "Lost", TIDES, false));
            assertThatExceptionOfType(StoreUnavailableException.class)
                    .isThrownBy(() -> lists.replace(owner, id, Optional.empty(), "Lost", List.of(), false));

            assertThat(entriesIn(lists)).containsExactly(TIDES);
            lists.deleteAll(owner);
            assertThat(itemsOfOwner(database)).isZero();
        }
    }

    /** The whole deletion runs before each of the save's calls in turn, and the whole save before each of its. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void listsNothingUnreadableWhenASaveRacesADeletion(boolean deletionInterrupts) {
        ListStore direct = new ListStore(Databases.DYNALITE.connect(), CLOCK);
        AtomicInteger countdown = new AtomicInteger();
        AtomicReference<Runnable> interruption = new AtomicReference<>();
        try (DatabaseProxy proxy = new DatabaseProxy(Databases.DYNALITE.endpoint(), call -> {
            if (countdown.decrementAndGet() == 0) {
                interruption.get().run();
            }
        })) {
            ListStore watched =
                    new ListStore(new Database(Tables.settingsFor(Project.TEMPLATE, proxy.endpoint())), CLOCK);
            for (int call = 1; countdown.get() <= 0; call++) {
                Creation creation = fresh();
                if (deletionInterrupts) {
                    interruption.set(() -> direct.deleteAll(owner));
                    countdown.set(call);
                    assertThat(Optional.ofNullable(
                                    catchThrowable(() -> watched.create(owner, creation, "Tides", TIDES, false)))
                                    .stream())
                            .allMatch(Refusal.class::isInstance);
                } else {
                    direct.create(owner, creation, "Tides", TIDES, false);
                    Runnable lateManifest = takeManifest(creation.id());
                    interruption.set(() -> {
                        lateManifest.run();
                        // What the save does once its manifest is written.
                        Throwable unused = catchThrowable(() -> direct.getOrClear(owner, creation.id()));
                    });
                    countdown.set(call);
                    watched.deleteAll(owner);
                }
                assertThat(entriesIn(direct)).as("at call %d", call).allMatch(TIDES::equals);
            }
        }
    }

    /** Deletes a list's manifest, and gives what puts it back. */
    private Runnable takeManifest(String id) {
        DynamoDbClient client = Databases.DYNALITE.connect().client();
        Map<String, AttributeValue> item = client.deleteItem(delete -> delete.tableName("LibraryTable")
                        .key(Map.of(
                                "pk", AttributeValue.fromS(owner.value()), "sk", AttributeValue.fromS("list#" + id)))
                        .returnValues(ReturnValue.ALL_OLD))
                .attributes();
        return () -> client.putItem(put -> put.tableName("LibraryTable").item(item));
    }

    @Test
    void treatsAListWhoseEntriesAreGoneAsDeleted() {
        Database database = Databases.DYNALITE.connect();
        ListStore lists = new ListStore(database, CLOCK);
        String opened =
                lists.create(owner, fresh(), "Opened", TIDES, false).summary().id();
        String deleted =
                lists.create(owner, fresh(), "Deleted", TIDES, false).summary().id();
        List<Runnable> lateManifests = List.of(takeManifest(opened), takeManifest(deleted));
        lists.deleteAll(owner);
        lateManifests.forEach(Runnable::run);

        assertThat(lists.find(owner, opened)).as("what an export reads").isEmpty();
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> lists.getOrClear(owner, opened))
                .extracting(Refusal::code)
                .isEqualTo(ErrorCode.LIST_NOT_FOUND);
        lists.delete(owner, deleted);

        assertThat(itemsOfOwner(database)).isZero();
    }

    @Test
    void refusesOneDocumentTooManyButNotARepeat() {
        DocumentStore documents = new DocumentStore(Databases.DYNALITE.connect(), CLOCK);
        Creation keyed = new Creation(Entropy.id(), 7, true);
        documents.create(owner, keyed, "First", Optional.empty(), "Text");
        for (int count = 1; count < Limits.DOCUMENTS_PER_PLAYER; count++) {
            documents.create(owner, fresh(), "More", Optional.empty(), "Text");
        }

        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> documents.create(owner, fresh(), "Last", Optional.empty(), "Text"))
                .extracting(Refusal::code)
                .isEqualTo(ErrorCode.TOO_MANY_DOCUMENTS);
        assertThat(documents
                        .create(owner, keyed, "First", Optional.empty(), "Text")
                        .id())
                .isEqualTo(keyed.id());
    }

    @Test
    void opensFormatOne() {
        Items.load("library-1.json");
        Database database = Databases.DYNALITE.connect();
        PlayerId teacher = new PlayerId("library-fixture");
        ListStore lists = new ListStore(database, CLOCK);
        DocumentStore documents = new DocumentStore(database, CLOCK);

        SavedList list = lists.get(teacher, lists.summaries(teacher).get(0).id());
        assertThat(list.summary().name()).isEqualTo("Tides");
        assertThat(list.entries()).isEqualTo(TIDES);
        assertThat(list.summary().revision()).isEqualTo(1);
        assertThat(documents
                        .get(
                                teacher,
                                documents.inCourse(teacher, "Geography").get(0).id())
                        .text())
                .isEqualTo("# Tides\n\nThe **ebb** is the sea going out.");
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> lists.get(owner, list.summary().id()))
                .extracting(Refusal::code)
                .isEqualTo(ErrorCode.NOT_YOURS);
    }
}
