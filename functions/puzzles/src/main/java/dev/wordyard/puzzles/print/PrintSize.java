package dev.wordyard.puzzles.print;

import dev.wordyard.content.PictureIds;
import dev.wordyard.content.PictureStore;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.grid.Shortlist;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import dev.wordyard.puzzles.print.text.Typeface;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reckons from a request how large its PDF would be, so that one too large to send is refused before any search. The
 * rates were fitted to lists of random letters, which compress worst, so most files are far smaller.
 */
public final class PrintSize {
    /** Lambda's reply holds 6 MiB with its headers, and base64 takes four bytes for three. */
    private static final int MOST_BYTES = 4_700_000;

    // Bytes of the file.
    private static final int FONTS = 60_000;
    private static final int GLYPH_OUTLINE = 230;
    private static final int STAMP = 250;
    private static final int DRAWING = 1500;
    private static final int PAGE = 400;
    private static final int GRID = 750;
    private static final int LIST_ITEM = 28;
    private static final double LETTER = 1;
    /** Chinese, Japanese and Korean have more letters to tell apart, and Arabic and Hebrew ones are placed one by one. */
    private static final double COSTLY_LETTER = 2.5;
    /** In a cell, a letter also needs its place. */
    private static final double CELL = 1;

    // The room that a list takes, in square type sizes.
    private static final double LETTER_AREA = 0.72;
    private static final double WIDE_LETTER_AREA = 1.3;
    private static final double ITEM_AREA = 15;

    private static final int CELLS_PER_LETTER = 3;
    private static final int FIRST_WIDE = 0x2E80;

    private final BitSet wideCharacters = new BitSet();
    private final Set<String> pictures = new HashSet<>();
    private double bytes = FONTS;

    /** Counts so many copies of a puzzle, whose entries have only the clues that will be printed. */
    public void add(List<Entry> entries, Optional<Integer> gridSize, int copies, PrintOptions options) {
        int grids = options.keys() ? 2 : 1;
        int wordLists = grids - 1 + (options.wordBank() ? 1 : 0);
        double eachCopy = bytesOf(options.title() + options.instructions());
        double area = 0;
        for (Entry entry : entries) {
            String question = entry.definition().isEmpty() ? entry.term().display() : entry.definition();
            eachCopy +=
                    LIST_ITEM + wordLists * (LIST_ITEM + bytesOf(entry.term().display()));
            if (copies > 1 && question.length() >= Paragraph.SHORTEST_STAMP) {
                bytes += STAMP + bytesOf(question);
            } else {
                eachCopy += bytesOf(question);
            }
            if (entry.term().picture().isPresent()) {
                String id = entry.term().picture().orElseThrow();
                bytes += !pictures.add(id) ? 0 : PictureIds.isOwn(id) ? PictureStore.MOST_BYTES : DRAWING;
                eachCopy += LIST_ITEM;
                area += 2 * PictureClue.SIDE * PictureClue.SIDE;
            }
            area += ITEM_AREA
                    + question.codePoints()
                            .mapToDouble(point -> isWide(point) ? WIDE_LETTER_AREA : LETTER_AREA)
                            .sum();
        }
        eachCopy += grids * gridBytes(entries, gridSize) + PAGE * area / SheetLayout.capacityOfPage(options);
        bytes += copies * eachCopy;
    }

    private double gridBytes(List<Entry> entries, Optional<Integer> gridSize) {
        List<Word> words = entries.stream().map(Entry::term).toList();
        int side =
                gridSize.orElseGet(() -> Shortlist.of(words, Limits.GRID_SIZE).sizeGiving(CELLS_PER_LETTER));
        String letters = words.stream().map(Word::text).collect(Collectors.joining());
        return GRID
                + side
                        * side
                        * (CELL
                                + bytesOf(letters)
                                        / words.stream().mapToInt(Word::length).sum());
    }

    /** Notes the text's glyphs as well. */
    private double bytesOf(String text) {
        text.codePoints().filter(PrintSize::isWide).forEach(wideCharacters::set);
        boolean rightToLeft = Typeface.isRightToLeft(text);
        return text.codePoints()
                .mapToDouble(point -> rightToLeft || isWide(point) ? COSTLY_LETTER : LETTER)
                .sum();
    }

    private static boolean isWide(int point) {
        return point >= FIRST_WIDE && Character.isLetter(point);
    }

    public void requireSendable() {
        requireSendable(bytes + (double) GLYPH_OUTLINE * wideCharacters.cardinality());
    }

    /** Also the last check of a finished file, since Lambda would answer a larger one with a bare 500. */
    static void requireSendable(double bytes) {
        if (bytes > MOST_BYTES) {
            throw new Refusal(
                    ErrorCode.PRINT_TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "That PDF would take about %.1f MB, and one may take %.1f MB. Ask for fewer copies, puzzles or words.",
                            Math.ceil(bytes / 1e5) / 10,
                            MOST_BYTES / 1e6));
        }
    }
}
