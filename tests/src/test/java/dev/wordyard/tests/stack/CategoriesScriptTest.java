package dev.wordyard.tests.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.content.CategoryStore;
import dev.wordyard.local.operator.CategoriesCommand;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Programs.Ended;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;

/** Runs the class behind scripts/categories, so that the script's own build does not disturb the one under way. */
@Tag("slow")
class CategoriesScriptTest {
    private final Path folder = Project.scratch("categories");

    private static ProcessBuilder categories(String... arguments) {
        ProcessBuilder command = Programs.command(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                CategoriesCommand.class.getName(),
                Project.ROOT.toString());
        command.command().addAll(List.of(arguments));
        command.environment()
                .keySet()
                .removeIf(name -> name.startsWith("AWS_") && !name.equals("AWS_EC2_METADATA_DISABLED"));
        return command;
    }

    private String listFile(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content).toString();
    }

    @Test
    void addsToARunningCopyAndRemoves() throws IOException {
        Files.writeString(
                folder.resolve("endpoint"), Databases.DYNALITE.endpoint().toString());
        String file = listFile("tides.csv", "Term,Definition\nebb,The sea going out\nflood,The sea coming in");

        Ended added = Programs.run(categories("add", file, "--data", folder.toString()));

        assertThat(added.output()).contains("names the columns", "en    2 words  tides");
        String id = added.output().replaceFirst("(?s).*?(\\d{4})  en.*", "$1");
        assertThat(Stack.shared()
                        .api()
                        .post("/api/game/new", Map.of("category_id", Integer.valueOf(id)))
                        .findValuesAsText("display"))
                .containsExactlyInAnyOrder("ebb", "flood");
        assertThat(Programs.run(categories("remove", id, "--data", folder.toString()))
                        .status())
                .isZero();
        assertThat(Stack.shared().api().get("/api/categories").findValuesAsText("name"))
                .doesNotContain("tides");
    }

    @Test
    void keepsWhatItAddsToAStoppedCopy() throws IOException {
        Programs.run(categories("add", listFile("a.txt", "отлив, прилив"), "--name=Sea", "--data", folder.toString()));

        assertThat(Programs.run(categories("list", "--data", folder.toString())).output())
                .contains("animals (built in)", "1001  ru    2 words  Sea");
    }

    @Test
    void findsADeployedStacksTableByItsOutput() throws IOException {
        try (CloudFormationClient moto = CloudFormationClient.builder()
                .endpointOverride(Databases.MOTO.endpoint())
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
                .build()) {
            moto.createStack(
                    stack -> stack.stackName("school")
                            .templateBody(
                                    "{\"Resources\": {}, \"Outputs\": {\"CategoriesTable\": {\"Value\": \"CategoriesTable\"}}}"));
        }
        ProcessBuilder command = categories(
                "add", listFile("knots.txt", "bowline\nhitch"), "--stack", "school", "--region", "us-east-1");
        command.environment()
                .putAll(Map.of(
                        "AWS_ENDPOINT_URL",
                        Databases.MOTO.endpoint().toString(),
                        "AWS_ACCESS_KEY_ID",
                        "local",
                        "AWS_SECRET_ACCESS_KEY",
                        "local"));

        assertThat(Programs.run(command).output()).contains("2 words  knots");
        assertThat(new CategoryStore(Databases.MOTO.connect()).headings())
                .anyMatch(heading -> heading.name().equals("knots"));
    }

    @Test
    void explainsAMistakeInOneLine() {
        assertThat(Programs.run(categories("add", "nowhere.csv")))
                .isEqualTo(new Ended(1, "Cannot read nowhere.csv.\n"));
    }
}
