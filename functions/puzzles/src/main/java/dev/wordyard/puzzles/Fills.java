package dev.wordyard.puzzles;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.content.ClueBanks;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.fill.Fill;
import dev.wordyard.engine.fill.FillGrid;
import dev.wordyard.engine.fill.FillWords;
import dev.wordyard.engine.fill.GridFiller;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.Request;
import dev.wordyard.lambda.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers a request to fill a grid. */
final class Fills {
    /** Some ten seconds of one core, within the function's timeout. */
    private static final long EFFORT = 5_000_000_000L;

    private static final int LARGEST_SIDE = 25;
    private static final int MOST_WORDS = 400_000;
    private static final int LONGEST_WORD = 200;
    private static final int USUAL_SCORE = 50;
    private static final int HIGHEST_SCORE = 100;
    /** A word is wanted twice as much as one that scores so many points less. */
    private static final double POINTS_PER_DOUBLING = 5;

    private static final Pattern SCORED = Pattern.compile("([^;]*);\\s*(\\d{1,3})");

    private record View(Fill.Status status, Optional<List<String>> grid, long seed, long steps) implements JsonRecord {}

    private record Scored(String spelling, int score) {}

    @SuppressWarnings("ArrayRecordComponent") // It only carries two values.
    private record Dictionary(FillWords words, float[] weights) {}

    private Fills() {}

    static Response answer(Request http) {
        Fields body = http.body();
        FillGrid grid = readGrid(body.get("grid"));
        long seed = body.find("seed").map(Field::longInteger).orElseGet(PuzzleRequest::anySeed);
        Dictionary dictionary = body.find("words").map(Fills::readWords).orElseGet(() -> {
            ClueBanks banks = ShippedClues::find;
            ClueBank bank = banks.require(body.find("language")
                    .map(Field::language)
                    .orElseGet(() -> Language.ofScript(String.join("", grid.rows()))));
            return new Dictionary(bank.words(), bank.weights());
        });
        Fill fill = GridFiller.fill(grid, dictionary.words(), dictionary.weights(), EFFORT, SeededRandom.of(seed));
        return Response.json(new View(fill.status(), fill.grid().map(FillGrid::rows), seed, fill.steps()));
    }

    private static FillGrid readGrid(Field field) {
        List<String> rows = field.nonEmptyList("row", LARGEST_SIDE, Fills::readRow);
        if (rows.stream().map(row -> row.codePoints().count()).distinct().count() > 1) {
            throw field.mustBe("rows of one length");
        }
        FillGrid grid = new FillGrid(rows);
        grid.strandedCell().ifPresent(cell -> {
            throw field.mustBe(
                    "without an open cell that is in no word, as row " + cell.row() + ", column " + cell.col() + " is");
        });
        return grid;
    }

    private static String readRow(Field field) {
        String text = field.line(LARGEST_SIDE);
        StringBuilder row = new StringBuilder();
        text.codePoints().mapToObj(Character::toString).forEach(cell -> {
            boolean isLetter = cell.charAt(0) != FillGrid.BLOCK && cell.charAt(0) != FillGrid.OPEN;
            row.append(
                    !isLetter
                            ? cell
                            : Letter.parse(cell)
                                    .map(Letter::key)
                                    .orElseThrow(() ->
                                            field.mustBe("made of # for a block, . for an open cell, and letters")));
        });
        return row.toString();
    }

    /** Of a repeated word, the best score counts. */
    private static Dictionary readWords(Field field) {
        Map<String, Integer> scores = new LinkedHashMap<>();
        field.list(MOST_WORDS, Fills::readWord).stream()
                .filter(word ->
                        word.spelling().codePointCount(0, word.spelling().length()) <= LARGEST_SIDE)
                .forEach(word -> scores.merge(word.spelling(), word.score(), Math::max));
        List<String> spellings = List.copyOf(scores.keySet());
        if (FillWords.alphabetOf(spellings).length > FillWords.MOST_LETTERS) {
            throw field.mustBe("spelled with at most " + FillWords.MOST_LETTERS + " different letters");
        }
        float[] weights = new float[spellings.size()];
        int word = 0;
        for (int score : scores.values()) {
            weights[word++] = (float) StrictMath.pow(2, (score - USUAL_SCORE) / POINTS_PER_DOUBLING);
        }
        return new Dictionary(FillWords.of(spellings), weights);
    }

    private static Scored readWord(Field field) {
        String text = field.text();
        if (text.length() > LONGEST_WORD) {
            throw field.mustBe("at most " + LONGEST_WORD + " characters long");
        }
        if (text.indexOf(';') < 0) {
            return new Scored(spellingOf(text, field), USUAL_SCORE);
        }
        Matcher scored = SCORED.matcher(text);
        if (!scored.matches() || Integer.parseInt(scored.group(2)) > HIGHEST_SCORE) {
            throw field.mustBe("a word, or a word and a score from 0 to " + HIGHEST_SCORE + ", as in tiger;60");
        }
        return new Scored(spellingOf(scored.group(1), field), Integer.parseInt(scored.group(2)));
    }

    private static String spellingOf(String text, Field field) {
        // Nearly every word is plain, and reading each in full would take longer than most fills.
        if (text.chars().allMatch(letter -> letter < 0x80 && Character.isLetter(letter))) {
            return text.toUpperCase(Locale.ROOT);
        }
        Word word = Word.of(text);
        if (word.key().codePointCount(0, word.key().length()) != word.length()) {
            throw field.mustBe("spelled with one Unicode character for each cell");
        }
        return word.key();
    }
}
