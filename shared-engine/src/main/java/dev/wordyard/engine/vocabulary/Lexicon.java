package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.HashMap;
import java.util.Map;

/** How often common English words are nouns, verbs, adjectives and adverbs, by WordNet's counts. */
final class Lexicon {
    /** A count is 0 when the word is never that part of speech. */
    record Uses(int noun, int verb, int adjective, int adverb) {
        static final Uses UNLISTED = new Uses(0, 0, 0, 0);

        int total() {
            return noun + verb + adjective + adverb;
        }
    }

    private static final Map<String, Uses> WORDS = read();

    private Lexicon() {}

    static Uses of(String word) {
        return WORDS.getOrDefault(word, Uses.UNLISTED);
    }

    /** The uses of the word's singular, if that is listed. */
    static Uses ofAnyNumber(String word) {
        Uses singular = of(EnglishGrammar.singular(word));
        return singular.total() > 0 ? singular : of(word);
    }

    /** Whether the word is a verb with this ending added, as "studied", "stopped" and "moved" are with -ed. */
    static boolean isVerbWith(String ending, String word) {
        if (!word.endsWith(ending) || word.length() < ending.length() + 2) {
            return false;
        }
        String bare = word.substring(0, word.length() - ending.length());
        String shorter = bare.substring(0, bare.length() - 1);
        char last = bare.charAt(bare.length() - 1);
        return isVerb(bare)
                || isVerb(bare + "e")
                || (last == 'i' && isVerb(shorter + "y"))
                || (shorter.endsWith(String.valueOf(last)) && isVerb(shorter));
    }

    private static boolean isVerb(String word) {
        return of(word).verb() > 0;
    }

    private static Map<String, Uses> read() {
        Map<String, Uses> words = new HashMap<>();
        for (String line : WordData.lines(Language.ENGLISH, "terms/lexicon.txt")) {
            String[] columns = line.split(" ", -1);
            words.put(
                    columns[0],
                    new Uses(
                            Integer.parseInt(columns[1]),
                            Integer.parseInt(columns[2]),
                            Integer.parseInt(columns[3]),
                            Integer.parseInt(columns[4])));
        }
        return words;
    }
}
