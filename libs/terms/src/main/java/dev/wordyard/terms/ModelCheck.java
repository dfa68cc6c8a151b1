package dev.wordyard.terms;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks the configured model once about a sample text, as a function would, and says what is wrong. */
public final class ModelCheck {
    private static final int TERMS = 5;
    private static final int LONGEST_QUOTATION = 600;
    private static final String SAMPLE = """
            A tributary is a smaller stream that flows into a larger one. The land that sends its rain to one river \
            is called its drainage basin. A delta is a fan of mud that builds up at the mouth. A meander is a wide \
            loop in the course of a river. An estuary is the place where fresh water meets the tide. Running water \
            wears its banks away by erosion, and drops the sediment on a floodplain.""";

    public record Verdict(boolean works, List<String> lines) {}

    private final Settings settings;

    public ModelCheck(Settings settings) {
        this.settings = settings;
    }

    /** The call counts towards no daily cap. */
    public Verdict run() {
        ModelCalls calls = new ModelCalls(settings, player -> {}, Clock.systemUTC());
        if (!calls.isConfigured()) {
            return new Verdict(false, List.of("No model is configured: MODEL_PROVIDER is none. See docs/terms.md."));
        }
        Prompt prompt = new Prompt(List.of(SAMPLE), new TermRequest(TERMS, Optional.empty()));
        long began = System.nanoTime();
        try {
            String answer = calls.ask(prompt, new PlayerId("operator"), Deadline.after(TermFinder.TIME_LIMIT));
            String terms = ModelAnswers.read(answer, prompt).stream()
                    .map(term -> term.entry().term().display())
                    .collect(Collectors.joining(", "));
            long millis = Duration.ofNanos(System.nanoTime() - began).toMillis();
            return verdict(true, "The model works. In " + millis + " ms it found: " + terms + ".");
        } catch (ModelFailure failure) {
            return verdict(
                    false, "The model failed: " + failure.getMessage() + ".", quotation(failure), advice(failure));
        }
    }

    private Verdict verdict(boolean works, String... lines) {
        // Ollama cuts a long request without saying so, and the sample is too short to show it.
        boolean ollama = settings.find("MODEL_URL").orElse("").contains(":11434");
        String note =
                ollama ? "Start Ollama with OLLAMA_CONTEXT_LENGTH=16384, or it will cut long documents short." : "";
        return new Verdict(
                works,
                Stream.concat(Stream.of(lines), Stream.of(note))
                        .filter(line -> !line.isEmpty())
                        .toList());
    }

    private static String quotation(ModelFailure failure) {
        String words = failure.servicesWords().replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return words.isEmpty() ? "" : "It said: " + words.substring(0, Math.min(words.length(), LONGEST_QUOTATION));
    }

    private String advice(ModelFailure failure) {
        return switch (failure.reason()) {
            case TIMEOUT ->
                "It has " + TermFinder.TIME_LIMIT.toSeconds() + " seconds. Choose a faster model, or less reasoning.";
            case BAD_ANSWER -> "Choose a more capable model, or less reasoning if its answer was cut off.";
            case DECLINED -> "A filter stopped a harmless text. Look at the service's safety settings.";
            default -> adviceOnStatus(failure);
        };
    }

    private String adviceOnStatus(ModelFailure failure) {
        boolean bedrock = settings.find("MODEL_PROVIDER").orElse("").equalsIgnoreCase("bedrock");
        return switch (failure.status()) {
            case 0 ->
                failure.isPassing() ? "Check the address or region, the credentials, and that the service is up." : "";
            case 400 ->
                bedrock
                        ? "Check MODEL_ID. Many models are called only by an inference profile, whose id starts with us. or eu."
                        : "Check MODEL_ID and the key, and that the model takes a JSON schema and MODEL_REASONING_EFFORT.";
            case 401, 403 ->
                bedrock
                        ? "A model that is not Amazon's needs a first call by an administrator, who may have to fill in its"
                                + " maker's form in the Bedrock console."
                        : "Check the key, and that it may use this model.";
            case 404 -> "Check MODEL_ID and the address or region. The model may have been retired.";
            case 429 -> "The account is over its quota, or has none for this model.";
            default -> "The service is failing, or this is not its address. Try again later.";
        };
    }
}
