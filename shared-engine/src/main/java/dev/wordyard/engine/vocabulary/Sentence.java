package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Token.Emphasis;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sentence or a heading, without its markup. */
record Sentence(String text, List<Token> tokens, boolean heading) {
    private static final Pattern TOKEN = Pattern.compile(
            "\\*{1,3}|[ei]\\.[ge]\\.|(?:\\p{Lu}\\.){2,4}|[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*+(?:[-‐‑'’][\\p{L}\\p{N}\\p{M}]++)*+|\\S");

    /** Reads text in which {@code **} encloses bold and {@code *} italic. */
    static Sentence of(String marked, boolean heading) {
        StringBuilder text = new StringBuilder();
        List<Token> tokens = new ArrayList<>();
        Emphasis emphasis = Emphasis.NONE;
        int copied = 0;
        for (Matcher found = TOKEN.matcher(marked); found.find(); copied = found.end()) {
            String piece = found.group();
            text.append(marked, copied, found.start());
            if (isMarkup(marked, found)) {
                emphasis = opens(marked, found, emphasis) ? emphasisOf(piece) : Emphasis.NONE;
            } else {
                tokens.add(new Token(piece, Token.fold(piece).replace('’', '\''), text.length(), emphasis));
                text.append(piece);
            }
        }
        return new Sentence(text.toString(), tokens, heading);
    }

    /** A star with a space on both sides multiplies. */
    private static boolean isMarkup(String marked, Matcher found) {
        return marked.charAt(found.start()) == '*' && !marked.startsWith(" * ", found.start() - 1);
    }

    private static boolean opens(String marked, Matcher stars, Emphasis current) {
        return current == Emphasis.NONE && stars.end() < marked.length() && marked.charAt(stars.end()) != ' ';
    }

    private static Emphasis emphasisOf(String stars) {
        return stars.length() == 1 ? Emphasis.ITALIC : Emphasis.BOLD;
    }

    /** How many tokens start before this place in the text. */
    int tokensBefore(int offset) {
        return (int) tokens.stream().takeWhile(token -> token.start() < offset).count();
    }

    boolean isQuestion() {
        return text.endsWith("?");
    }
}
