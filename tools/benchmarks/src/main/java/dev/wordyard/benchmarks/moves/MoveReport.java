package dev.wordyard.benchmarks.moves;

import dev.wordyard.core.json.Fields;
import dev.wordyard.guess.GuessHandler;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Events;
import dev.wordyard.local.Dynalite;
import dev.wordyard.local.Gateway;
import dev.wordyard.local.Tables;
import dev.wordyard.local.Template;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a move takes and costs, beside the bare SDK. Arguments: the project's folder, a scratch folder, and the class
 * path of the unpacked guess function. With a fourth, {@code cost}, it works out the cost alone.
 */
public final class MoveReport {
    private static final int EARLY_MOVES = 600;
    private static final int WARM_UP_MOVES = 6000;
    private static final int TIMED_MOVES = 4000;
    private static final int FRESH_JVMS = 7;
    /** Lambda gives a whole core at this much memory, and a share of one below it. */
    private static final double MEGABYTES_PER_CORE = 1769;
    /** Assumed, not measured: DynamoDB's own time for a read and a write. */
    private static final double DYNAMODB_MILLIS = 12;

    private final Template template;
    private final Map<String, String> variables;
    private final String classPath;
    private final List<ApiFunction> functions;
    private final String gameId;

    private MoveReport(Template template, Dynalite database, String classPath) {
        Tables.createMissing(template, database.endpoint());
        this.template = template;
        this.classPath = classPath;
        this.variables = new HashMap<>(template.functions().get(0).variables());
        this.variables.putAll(Tables.variablesFor(database.endpoint()));
        this.functions = new Gateway(template, variables, Clock.systemUTC(), line -> {}).functions();
        String game = function("NewGameHandler")
                .handleRequest(Events.of("POST", "/api/game/new", Map.of(), new byte[0], "127.0.0.1"), null)
                .getBody();
        this.gameId = Fields.parse(game).get("id").text();
    }

    public static void main(String[] arguments) throws IOException {
        Path project = Path.of(arguments[0]);
        try (Dynalite database = Dynalite.start(project, Path.of(arguments[1], "data"))) {
            MoveReport report = new MoveReport(Template.of(project), database, arguments[2]);
            report.cost(report.earlyCpuMillis());
            if (List.of(arguments).contains("cost")) {
                return;
            }
            report.fresh(report.warm(new BareClient(database.endpoint())));
        }
        for (String module : List.of("categories", "guess", "hangman-turn")) {
            long bytes = Files.size(project.resolve("functions/" + module + "/target/" + module + ".zip"));
            System.out.printf("%s.zip: %.1f MB%n", module, bytes / 1e6);
        }
    }

    private ApiFunction function(String className) {
        return functions.stream()
                .filter(each -> each.getClass().getSimpleName().equals(className))
                .findFirst()
                .orElseThrow();
    }

    /** A function's early moves are the ones that a quiet site pays for. */
    private double earlyCpuMillis() {
        ApiFunction handler = function(GuessHandler.class.getSimpleName());
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        List<Double> cpu = new ArrayList<>();
        for (int move = 0; move < EARLY_MOVES; move++) {
            long cpuBefore = threads.getCurrentThreadCpuTime();
            Guesser.guess(handler, gameId);
            cpu.add((threads.getCurrentThreadCpuTime() - cpuBefore) / 1e6);
        }
        return median(cpu);
    }

    /** Gives the baseline's milliseconds. */
    private double warm(BareClient bare) {
        ApiFunction handler = function(GuessHandler.class.getSimpleName());
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int move = 0; move < WARM_UP_MOVES + TIMED_MOVES; move++) {
            ours.add(Guesser.guess(handler, gameId));
            theirs.add(bare.readAndWrite(gameId));
        }
        double guess = median(ours.subList(WARM_UP_MOVES, ours.size()));
        double baseline = median(theirs.subList(WARM_UP_MOVES, theirs.size()));
        System.out.printf(
                "Warm guess: %.2f ms, bare read and write %.2f ms, ratio %.2f%n", guess, baseline, guess / baseline);
        return baseline;
    }

    private void fresh(double databaseMillis) throws IOException {
        List<Double> cold = new ArrayList<>();
        List<Double> bare = new ArrayList<>();
        List<Double> primed = new ArrayList<>();
        for (int run = 0; run < FRESH_JVMS; run++) {
            cold.add(launch(Guesser.class, "cold").wholeMillis());
            bare.add(launch(BareClient.class, "").wholeMillis());
            primed.add(launch(Guesser.class, "primed").callMillis());
        }
        System.out.printf(
                "Fresh JVM to first guess: %.0f ms, to one bare read %.0f ms, ratio %.2f%n",
                median(cold), median(bare), median(cold) / median(bare));
        System.out.printf(
                "First guess after priming: %.1f ms beyond the database's %.1f ms%n",
                median(primed) - databaseMillis, databaseMillis);
    }

    private record Launch(double wholeMillis, double callMillis) {}

    private Launch launch(Class<?> program, String mode) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(
                java, "-Xmx128m", "-XX:+UseSerialGC", "-cp", classPath, program.getName(), gameId, mode);
        command.redirectError(ProcessBuilder.Redirect.INHERIT).environment().putAll(variables);
        long began = System.nanoTime();
        Process process = command.start();
        String answer = process.inputReader(StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.startsWith("ms "))
                .findFirst()
                .orElseThrow();
        double whole = (System.nanoTime() - began) / 1e6;
        process.onExit().join();
        return new Launch(whole, Double.parseDouble(answer.substring("ms ".length())));
    }

    private void cost(double cpuMillis) {
        double megabytes = Double.parseDouble(
                template.properties("GuessFunction").at("MemorySize").text());
        double billedMillis = Math.ceil(DYNAMODB_MILLIS + cpuMillis * Math.max(1, MEGABYTES_PER_CORE / megabytes));

        System.out.printf(
                "A million moves: $%.2f, at %.2f ms of CPU and %.0f billed ms each in %.0f MB%n",
                Prices.ofAMillion(billedMillis / 1000, megabytes, 1, 1), cpuMillis, billedMillis, megabytes);
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
