package dev.wordyard.local.operator;

import dev.wordyard.content.CategoryStore;
import dev.wordyard.content.CategoryStore.Heading;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.library.lists.Choices;
import dev.wordyard.library.lists.ListReader;
import dev.wordyard.library.lists.Note;
import dev.wordyard.library.lists.ParsedList;
import dev.wordyard.local.StartupException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.core.exception.SdkException;

/** scripts/categories. The first argument is the project's folder. */
public final class CategoriesCommand {
    private static final int MAX_NAME = 100;

    private CategoriesCommand() {}

    public static void main(String[] given) throws IOException {
        try {
            Arguments arguments = Arguments.parse(List.of(given).subList(1, given.length));
            Consumer<CategoryStore> work = workFor(arguments);
            Target.with(
                    Path.of(given[0]),
                    arguments,
                    "CategoriesTable",
                    "CATEGORIES_TABLE",
                    database -> work.accept(new CategoryStore(database)));
        } catch (StartupException | Refusal | SdkException explained) {
            System.err.println(explained.getMessage());
            System.exit(1);
        }
    }

    /** Whatever can be refused without the database is refused before it is reached. */
    private static Consumer<CategoryStore> workFor(Arguments arguments) {
        List<String> words = arguments.words();
        if (words.equals(List.of("list"))) {
            return store -> headings(store).forEach(heading -> System.out.println(describe(heading)));
        }
        if (words.size() == 2 && words.get(0).equals("add")) {
            Category category = read(Path.of(words.get(1)), arguments);
            return store -> add(store, category);
        }
        if (words.size() == 2 && words.get(0).equals("remove") && words.get(1).matches("\\d{1,9}")) {
            return store -> remove(store, Integer.parseInt(words.get(1)));
        }
        throw new StartupException("Say list, add FILE or remove ID. See --help.");
    }

    private static Category read(Path file, Arguments arguments) {
        String fileName = String.valueOf(file.getFileName());
        ParsedList list = ListReader.read(fileName, content(file), Choices.NONE).withinLimit();
        list.notes().forEach(note -> System.err.println(note.message()));
        if (list.notes().stream()
                .map(Note::kind)
                .anyMatch(List.of(Note.Kind.TERM_TOO_LONG, Note.Kind.DEFINITION_TOO_LONG)::contains)) {
            throw new StartupException("Nothing was added. Shorten those entries and try again.");
        }
        String name = Word.tidy(arguments
                .flag("--name")
                .orElse(fileName.replaceFirst("\\.\\w+$", "").replace('_', ' ')));
        if (name.isEmpty() || name.length() > MAX_NAME) {
            throw new StartupException("--name must have 1 to " + MAX_NAME + " characters.");
        }
        String terms = list.entries().stream().map(entry -> entry.term().text()).collect(Collectors.joining());
        Language language = arguments
                .flag("--language")
                .map(code ->
                        Language.ofCode(code).orElseThrow(() -> new StartupException("--language must be en or ru.")))
                .orElse(Language.guess(terms));
        return new Category(0, name, language, list.entries());
    }

    private static byte[] content(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            return bytes.readNBytes(Limits.FILE_BYTES + 1);
        } catch (IOException unreadable) {
            throw new StartupException("Cannot read " + file + ".", unreadable);
        }
    }

    private static void add(CategoryStore store, Category category) {
        headings(store)
                .filter(heading -> heading.language() == category.language()
                        && heading.name().equalsIgnoreCase(category.name()))
                .findFirst()
                .ifPresent(taken -> {
                    throw new StartupException("Category " + taken.id() + " is already called " + taken.name()
                            + ". Choose another --name.");
                });
        Category added = store.add(category.name(), category.language(), category.entries());
        System.out.println(describe(Heading.of(added)));
    }

    private static void remove(CategoryStore store, int id) {
        if (BuiltInCategories.withId(id).isPresent()) {
            throw new StartupException("Category " + id + " is built in and cannot be removed.");
        }
        if (!store.remove(id)) {
            throw new StartupException("There is no category " + id + ".");
        }
        System.out.println("Removed category " + id + ".");
    }

    private static Stream<Heading> headings(CategoryStore store) {
        return Stream.concat(BuiltInCategories.all().stream().map(Heading::of), store.headings().stream());
    }

    private static String describe(Heading heading) {
        String origin = heading.id() < CategoryStore.FIRST_ID ? " (built in)" : "";
        return "%4d  %s  %3d words  %s%s"
                .formatted(heading.id(), heading.language().code(), heading.wordCount(), heading.name(), origin);
    }
}
