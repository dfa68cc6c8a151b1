package dev.wordyard.puzzles.print.text;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.puzzles.print.text.TextLine.Glyph;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.fop.complexscripts.util.CharMirror;

/** Turns text into glyphs: it orders them by Unicode's bidirectional rules, and takes each from the first font that has it. */
public final class Typeface {
    /** The height of a capital, as a share of the font size. */
    public static final float CAP_HEIGHT = 0.73f;

    private static final String MISSING_SYMBOL = "□";
    private static final String ARABIC = "[\\p{IsArabic}\\u0640&&\\p{L}]";
    private static final String HEBREW = "[\\p{IsHebrew}&&\\p{L}]";
    private static final String PICTOGRAPH =
            "[\\p{So}\\x{1F000}-\\x{1FAFF}][\\uFE0F\\x{1F3FB}-\\x{1F3FF}\\x{E0020}-\\x{E007F}]{0,8}+";
    /** A flag, or up to four pictographs that are joined into one. */
    private static final String EMOJI =
            "[\\x{1F1E6}-\\x{1F1FF}]{2}|" + PICTOGRAPH + "(?:\\u200D" + PICTOGRAPH + "){0,3}";

    private static final int FIRST_EMOJI_PLANE = 0x1F000;
    /** What is shaped as a whole: an Arabic word, or a letter with its marks. No real word is cut by the limit. */
    static final Pattern CLUSTER = Pattern.compile(
            "(?<arab>" + ARABIC + "[" + ARABIC + "\\p{M}]{0,63}\\p{M}*)|(?<hebr>" + HEBREW + "\\p{M}+|" + HEBREW
                    + ")|(?<emoji>" + EMOJI + ")|.\\p{M}*",
            Pattern.DOTALL);
    /** Unicode puts a vowel before a dagesh and a shin's dot, and fonts expect them the other way round. */
    private static final Pattern HEBREW_DOTS = Pattern.compile("([\\u05B0-\\u05BB]*)(\\u05BC?)([\\u05C1\\u05C2]?)");

    private static final List<String> SHAPED_SCRIPTS = List.of("arab", "hebr");

    private final Function<FontFile, EmbeddedFont> fonts;
    private final List<FontFile> order;
    private final boolean bold;
    private final Function<String, Optional<String>> emojiNames;
    private final Map<String, TextLine> clusters = new HashMap<>();
    private final Map<String, Integer> advances = new HashMap<>();

    Typeface(
            Function<FontFile, EmbeddedFont> fonts,
            List<FontFile> order,
            boolean bold,
            Function<String, Optional<String>> emojiNames) {
        this.emojiNames = emojiNames;
        this.fonts = fonts;
        this.order = order;
        this.bold = bold;
    }

