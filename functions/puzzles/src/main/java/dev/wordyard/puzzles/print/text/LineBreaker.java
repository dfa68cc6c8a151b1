package dev.wordyard.puzzles.print.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/** Breaks text where its script allows, and inside a word only when the word is wider than a line. */
record LineBreaker(Typeface face) {
    List<TextLine> wrap(String text, float size, float lineWidth) {
        boolean rightToLeft = Typeface.isRightToLeft(text);
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<TextLine> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = endOfWhatFits(text, start, lineWidth / size * TextLine.UNITS_PER_EM);
            int allowed = end;
            while (allowed > start && allowed < text.length() && !mayStartLine(text, allowed, breaks)) {
                allowed = breaks.preceding(allowed);
            }
            end = allowed > start ? allowed : end;
            lines.add(face.line(text.substring(start, end).stripTrailing(), rightToLeft));
            start = end;
        }
        return lines;
    }

    /** The JDK's rules do not know Arabic punctuation. */
    private static boolean mayStartLine(String text, int at, BreakIterator breaks) {
        return breaks.isBoundary(at) && "،؛؟".indexOf(text.charAt(at)) < 0;
    }

    /** A space may hang over the line's end. */
    private int endOfWhatFits(String text, int start, float room) {
        Matcher cluster = Typeface.CLUSTER.matcher(text).region(start, text.length());
        int advance = 0;
        while (cluster.find()) {
            advance += face.glyphsOf(cluster).advance();
            // One unit allows for rounding, when a column is exactly as wide as its text.
            if (advance > room + 1 && text.charAt(cluster.start()) != ' ') {
                return cluster.start() > start ? cluster.start() : start + partThatFits(cluster.group(), room);
            }
        }
        return text.length();
    }

    /** Halves a joined word until it fits, keeping each letter with its marks. */
    private int partThatFits(String word, float room) {
        int[] letters = IntStream.range(1, word.length())
                .filter(at -> Character.isLetter(word.codePointAt(at)))
                .toArray();
        if (letters.length == 0 || face.run(word, false).advance() <= room) {
            return word.length();
        }
        return partThatFits(word.substring(0, letters[letters.length / 2]), room);
    }
}
