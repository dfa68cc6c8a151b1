package dev.wordyard.puzzles;

import dev.wordyard.content.PictureIds;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.MergedView;
import dev.wordyard.core.json.TermReader;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Shortlist;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import dev.wordyard.lambda.Response;
import dev.wordyard.puzzles.print.Booklet;
import dev.wordyard.puzzles.print.PictureSource;
import dev.wordyard.puzzles.print.PrintOptions;
import dev.wordyard.puzzles.print.Sheet;
import dev.wordyard.puzzles.print.Svg;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        return rules.language().isPresent()
                ? rules.rightToLeft()
                : 2
                                * words.stream()
                                        .map(Word::text)
                                        .filter(Typeface::isRightToLeft)
                                        .count()
                        > words.size();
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
        GivenClue clue = clues.get(word);
        return clue == null ? "" : clue.text();
    }

    Optional<Integer> gridSize() {
        return gridSize;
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

    /** The fields that a placed word has in either reply. */
    record WordView(String word, String display, Optional<Object> clue) implements JsonRecord {}

    WordView describe(Word word) {
        return new WordView(
                word.text(),
                word.display(),
                Optional.ofNullable(clues.get(word)).map(GivenClue::asSent));
    }

    /** The fields that both replies end with. */
    record ResultView(int size, long seed, boolean rightToLeft, List<UnplacedView> unplaced, List<MergedView> merged)
            implements JsonRecord {}

    record UnplacedView(String word, Unplaced.Reason reason) implements JsonRecord {}

    ResultView describe(Generated<?> result, int size) {
        return new ResultView(
                size,
                seed,
                print.rightToLeft(),
                result.unplaced().stream()
                        .map(each -> new UnplacedView(each.word().display(), each.reason()))
                        .toList(),
                MergedView.in(words));
    }

    /** With fewer layouts than copies, the layouts come round again, and a header says how many there are. */
    Response pdf(List<? extends Sheet> layouts) {
        List<Sheet> sheets = IntStream.range(0, copies)
                .<Sheet>mapToObj(copy -> layouts.get(copy % layouts.size()))
                .toList();
        return pdf(Booklet.print(sheets, print), sheets.get(0).title(), layouts.size());
    }

    static Response pdf(byte[] file, String title, int layouts) {
        return Response.file(file, "application/pdf", title + ".pdf")
                .withHeaders(Map.of("Puzzle-Layouts", String.valueOf(layouts)));
    }

    Response svg(Sheet sheet) {
        return Response.file(Svg.of(sheet, solved), Svg.MEDIA_TYPE, sheet.title() + ".svg");
    }

    boolean anyWordFits() {
        return !Shortlist.of(words, gridSize.orElse(Limits.GRID_SIZE)).usable().isEmpty();
    }

    /** A preview's route has an allowance of its own, which files must not use up. */
    static void requireJson(Fields body) {
        body.find("format").ifPresent(format -> format.choice(List.of("json")));
    }

    /** A reply in JSON can explain an empty grid, but a file cannot. */
    static void requireAnyPlaced(List<?> placed) {
        if (placed.isEmpty()) {
            throw new Refusal(ErrorCode.NO_WORD_FITS, "Every word is too long for a grid of that size.");
        }
    }
}
