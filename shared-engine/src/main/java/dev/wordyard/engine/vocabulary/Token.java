package dev.wordyard.engine.vocabulary;

/**
 * A word, number or sign of a sentence.
 *
 * @param text as written
 * @param lower in lower case, with е for ё and one kind of apostrophe
 * @param start where it begins in its sentence
 */
record Token(String text, String lower, int start, Emphasis emphasis) {
    enum Emphasis {
        NONE,
        ITALIC,
        BOLD
    }

    int end() {
        return start + text.length();
    }

    boolean hasLetter() {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isLetter(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    boolean isNumber() {
        return Character.isDigit(text.charAt(0)) && !hasLetter();
    }

    boolean isCapitalised() {
        return Character.isUpperCase(text.charAt(0));
    }

    /** Whether a capital follows the first letter, as in DNA and mRNA. */
    boolean isAcronym() {
        for (int at = 1; at < text.length(); at++) {
            if (Character.isUpperCase(text.charAt(at)) && Character.isLetter(text.charAt(at - 1))) {
                return true;
            }
        }
        return false;
    }

    /** Lower-cases character by character, so that an offset means the same before and after. */
    static String fold(String text) {
        char[] folded = text.toCharArray();
        for (int at = 0; at < folded.length; at++) {
            char lower = Character.toLowerCase(folded[at]);
            folded[at] = lower == 'ё' ? 'е' : lower;
        }
        return new String(folded);
    }
}
