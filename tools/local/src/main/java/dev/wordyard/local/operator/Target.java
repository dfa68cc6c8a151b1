package dev.wordyard.local.operator;

import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Database;
import dev.wordyard.local.Dynalite;
import dev.wordyard.local.StartupException;
import dev.wordyard.local.Tables;
import dev.wordyard.local.Template;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;

/** Reaches a table of whichever copy of Wordyard the flags name. */
final class Target {
    private Target() {}

    /** @param table the stack's output that names it
     * @param variable the setting by which its store knows it */
    static void with(Path project, Arguments arguments, String table, String variable, Consumer<Database> work)
            throws IOException {
        if (arguments.flag("--stack").isPresent()) {
            work.accept(deployed(arguments, table, variable));
        } else if (arguments.flag("--dynamodb").isPresent()) {
            work.accept(local(project, arguments.flag("--dynamodb").get()));
        } else {
            withFolder(project, arguments.flag("--data").map(Path::of).orElse(project.resolve(".data")), work);
        }
    }

    private static void withFolder(Path project, Path data, Consumer<Database> work) throws IOException {
        Optional<Database> running = running(project, data.resolve("endpoint"));
        if (running.isPresent()) {
            work.accept(running.get());
            return;
        }
        try (Dynalite own = Dynalite.start(project, data.resolve("dynalite"))) {
            work.accept(local(project, own.endpoint().toString()));
        }
    }

    /** A running server notes its database's address in a file, which it leaves behind if it is killed. */
    private static Optional<Database> running(Path project, Path endpoint) throws IOException {
        try {
            return Files.exists(endpoint)
                    ? Optional.of(local(project, Files.readString(endpoint).strip()))
                    : Optional.empty();
        } catch (StartupException noAnswer) {
            return Optional.empty();
        }
    }

    private static Database local(Path project, String url) {
        if (!url.matches("https?://[\\w.:\\[\\]-]+/?")) {
            throw new StartupException("--dynamodb must be a URL such as http://127.0.0.1:8000, not " + url + ".");
        }
        Template template = Template.of(project);
        Tables.createMissing(template, URI.create(url));
        return new Database(Tables.settingsFor(template, URI.create(url)));
    }

    private static Database deployed(Arguments arguments, String outputKey, String variable) {
        String stack = arguments.flag("--stack").orElseThrow();
        Region region = arguments
                .flag("--region")
                .map(Region::of)
                .orElseGet(() -> new DefaultAwsRegionProviderChain().getRegion());
        try (CloudFormationClient stacks = CloudFormationClient.builder()
                .region(region)
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                .build()) {
            String table = stacks.describeStacks(named -> named.stackName(stack)).stacks().stream()
                    .flatMap(found -> found.outputs().stream())
                    .filter(output -> output.outputKey().equals(outputKey))
                    .findFirst()
                    .orElseThrow(() ->
                            new StartupException(stack + " is no Wordyard stack: it has no " + outputKey + " output."))
                    .outputValue();
            return new Database(new Settings(Map.of("AWS_REGION", region.id(), variable, table)));
        }
    }
}
