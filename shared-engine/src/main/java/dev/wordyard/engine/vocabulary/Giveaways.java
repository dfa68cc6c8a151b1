package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBank;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Blanks out whatever in a definition would tell the player its term.
 *
 * <p>That is the term in any of its forms, its initials, and its words' relatives when all of its words have one
 * there. "The number of births per year" may stand for "birth rate", but "the rate of births" may not.
 */
public final class Giveaways {
    public static final String BLANK = "____";

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}\\p{M}]*+(?:['’]s(?!\\p{L}))?");
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u0305\\u0307-\\u036F]|['’]s$");
    private static final Pattern KEYBOARD_LETTER = Pattern.compile(
            Stream.of(Language.values()).map(WordBank::alphabet).collect(Collectors.joining("", "[", "]")));
    private static final Pattern BLANKS = Pattern.compile(BLANK + "(?:[- ]" + BLANK + "| \\(" + BLANK + "\\))+");
    private static final Set<String> LINKS = Set.of("of", "and");
    /** "Ion" in "motion" is an accident, but "magnet" in "electromagnet" is not. */
    private static final int SHORTEST_ROOT = 5;

    private static final int LONGEST_ENDING = 3;

    private final Grammar grammar;
    private final List<String> stems;

    private Giveaways(Grammar grammar, String term) {
        this.grammar = grammar;
        this.stems =
                WORD.matcher(term).results().map(word -> stem(word.group())).toList();
    }

    public static Giveaways of(Word term) {
        String name = term.display().replaceFirst("(?i)^(?:an?|the) ", "").replaceFirst(" \\(.*\\)$", "");
        return new Giveaways(Grammars.of(Language.ofScript(name)), name);
    }

    /** Whether the text holds the term itself, in any of its forms. */
    public boolean appearsIn(String text) {
        return !wholeTerm(text).isEmpty();
    }

    public String hiddenIn(String definition) {
        String withoutTerm = blank(definition, wholeTerm(definition));
        return BLANKS.matcher(blank(withoutTerm, relatives(withoutTerm))).replaceAll(BLANK);
    }

    private List<MatchResult> wholeTerm(String definition) {
        List<MatchResult> words = WORD.matcher(definition).results().toList();
        List<String> found = words.stream().map(word -> stem(word.group())).toList();
        String joined = String.join("", stems);
        List<MatchResult> hidden = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            int length = lengthOfTermAt(words, at, joined);
            if (length == 0 && (areInitials(words.get(at).group(), stems) || holds(found.get(at), joined))) {
                length = 1;
            }
            if (length == 0
                    && found.subList(at, Math.min(words.size(), at + stems.size()))
                            .equals(stems)) {
                length = stems.size();
            }
            hidden.addAll(words.subList(at, at + length));
            at += Math.max(0, length - 1);
        }
        return hidden;
    }

    /** How many words from here spell the term, however it is spaced: "birth rate" spells "birthrate". */
    private int lengthOfTermAt(List<MatchResult> words, int from, String joined) {
        String spelt = "";
        for (int at = from; at < words.size() && joined.startsWith(spelt); at++) {
            if (joined.equals(spelt + stem(words.get(at).group()))) {
                return at - from + 1;
            }
            spelt += plain(words.get(at).group());
        }
        return 0;
    }

    /** Whether the word abbreviates these lower-case words. It may be a plural, and may skip an "of" or an "and". */
    static boolean areInitials(String word, List<String> words) {
        String letters = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
        List<String> main = words.stream().filter(each -> !LINKS.contains(each)).toList();
        return letters.length() > 1 && (letters.equals(initials(words)) || letters.equals(initials(main)));
    }

    private static String initials(List<String> words) {
        StringBuilder initials = new StringBuilder();
        words.forEach(word -> initials.append(Character.toUpperCase(word.charAt(0))));
        return initials.toString();
    }

    /** The head of a phrase stays, so that "a sample chosen for ____" still reads. */
    private List<MatchResult> relatives(String definition) {
        List<MatchResult> words = WORD.matcher(definition).results().toList();
        List<String> telling =
                new ArrayList<>(stems.stream().filter(Giveaways::isGuessed).toList());
        if (!telling.stream().allMatch(stem -> words.stream().anyMatch(word -> areRelated(stem, word)))) {
            return List.of();
        }
        if (telling.size() > 1) {
            telling.remove(stems.get(grammar.head(stems)));
        }
        return words.stream()
                .filter(word -> telling.stream().anyMatch(stem -> areRelated(stem, word)))
                .toList();
    }

    /** A game shows digits and Greek letters from the start, so "carbon" alone tells both carbon-14 and α carbon. */
    private static boolean isGuessed(String stem) {
        return !stem.equals("of") && KEYBOARD_LETTER.matcher(stem).find();
    }

    private boolean areRelated(String stem, MatchResult word) {
        String other = stem(word.group());
        int shared = 0;
        while (shared < Math.min(stem.length(), other.length()) && stem.charAt(shared) == other.charAt(shared)) {
            shared++;
        }
        boolean sameRoot =
                shared >= SHORTEST_ROOT && shared >= Math.min(stem.length(), other.length()) - LONGEST_ENDING;
        boolean shortWordGrown = shared == stem.length() && shared == SHORTEST_ROOT - 1;
        return sameRoot || shortWordGrown || stem.equals(other) || holds(other, stem);
    }

    private static boolean holds(String word, String root) {
        return root.length() >= SHORTEST_ROOT && word.contains(root);
    }

    private String stem(String word) {
        return grammar.stem(plain(word));
    }

    private static String plain(String word) {
        String apart = Normalizer.normalize(Token.fold(word), Normalizer.Form.NFD);
        Matcher accents = ACCENTS.matcher(apart);
        return Normalizer.normalize(accents.replaceAll(""), Normalizer.Form.NFC);
    }

    private static String blank(String text, List<MatchResult> words) {
        StringBuilder blanked = new StringBuilder();
        int copied = 0;
        for (MatchResult word : words) {
            blanked.append(text, copied, word.start()).append(BLANK);
            copied = word.end();
        }
        return blanked.append(text, copied, text.length()).toString();
    }
}
