package dev.wordyard.tests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.wrdler.Wordlist;
import dev.wordyard.games.GameKind;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.tests.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.wordyard");
    private static final String ENGINE = "dev.wordyard.engine..";
    private static final String LAMBDA = "dev.wordyard.lambda..";

    /** Each library, with the others that it may import. All may import the engine. */
    private static final Map<String, List<String>> LIBRARIES = Map.of(
            "core", List.of(),
            "dynamo", List.of("core"),
            "content", List.of("core", "dynamo"),
            "games", List.of("core", "dynamo", "content"),
            "terms", List.of("core", "dynamo", "content", "games"),
            "study", List.of("core", "dynamo", "content", "games", "terms"),
            "clues", List.of("core"),
            "lambda", List.of("core", "dynamo"));

    @Test
    void theEngineNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ENGINE, "java..", "org.jspecify..", "")
                .check(CODE);
    }

    @Test
    void theEngineHasNoClockFilesNetworkOrGlobalRandomness() {
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.time..", "java.nio.file..", "java.net..", "java.security..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\..*(Random|UUID).*")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CODE);
    }

    @Test
    void nothingDrawsOnRandomnessThatASnapshotWouldRepeat() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.(Splittable|concurrent\\.ThreadLocal)?Random")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Collections.class, "shuffle", List.class)
                .check(CODE);
    }

    @Test
    void librariesImportOneWayAndNoFunction() throws IOException {
        try (Stream<Path> folders = Files.list(Project.ROOT.resolve("libs"))) {
            assertThat(folders.filter(folder -> Files.exists(folder.resolve("pom.xml")))
                            .map(folder -> folder.getFileName().toString()))
                    .containsExactlyInAnyOrderElementsOf(LIBRARIES.keySet());
        }
        LIBRARIES.forEach((library, allowed) -> noClasses()
                .that()
                .resideInAPackage("dev.wordyard." + library + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "dev\\.wordyard\\.(?!(engine|" + library + "|" + String.join("|", allowed) + ")\\.).*")
                .check(CODE));
    }

    @Test
    void onlyTheLambdaLibraryKnowsApiGatewaysEvents() {
        noClasses()
                .that()
                .resideOutsideOfPackages(LAMBDA, "dev.wordyard.local..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.amazonaws.services.lambda..")
                .check(CODE);
    }

    @Test
    void noStoreKnowsHttp() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Store")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(LAMBDA)
                .check(CODE);
    }

    @Test
    void everyModuleUnderFunctionsIsDeployed() throws IOException {
        try (Stream<Path> folders = Files.list(Project.ROOT.resolve("functions"))) {
            assertThat(folders.filter(folder -> Files.exists(folder.resolve("pom.xml"))))
                    .hasSameSizeAs(Project.TEMPLATE.functions());
        }
    }

    @Test
    void noCodeAsksWhichLanguageItHas() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Language.class, Wordlist.class)
                // The English grammar and its word data name their own language.
                .and()
                .haveNameNotMatching(".*\\.(\\w*Grammars?|Frequencies|Lexicon)")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "names a language",
                        access -> access.getTargetOwner().isEquivalentTo(Language.class)
                                && !access.getName().equals("DEFAULT")))
                .check(CODE);
    }

    @Test
    void noGameImportsAnotherGame() {
        keepApart(packagesOf(Game.class));
        keepApart(packagesOf(GameKind.class));
    }

    @Test
    void noFunctionImportsAnotherFunction() {
        keepApart(packagesOf(ApiFunction.class));
    }

    @Test
    void noPackagesImportEachOther() {
        slices().matching("dev.wordyard.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noRequestScansATableOrUsesATransaction() {
        assertThat(CODE.stream().flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .filteredOn(call -> call.getTargetOwner().getPackageName().startsWith("software.amazon"))
                .isNotEmpty()
                .noneMatch(call -> call.getName().matches("scan(Paginator)?|transact.*"));
    }

    private static List<String> packagesOf(Class<?> contract) {
        return CODE.stream()
                .filter(type -> type.isAssignableTo(contract) && !type.isEquivalentTo(contract))
                .map(JavaClass::getPackageName)
                .distinct()
                .map(name -> name + "..")
                .toList();
    }

    private static void keepApart(List<String> packages) {
        assertThat(packages).hasSizeGreaterThan(1);
        for (String own : packages) {
            String[] others =
                    packages.stream().filter(other -> !other.equals(own)).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(own)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(others)
                    .check(CODE);
        }
    }
}
