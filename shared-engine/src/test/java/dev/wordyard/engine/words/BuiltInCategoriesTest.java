package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BuiltInCategoriesTest {
    private static final int ROOT_LETTERS = 5;

    static Stream<Named<Category>> categories() {
        return BuiltInCategories.all().stream().map(each -> Named.of(each.name(), each));
    }

    @Test
    void everyLanguageHasEnoughCategories() {
        assertThat(BuiltInCategories.in(Language.ENGLISH)).hasSizeGreaterThanOrEqualTo(40);
        assertThat(BuiltInCategories.in(Language.RUSSIAN)).hasSizeGreaterThanOrEqualTo(20);
        assertThat(BuiltInCategories.in(Language.SPANISH)).hasSizeGreaterThanOrEqualTo(14);
    }

    @Test
    void idsAreStableAndUnique() {
        assertThat(Stream.of(1, 2, 3).flatMap(id -> BuiltInCategories.withId(id).stream()))
                .extracting(Category::name)
                .containsExactly("animals", "colors", "food");
        assertThat(BuiltInCategories.all()).extracting(Category::id).doesNotHaveDuplicates();
        assertThat(BuiltInCategories.all()).extracting(Category::name).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("categories")
    void hasEnoughWordsForTheSmallestBoard(Category category) {
        assertThat(words(category)).hasSizeGreaterThanOrEqualTo(32).doesNotHaveDuplicates();
        assertThat(words(category)).filteredOn(word -> word.length() <= 8).hasSizeGreaterThanOrEqualTo(20);
    }

    @ParameterizedTest
    @MethodSource("categories")
    void everyWordIsOneWordOnItsLanguagesKeyboard(Category category) {
        assertThat(words(category)).allSatisfy(word -> {
            assertThat(word.symbols()).hasSize(word.length()).hasSizeBetween(3, 12);
            assertThat(word.letters()).allMatch(category.language()::has);
        });
    }

    /** Such a word would stand in a word search twice. */
    @ParameterizedTest
    @MethodSource("categories")
    void noWordHidesInAnotherInEitherDirection(Category category) {
        List<String> keys = words(category).stream().map(Word::key).toList();
        for (String key : keys) {
            String reversed = new StringBuilder(key).reverse().toString();
            assertThat(keys)
                    .filteredOn(other -> other.contains(key) || other.contains(reversed))
                    .containsExactly(key);
        }
    }

    @ParameterizedTest
    @MethodSource("categories")
    void everyClueIsShortAndKeepsItsWordSecret(Category category) {
        assertThat(category.entries()).extracting(Entry::definition).doesNotHaveDuplicates();
        assertThat(category.entries()).allSatisfy(entry -> {
            String key = entry.term().key();
            String root = key.substring(0, Math.min(key.length(), ROOT_LETTERS));
            assertThat(entry.definition()).hasSizeLessThanOrEqualTo(60);
            assertThat(entry.definition().split(" ", -1)).hasSizeGreaterThanOrEqualTo(3);
            assertThat(Word.of(entry.definition()).key()).doesNotContain(root);
        });
    }

    private static List<Word> words(Category category) {
        return category.entries().stream().map(Entry::term).toList();
    }
}
