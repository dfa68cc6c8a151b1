package dev.wordyard.library.documents;

import dev.wordyard.engine.words.Word;
import java.util.BitSet;

/** A line or paragraph under construction: its characters, and which of them are bold or italic. */
final class Passage {
    private final StringBuilder text = new StringBuilder();
    private final BitSet bold = new BitSet();
    private final BitSet italic = new BitSet();
    private boolean heading;
    private boolean columnNames;

    Passage append(String more, boolean isBold, boolean isItalic) {
        bold.set(text.length(), text.length() + more.length(), isBold);
        italic.set(text.length(), text.length() + more.length(), isItalic);
        text.append(more);
        return this;
    }

    Passage append(String more) {
        return append(more, false, false);
    }

    Passage append(Passage other) {
        int offset = text.length();
        text.append(other.text);
        other.bold.stream().forEach(at -> bold.set(offset + at));
        other.italic.stream().forEach(at -> italic.set(offset + at));
        return this;
    }

    /** Removes trailing spaces, and then so many more characters. */
    void trimEnd(int characters) {
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) <= ' ') {
            end--;
        }
        end = Math.max(0, end - characters);
        bold.clear(end, text.length());
        italic.clear(end, text.length());
        text.setLength(end);
    }

    void markAsHeading() {
        heading = true;
    }

    void markAsColumnNames() {
        columnNames = true;
    }

    boolean isHeading() {
        return heading;
    }

    int length() {
        return text.length();
    }

    String plain() {
        return text.toString().strip();
    }

    boolean startsBold() {
        return bold.get(0);
    }

    /** The text in the stored form, with its tabs and line breaks kept. */
    String marked() {
        if (heading) {
            return "# " + Word.tidy(text.toString());
        }
        StringBuilder marked = new StringBuilder();
        for (int start = 0; start < text.length(); ) {
            String mark = markAt(start);
            int end = runEnd(start, mark);
            marked.append(mark).append(text, start, end).append(mark);
            start = end;
        }
        return marked.toString().strip();
    }

    /** As the list reader takes it. A header's first cell is often empty, and must keep its place. */
    String asLine() {
        String line = marked().replaceAll(" *\\t *", "\t");
        return columnNames ? (text.toString().matches("(?s) *+\\t.*") ? "\t" : "") + line + "\n|---|" : line;
    }

    /** A run of emphasis spans the spaces within it, but not those after it, nor a tab or a line break. */
    private int runEnd(int start, String mark) {
        int end = start + 1;
        for (int at = end; at < text.length() && !mark.isEmpty(); at++) {
            if (markAt(at).equals(mark)) {
                end = at + 1;
            } else if (text.charAt(at) != ' ') {
                break;
            }
        }
        return end;
    }

    private String markAt(int at) {
        if (text.charAt(at) <= ' ' || Character.isSpaceChar(text.charAt(at))) {
            return "";
        }
        return bold.get(at) ? "**" : italic.get(at) ? "*" : "";
    }
}
