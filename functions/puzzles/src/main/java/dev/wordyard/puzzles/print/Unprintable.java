package dev.wordyard.puzzles.print;

import dev.wordyard.content.PictureIds;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.puzzles.print.text.Fonts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * What a PDF could not show, to be named before it is made.
 *
 * @param symbols letters that would be refused, and other symbols that would print as a box
 * @param pictures the ids of those that are not there
 */
public record Unprintable(List<String> symbols, List<String> pictures) implements JsonRecord {
    private static final int MOST_NAMED = 20;

    public static Unprintable in(String text, List<String> pictureIds, PictureSource source) {
        try (PDDocument scratch = new PDDocument()) {
            Fonts fonts = new Fonts(
                    scratch,
                    Locale.ROOT,
                    Stream.empty(),
                    emoji -> Drawings.find(emoji).map(Drawings.Drawing::id));
            return new Unprintable(
                    fonts.regular().unprintableIn(text).stream()
                            .limit(MOST_NAMED)
                            .toList(),
                    pictureIds.stream()
                            .distinct()
                            .filter(id -> !PictureIds.isId(id) || !source.has(id))
                            .toList());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
