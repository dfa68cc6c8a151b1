package dev.wordyard.puzzles;

import dev.wordyard.content.PictureIds;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.TermReader;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Shortlist;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import dev.wordyard.puzzles.print.PictureSource;
import dev.wordyard.puzzles.print.PrintOptions;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a request for either kind of puzzle holds. All of it is checked before any search begins. */
final class PuzzleRequest {
    private static final int SMALLEST_GRID = 2;
    private static final int LONGEST_TERM = 400;

    private final Map<Word, GivenClue> clues = new HashMap<>();
    private final TermReader reader;
    private final List<Word> words;
    private final Optional<Integer> gridSize;
    private final long seed;
    private final int copies;
    private final boolean fillsGaps;
    private final boolean solved;
    private final PrintOptions print;

    PuzzleRequest(Fields body, PictureSource pictures) {
        reader = TermReader.in(body, "wordLanguage");
        words = body.get("words").list(Limits.ENTRIES_PER_LIST, this::readEntry);
        gridSize = body.find("gridSize").map(field -> field.integer(SMALLEST_GRID, Limits.GRID_SIZE));
        seed = body.find("seed").map(Field::longInteger).orElseGet(PuzzleRequest::anySeed);
        fillsGaps = body.flag("fillGaps", false);
        copies = body.find("copies")
                .map(field -> field.integer(1, Limits.COPIES_PER_PRINT))
                .orElse(1);
        solved = body.flag("solved", false);
        print = PrintOptions.read(body, wordLanguage(), isRightToLeft(), this::sample, pictures);
        if (Shortlist.of(words, Limits.GRID_SIZE).usable().isEmpty()) {
            throw new Refusal(ErrorCode.NO_USABLE_WORDS, "words must hold a word of at least two letters.");
        }
    }

    /** Small enough for JavaScript to send back unharmed. */
    static long anySeed() {
        return Entropy.random().nextInt(Integer.MAX_VALUE);
    }

    /** Notes the clue as well. Of a repeated word, the first clue with any text counts. */
    private Word readEntry(Field entry) {
        if (entry.isText()) {
            return readWord(entry, Optional.empty());
        }
        Fields fields = entry.object();
        String name = Stream.of("word", "term", "answer")
                .filter(fields::has)
                .findFirst()
                .orElse("word");
        Word word = readWord(
                fields.get(name), name.equals("term") ? fields.findLine("answer", LONGEST_TERM) : Optional.empty());
        Optional<GivenClue> given = fields.find("clue").map(GivenClue::read);
        given.ifPresent(
                clue -> clues.merge(word, clue, (first, later) -> first.text().isEmpty() ? later : first));
        return word.withPicture(PictureIds.in(fields).or(() -> given.flatMap(GivenClue::picture)));
    }

    private Word readWord(Field field, Optional<String> answer) {
        String text = field.text();
        if (text.length() <= LONGEST_TERM) {
            Word word = reader.word(text, answer);
            if (word.length() <= Limits.LETTERS_PER_TERM) {
                return word;
            }
        }
        throw field.mustBe("at most " + Limits.LETTERS_PER_TERM + " letters long");
    }

    private Locale wordLanguage() {
        return SpellingRules.of(words)
                .language()
                .map(each -> Locale.forLanguageTag(each.tag()))
                .orElse(Locale.ROOT);
    }

    /** As the words' language says, or without one as most of the words are written. */
    private boolean isRightToLeft() {
        SpellingRules rules = SpellingRules.of(words);
        long fromRight =
                words.stream().map(Word::text).filter(Typeface::isRightToLeft).count();
        return rules.language().isPresent() ? rules.rightToLeft() : 2 * fromRight > words.size();
    }

    /** Text from which to guess the language of a sheet. */
    String sample() {
        return entries().stream()
                .map(entry -> entry.term().display() + " " + entry.definition())
                .collect(Collectors.joining(" "));
    }

    List<Word> words() {
        return words;
    }

    List<Entry> entries() {
        return words.stream().map(word -> new Entry(word, clueText(word))).toList();
    }

    String clueText(Word word) {
        return clueOf(word).map(GivenClue::text).orElse("");
    }

    Optional<GivenClue> clueOf(Word word) {
        return Optional.ofNullable(clues.get(word));
    }

    Optional<Integer> gridSize() {
        return gridSize;
    }

    long seed() {
        return seed;
    }

    SeededRandom random() {
        return SeededRandom.of(seed);
    }

    boolean fillsGaps() {
        return fillsGaps;
    }

    int copies() {
        return copies;
    }

    PrintOptions print() {
        return print;
    }

    boolean solved() {
        return solved;
    }

    boolean anyWordFits() {
        return !Shortlist.of(words, gridSize.orElse(Limits.GRID_SIZE)).usable().isEmpty();
    }

    /** A preview's route has an allowance of its own, which files must not use up. */
    static void requireJson(Fields body) {
        body.find("format").ifPresent(format -> format.choice(List.of("json")));
    }
}
