package dev.wordyard.engine.words;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a term in running text, whatever its case, accents, and the spaces or hyphens between its words. */
public final class Mention {
    private static final String BLANK = "____";
    private static final String WORD_CHARACTER = "[\\p{L}\\p{N}]";
    // "Ant" in "important" is an accident, but "magnet" in "electromagnet" is not.
    private static final int SHORTEST_INSIDE_A_WORD = 5;

    private final Pattern pattern;

    private Mention(Pattern pattern) {
        this.pattern = pattern;
    }

    public static Mention of(Word term) {
        String spelling = term.symbols().stream()
                .map(symbol -> Letter.parse(symbol).map(Mention::spellingsOf).orElse(" "))
                .collect(Collectors.joining())
                .strip()
                .replaceAll(" +", "[^\\\\p{L}\\\\p{N}]*+");
        String regex = term.length() >= SHORTEST_INSIDE_A_WORD
                ? spelling
                : "(?<!" + WORD_CHARACTER + ")" + spelling + "(?=(?:e?s)?(?!" + WORD_CHARACTER + "))";
        return new Mention(Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
    }

    private static String spellingsOf(Letter letter) {
        String variant = letter.key().equals("Е") ? "Ё" : letter.glyph();
        return "(?>" + variant + "|" + letter.plain().glyph() + ")\\p{M}*+";
    }

    public boolean isIn(String text) {
        return pattern.matcher(text).find();
    }

    public String blankedIn(String text) {
        return pattern.matcher(text).replaceAll(BLANK);
    }
}
