package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Token.Emphasis;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A noun phrase: the tokens of a sentence from {@code from} up to, but not including, {@code to}. */
record Phrase(Sentence sentence, int from, int to) {
    static final int MOST_WORDS = 5;

    private static final Set<String> ARTICLES = Set.of("a", "an", "the");
    private static final Set<String> PAUSES = Set.of(".", ",", ":", "—", "(");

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
            // A lone small letter is a symbol for what stands before it: "the frequency f".
            if (roles.get(at) == Role.NOUN && !isSymbol(sentence.tokens().get(at))) {
                end = at + 1;
            }
        }
        return end;
    }

    private static boolean isSymbol(Token token) {
        return token.text().length() == 1 && !token.isCapitalised() && token.hasLetter();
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
        return from == 0
                || (from == 1 && ARTICLES.contains(sentence.tokens().get(0).lower()));
    }

    /** Whether punctuation follows. Writers put what is new at the end of a clause. */
    boolean isBeforeAPause() {
        return to == sentence.tokens().size()
                || PAUSES.contains(sentence.tokens().get(to).text());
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
