package dev.wordyard.puzzles;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import dev.wordyard.puzzles.print.Book;
import dev.wordyard.puzzles.print.Label;
import dev.wordyard.puzzles.print.PictureSource;
import dev.wordyard.puzzles.print.PrintOptions;
import dev.wordyard.puzzles.print.Sheet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/** Answers a request for a book of puzzles. All of it is checked before any search begins. */
final class Books {
    private static final int MOST_PUZZLES = 100;
    private static final int MOST_WORDS = 5000;
    private static final int USUAL_DRAW = 15;
    /** A whole book may search as long as this many single puzzles. */
    private static final double PUZZLES_OF_EFFORT = 2.0;

    private static final int TRIES_AT_A_NEW_LAYOUT = 6;
    /** The fields that a book may give for all its puzzles. */
    private static final Set<String> SHARED = Set.of(
            "language",
            "wordLanguage",
            "keepArticles",
            "lowercase",
            "largePrint",
            "wordBank",
            "nameLine",
            "instructions",
            "gridSize",
            "allowDiagonal",
            "allowReverse",
            "showClues");

    private final Fields body;
    private final IntFunction<WordSource> findCategory;
    private final Map<Integer, WordSource> categories = new HashMap<>();
    private final PictureSource pictures;
    private final SeededRandom random;
    private int words;

    private Books(Fields body, IntFunction<WordSource> findCategory, PictureSource pictures) {
        this.pictures = pictures;
        this.body = body;
        this.findCategory = findCategory;
        this.random = body.find("seed")
                .map(field -> SeededRandom.of(field.longInteger()))
                .orElseGet(Entropy::random);
    }

    static Response answer(Request http, IntFunction<WordSource> findCategory, PictureSource pictures) {
        return new Books(http.body(), findCategory, pictures).pdf();
    }

    private Response pdf() {
        List<SheetMaker> makers = body.get("puzzles").nonEmptyList("puzzle", MOST_PUZZLES, this::readPuzzle);
        PrintOptions options =
                PrintOptions.read(body, Locale.ROOT, false, makers.get(0).request()::sample, pictures);
        SheetMaker.requireSendable(makers, 1);
        double share = Math.min(1, PUZZLES_OF_EFFORT / makers.size());
        Set<List<List<String>>> layouts = new HashSet<>();
        List<Sheet> sheets =
                makers.stream().map(maker -> unlike(layouts, maker, share)).toList();
        return PuzzleReply.pdf(Book.print(sheets, options), options.titleOr(Label.BOOK), layouts.size());
    }

    private SheetMaker readPuzzle(Field field) {
        Fields puzzle = field.object().orElse(name -> SHARED.contains(name) ? body.find(name) : Optional.empty());
        boolean crossword =
                puzzle.get("type").choice(List.of("word-search", "crossword")).equals("crossword");
        Map<String, Object> defaults =
                new HashMap<>(Map.of("nameLine", false, "seed", random.nextInt(Integer.MAX_VALUE)));
        if (puzzle.oneOf("words", "categoryId").equals("categoryId")) {
            WordSource category =
                    categories.computeIfAbsent(puzzle.get("categoryId").integer(), findCategory::apply);
            defaults.putAll(Map.of("title", category.name(), "words", draw(category, puzzle)));
        }
        Fields whole = puzzle.orElse(Fields.of(defaults)::find);
        SheetMaker maker = makerOf(field, whole, crossword);
        words += maker.request().words().size();
        if (words > MOST_WORDS) {
            throw new Refusal(
                    ErrorCode.PRINT_TOO_LARGE, "A book holds at most " + MOST_WORDS + " words. Split it in two.");
        }
        return maker;
    }

    /** A puzzle without a usable word is refused by its place in the book, or nobody could find it among a hundred. */
    private SheetMaker makerOf(Field puzzle, Fields whole, boolean crossword) {
        try {
            SheetMaker maker =
                    crossword ? new Crosswords(new PuzzleRequest(whole, pictures)) : new WordSearches(whole, pictures);
            if (maker.request().anyWordFits()) {
                return maker;
            }
        } catch (Refusal refusal) {
            if (refusal.code() != ErrorCode.NO_USABLE_WORDS) {
                throw refusal;
            }
        }
        throw puzzle.mustBe("a puzzle with a word of at least two letters that fits its grid");
    }

    private List<Map<String, String>> draw(WordSource category, Fields puzzle) {
        int count = puzzle.find("wordCount")
                .map(field -> field.integer(1, Limits.WORDS_PER_GAME))
                .orElse(USUAL_DRAW);
        return random.shuffled(category.entries()).stream()
                .limit(count)
                .map(entry -> Map.of("word", entry.term().display(), "clue", entry.definition()))
                .toList();
    }

    /** Each further try searches less, since a long search tends to the same best layout. */
    private static Sheet unlike(Set<List<List<String>>> earlier, SheetMaker maker, double share) {
        Sheet best = maker.sheet(share);
        if (earlier.add(best.letters())) {
            return best;
        }
        for (int attempt = 1; attempt <= TRIES_AT_A_NEW_LAYOUT; attempt++) {
            Sheet other = maker.sheet(share / Math.pow(8, attempt));
            if (other.leftOutCount() <= best.leftOutCount() && earlier.add(other.letters())) {
                return other;
            }
        }
        return best;
    }
}
