package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Lexicon.Uses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sorts English words into kinds, each by itself: by the word classes, the lexicon and its capitals. */
final class EnglishWords {
    private static final List<WordKind> LISTED = List.of(
            WordKind.DETERMINER,
            WordKind.PREPOSITION,
            WordKind.SUBJECT,
            WordKind.MODAL,
            WordKind.AUXILIARY,
            WordKind.LINK,
            WordKind.ADVERB,
            WordKind.PAST);

    private static final Pattern COMPARING_ENDING = Pattern.compile("(?<=\\p{L}{3})(?:er|est)$");
    private static final Pattern NOUN_IN_LY = Pattern.compile("(?:po|[gm]a|fami|ssemb)ly$");

    private final Map<String, WordKind> listed = new HashMap<>();

    EnglishWords(WordClasses classes) {
        for (WordKind kind : LISTED) {
            classes.named(kind.name().toLowerCase(Locale.ROOT)).forEach(word -> listed.put(word, kind));
        }
    }

    /** One kind for each token of a sentence. */
    List<WordKind> kinds(List<Token> tokens) {
        boolean shouted = tokens.stream().noneMatch(token -> token.text().equals(token.lower()) && token.hasLetter());
        List<WordKind> kinds = new ArrayList<>();
        tokens.forEach(token -> kinds.add(kindOf(token, kinds.isEmpty(), shouted)));
        return kinds;
    }

    private WordKind kindOf(Token token, boolean opensSentence, boolean shouted) {
        String word = token.lower();
        if (!token.hasLetter()) {
            return token.isNumber() ? WordKind.NUMBER : WordKind.SIGN;
        }
        WordKind known = listed.get(word);
        if (known != null && !(token.isAcronym() && !shouted)) {
            return known;
        }
        if (word.endsWith("'s")) {
            return WordKind.POSSESSIVE;
        }
        return token.isCapitalised() && !opensSentence ? WordKind.NOUN : kindByLexicon(word);
    }

    /** The lexicon has "narrow", but not "narrower", which would pass for a rare noun. */
    private static boolean isComparative(String word) {
        String root = COMPARING_ENDING.matcher(word).replaceFirst("");
        return !root.equals(word)
                && Stream.of(root, root + "e", root.replaceFirst("i$", "y"))
                        .map(Lexicon::of)
                        .anyMatch(uses -> 2 * uses.adjective() > uses.total());
    }

    private static WordKind kindByLexicon(String word) {
        Uses uses = Lexicon.of(word);
        if (uses.verb() == 0 && Lexicon.isVerbWith("ing", word)) {
            return WordKind.GERUND;
        }
        if (uses.verb() == 0 && Lexicon.isVerbWith("ed", word)) {
            return WordKind.PAST;
        }
        if (uses.total() == 0 && (word.endsWith("-like") || isComparative(word))) {
            return WordKind.ADJECTIVE;
        }
        Uses base = Lexicon.ofAnyNumber(word);
        if (base.adverb() * 2 > base.total()
                || (base.total() == 0
                        && word.endsWith("ly")
                        && !NOUN_IN_LY.matcher(word).find())) {
            return WordKind.ADVERB;
        }
        if (uses.adjective() > 2 * uses.noun() && uses.adjective() >= uses.verb()) {
            return WordKind.ADJECTIVE;
        }
        if (base.verb() == 0) {
            return WordKind.NOUN;
        }
        return base.noun() + uses.adjective() == 0 ? WordKind.VERB : WordKind.NOUN_OR_VERB;
    }
}
