package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Token.Emphasis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A noun phrase: the tokens of a sentence from {@code from} up to, but not including, {@code to}. */
record Phrase(Sentence sentence, int from, int to) {
    static final int MOST_WORDS = 5;

    private static final Set<String> ARTICLES = Set.of("a", "an", "the");
    private static final Set<String> BEFORE_A_QUANTITY = Set.of("the", "its", "called");
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("(?:,|,? (?:and|or|и|или))(?: the| an?)? ");

    /** The longest runs of nouns and their modifiers. What the author emphasised is a phrase as it stands. */
    static List<Phrase> allIn(Sentence sentence, List<Role> roles) {
        List<Phrase> phrases = new ArrayList<>();
        int at = 0;
        while (at < roles.size()) {
            int end = emphasisEnd(sentence, roles, at);
            if (end == at) {
                end = nounsEnd(sentence, roles, at);
            }
            if (end > at) {
                phrases.add(new Phrase(sentence, at, end));
            }
            at = Math.max(end, at + 1);
        }
        return phrases;
    }

    private static int emphasisEnd(Sentence sentence, List<Role> roles, int from) {
        List<Token> tokens = sentence.tokens();
        Emphasis emphasis = tokens.get(from).emphasis();
        if (emphasis == Emphasis.NONE || (from > 0 && tokens.get(from - 1).emphasis() == emphasis)) {
            return from;
        }
        int end = from;
        while (end < tokens.size()
                && tokens.get(end).emphasis() == emphasis
                && (tokens.get(end).hasLetter() || tokens.get(end).isNumber())) {
            end++;
        }
        boolean namesSomething = emphasis == Emphasis.BOLD
                ? roles.subList(from, end).stream().anyMatch(role -> role != Role.OTHER)
                : roles.subList(from, end).contains(Role.NOUN);
        return end - from <= MOST_WORDS && namesSomething ? end : from;
    }

    private static int nounsEnd(Sentence sentence, List<Role> roles, int from) {
        Emphasis emphasis = sentence.tokens().get(from).emphasis();
        int end = from;
        for (int at = from; at < roles.size() && roles.get(at).isNominal(); at++) {
            if (sentence.tokens().get(at).emphasis() != emphasis) {
                break;
            }
            if (roles.get(at) == Role.NOUN && !isSymbol(sentence.tokens(), at)) {
                end = at + 1;
            }
        }
        return end;
    }

    /** A lone letter is a symbol for what stands before it, "the frequency f", unless it picks one out: "vitamin D". */
    private static boolean isSymbol(List<Token> tokens, int at) {
        Token token = tokens.get(at);
        if (token.text().length() > 1 || !token.hasLetter()) {
            return false;
        }
        return !token.isCapitalised()
                || tokens.subList(Math.max(0, at - 3), Math.max(0, at - 1)).stream()
                        .anyMatch(before -> BEFORE_A_QUANTITY.contains(before.lower()));
    }

    List<Token> tokens() {
        return sentence.tokens().subList(from, to);
    }

    List<String> words() {
        return tokens().stream().map(Token::lower).toList();
    }

    int start() {
        return sentence.tokens().get(from).start();
    }

    int end() {
        return sentence.tokens().get(to - 1).end();
    }

    /** Whether a parenthesis follows, as a term's symbol, initials or other name does. */
    boolean isGlossed() {
        return sentence.text().startsWith(" (", end());
    }

    boolean opensSentence() {
        return from == 0 || (from == 1 && hasArticle());
    }

    String wordBefore() {
        return wordAt(from - 1);
    }

    List<String> wordsBefore(int most) {
        return new Phrase(sentence, Math.max(0, from - most), from).words();
    }

    private boolean hasArticle() {
        return ARTICLES.contains(wordBefore());
    }

    String wordBeforeArticle() {
        return wordAt(hasArticle() ? from - 2 : from - 1);
    }

    String wordAfter() {
        return wordAt(to);
    }

    /** Empty beyond either end of the sentence. */
    private String wordAt(int at) {
        return at >= 0 && at < sentence.tokens().size()
                ? sentence.tokens().get(at).lower()
                : "";
    }

    /** Whether this phrase is the next item of a list after the other. */
    boolean continuesList(Phrase other) {
        return BETWEEN_ITEMS
                .matcher(sentence.text())
                .region(other.end(), start())
                .matches();
    }

    /** Whether this phrase is the other's initials, in brackets right after it: "gross domestic product (GDP)". */
    boolean abbreviates(Phrase other) {
        return to - from == 1
                && from == other.to + 1
                && other.isGlossed()
                && Giveaways.areInitials(
                        tokens().get(0).text(),
                        List.of(String.join("-", other.words()).split("-+")));
    }

    /** The emphasis that sets this phrase apart. A phrase within a longer emphasised passage has none. */
    Emphasis emphasis() {
        List<Token> all = sentence.tokens();
        Emphasis own = all.get(from).emphasis();
        boolean runsOn = (from > 0 && all.get(from - 1).emphasis() == own)
                || (to < all.size()
                        && all.get(to).emphasis() == own
                        && all.get(to).hasLetter());
        return runsOn ? Emphasis.NONE : own;
    }
}