    /** Whether the first letter that has a direction is written from the right. */
    public static boolean isRightToLeft(String text) {
        return needsOrdering(text) && !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    private static boolean needsOrdering(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    }

    /** An emoji becomes a picture, and another symbol that no font has a box. A letter that none has is a 422. */
    public TextLine line(String text) {
        return line(text, isRightToLeft(text));
    }

    /** A line of a paragraph that runs in the given direction. */
    public TextLine line(String text, boolean rightToLeft) {
        if (text.isEmpty() || (!rightToLeft && !needsOrdering(text))) {
            return run(text, false);
        }
        Bidi bidi = new Bidi(text, rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
        TextLine[] runs = new TextLine[bidi.getRunCount()];
        byte[] levels = new byte[runs.length];
        for (int run = 0; run < runs.length; run++) {
            levels[run] = (byte) bidi.getRunLevel(run);
            runs[run] = run(text.substring(bidi.getRunStart(run), bidi.getRunLimit(run)), levels[run] % 2 == 1);
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        return TextLine.join(List.of(runs));
    }

    TextLine run(String text, boolean rightToLeft) {
        List<TextLine> parts = new ArrayList<>();
        Matcher cluster = CLUSTER.matcher(rightToLeft ? CharMirror.mirror(text) : text);
        while (cluster.find()) {
            parts.add(glyphsOf(cluster));
        }
        if (rightToLeft) {
            Collections.reverse(parts);
        }
        return parts.size() == 1 ? parts.get(0) : TextLine.join(parts);
    }

    TextLine glyphsOf(Matcher cluster) {
        return clusters.computeIfAbsent(
                cluster.group(),
                text -> SHAPED_SCRIPTS.stream()
                        .filter(script -> cluster.group(script) != null)
                        .findFirst()
                        .map(script -> shaped(text, script))
                        .or(() -> asEmoji(cluster))
                        .orElseGet(() -> TextLine.join(
                                text.codePoints().mapToObj(this::unshaped).toList())));
    }

    /** A sign that the main font has, such as an arrow, stays text unless it is marked as an emoji. */
    private Optional<TextLine> asEmoji(Matcher cluster) {
        String text = cluster.group();
        int first = text.codePointAt(0);
        boolean meant = text.contains("\uFE0F")
                || (cluster.group("emoji") != null
                        && (first >= FIRST_EMOJI_PLANE
                                || !fonts.apply(FontFile.SANS).has(first)));
        return meant ? emojiNames.apply(text).map(TextLine::ofEmoji) : Optional.empty();
    }

    /** The letters that would be refused, and the symbols that would print as a box. */
    public List<String> unprintableIn(String text) {
        return CLUSTER.matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(cluster -> !canPrint(cluster))
                .toList();
    }

    private boolean canPrint(String cluster) {
        try {
            List<Glyph> box = unshaped(MISSING_SYMBOL.codePointAt(0)).glyphs();
            return cluster.equals(MISSING_SYMBOL)
                    || run(cluster, false).glyphs().stream().noneMatch(glyph -> lookAlike(glyph, box.get(0)));
        } catch (Refusal unprintable) {
            return false;
        }
    }

    private static boolean lookAlike(Glyph one, Glyph other) {
        return one.font().equals(other.font()) && one.id() == other.id();
    }

    /** A mark that the font lacks, such as a Hebrew chanting sign, is left out: a box would break the word. */
    private TextLine shaped(String word, String script) {
        EmbeddedFont font = fonts.apply(order.get(0));
        word.codePoints()
                .filter(point -> Character.isLetter(point) && !font.has(point))
                .findFirst()
                .ifPresent(point -> {
                    throw unprintable(point);
                });
        String ordered = HEBREW_DOTS.matcher(word).replaceAll("$3$2$1");
        return Shaper.shape(ordered.codePoints().filter(font::has).toArray(), script, font);
    }

    private TextLine unshaped(int point) {
        if (Character.getType(point) == Character.FORMAT) {
            return TextLine.EMPTY;
        }
        Optional<EmbeddedFont> found =
                order.stream().map(fonts).filter(font -> font.has(point)).findFirst();
        if (Character.isLetter(point) && (found.isEmpty() || isRightToLeft(Character.toString(point)))) {
            throw unprintable(point);
        }
        return found.map(font -> {
                    int id = font.glyphOf(point);
                    int width = font.use(id);
                    boolean thickened = bold && font.file() != order.get(0);
                    return new TextLine(List.of(new Glyph(font, id, 0, 0, width, thickened)), width);
                })
                .orElseGet(() -> unshaped(MISSING_SYMBOL.codePointAt(0)));
    }

    private static Refusal unprintable(int letter) {
        return new Refusal(
                ErrorCode.UNPRINTABLE_LETTER,
                "A PDF cannot show the letter " + Character.toString(letter) + ". It prints Latin, Cyrillic, Greek,"
                        + " Armenian, Georgian, Arabic, Hebrew, Chinese, Japanese and Korean.");
    }

    public float width(String text, float size) {
        return advances.computeIfAbsent(text, each -> run(each, false).advance()) * size / TextLine.UNITS_PER_EM;
    }

    public List<TextLine> wrap(String text, float size, float lineWidth) {
        return new LineBreaker(this).wrap(text, size, lineWidth);
    }
}
