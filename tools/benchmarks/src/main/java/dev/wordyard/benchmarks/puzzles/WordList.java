package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A list to measure on, and the sizes at which it is measured. */
record WordList(List<Entry> entries) {
    static final int ROOMY_CROSSWORD = 25;

    private static final double TIGHT_CROSSWORD_CELLS_PER_LETTER = 1.7;
    private static final List<Integer> CLASSROOM_LENGTHS = List.of(10, 15, 15, 20, 20, 30, 35);

    /** The JSON files of a folder or, when none is named, the built-in categories cut to classroom lengths. */
    static List<WordList> in(String folder) throws IOException {
        List<WordList> lists = new ArrayList<>();
        if (folder.isEmpty()) {
            for (Category category : BuiltInCategories.all()) {
                int length = CLASSROOM_LENGTHS.get(lists.size() % CLASSROOM_LENGTHS.size());
                List<Entry> shuffled = SeededRandom.of(category.id()).shuffled(category.entries());
                lists.add(new WordList(shuffled.stream().limit(length).toList()));
            }
            return lists;
        }
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".json"))
                    .sorted()
                    .toList()) {
                lists.add(new WordList(Fields.parse(Files.readString(file))
                        .get("words")
                        .list(each -> Entry.of(each.object().get("word").text(), ""))));
            }
        }
        return lists;
    }

    List<Word> words() {
        return entries.stream().map(Entry::term).toList();
    }

    List<String> spellings() {
        return words().stream().map(Word::key).toList();
    }

    /** About as many cells as the list has letters. */
    int tightWordSearch() {
        return Math.max(longest(), (int) Math.ceil(Math.sqrt(letters())));
    }

    int tightCrossword() {
        return Math.max(longest() + 1, (int) Math.ceil(Math.sqrt(TIGHT_CROSSWORD_CELLS_PER_LETTER * letters())));
    }

    private int letters() {
        return words().stream().mapToInt(Word::length).sum();
    }

    private int longest() {
        return words().stream().mapToInt(Word::length).max().orElseThrow();
    }
}
