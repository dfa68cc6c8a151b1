package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Settings;
import dev.wordyard.core.json.Json;
import dev.wordyard.dynamo.Counters;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.local.Tables;
import dev.wordyard.terms.FoundTerms.Fallback;
import dev.wordyard.terms.FoundTerms.Source;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.TestClock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A {@link TermFinder} on dynalite, with a stand-in for its model. */
abstract class ModelFixture {
    static final String KEY = "sk-secret-0123456789";
    static final String CHAPTER = """
            A tributary is a smaller stream that flows into a larger one. The land that sends its rain to one river
            is called its drainage basin. A delta is a fan of mud that builds up at the mouth. A meander is a wide loop
            in the course of a river. An estuary is the place where fresh water meets the tide.""";
    static final PlayerId PLAYER = new PlayerId("first");
    static final Map<String, String> DELTA = item("delta", "Flat land built of mud", "easy");
    static final Map<String, String> MEANDER = item("meander", "A bend in a stream", "medium");
    static final Map<String, String> ESTUARY = item("estuary", "The tidal mouth of a stream", "hard");
    static final Map<String, Object> GOOD = Map.of("terms", List.of(DELTA, MEANDER, ESTUARY));

    private static final AtomicInteger WEEKS = new AtomicInteger();

    final StandIn service = new StandIn();
    final Map<String, String> variables = new HashMap<>();
    final TestClock clock = new TestClock();
    final List<String> log = new CopyOnWriteArrayList<>();

    @BeforeEach
    void configure() {
        variables.putAll(Tables.variablesFor(Databases.DYNALITE.endpoint()));
        variables.putAll(Map.of(
                "COUNTERS_TABLE",
                "CountersTable",
                "MODEL_PROVIDER",
                "openai",
                "MODEL_ID",
                "small",
                "MODEL_URL",
                service.address() + "/v1/",
                "MODEL_API_KEY",
                KEY,
                "BEDROCK_ENDPOINT",
                service.address(),
                "SSM_ENDPOINT",
                service.address()));
        // The tables are shared, so each test counts its calls on days of its own.
        clock.advance(Duration.ofDays(7L * WEEKS.incrementAndGet()));
    }

    @AfterEach
    void theLogHoldsNeitherKeyNorDocument() {
        service.close();
        assertThat(String.join("\n", log)).doesNotContain(KEY, "tributary");
    }

    TermFinder finder(Duration timeLimit) {
        Settings settings = new Settings(variables);
        return new TermFinder(
                new ModelCalls(settings, new Counters(new Database(settings)), clock), log::add, timeLimit);
    }

    TermFinder finder() {
        return finder(Duration.ofSeconds(20));
    }

    FoundTerms find() {
        return find(finder());
    }

    static FoundTerms find(TermFinder finder) {
        return finder.keyTerms(List.of(CHAPTER), 3, PLAYER);
    }

    static FoundTerms builtInBecause(Fallback reason) {
        return new FoundTerms(TermExtractor.extract(List.of(CHAPTER), 3), Source.BUILTIN, Optional.of(reason));
    }

    static List<String> termsOf(FoundTerms found) {
        return found.terms().stream().map(term -> term.entry().term().display()).toList();
    }

    static Map<String, String> item(String term, String definition, String difficulty) {
        return Map.of("term", term, "definition", definition, "difficulty", difficulty);
    }

    static StandIn.Reply completion(String finish, String content) {
        return StandIn.json(
                200,
                Map.of("choices", List.of(Map.of("finish_reason", finish, "message", Map.of("content", content)))));
    }

    static StandIn.Reply completionOf(Object... items) {
        return completion("stop", Json.write(Map.of("terms", Stream.of(items).toList())));
    }

    static StandIn.Reply goodCompletion() {
        return completionOf(DELTA, MEANDER, ESTUARY);
    }
}
