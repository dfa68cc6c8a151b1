package dev.wordyard.tests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.wordyard.engine.game.Game;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.games.GameKind;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.wordyard");
    private static final String ENGINE = "dev.wordyard.engine..";
    private static final String PLATFORM = "dev.wordyard.platform..";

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
    void thePlatformImportsNoFunction() {
        noClasses()
                .that()
                .resideInAPackage(PLATFORM)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.wordyard\\.(?!engine|platform).*")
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
