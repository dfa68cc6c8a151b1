package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.HashMap;
import java.util.Map;

/** How often English words are met in everyday text, by wordfreq's counts. */
final class Frequencies {
    /** Each band is about 1.8 times as frequent as the one before it. */
    private static final double BANDS = 12;

    private static final Map<String, Integer> BAND_OF = read();

    private Frequencies() {}

    /** From 0 for a word too rare to be listed to 1 for one of the commonest. */
    static double of(String word) {
        return BAND_OF.getOrDefault(word, 0) / BANDS;
    }

    private static Map<String, Integer> read() {
        Map<String, Integer> bands = new HashMap<>();
        for (String line : WordData.lines(Language.ENGLISH, "terms/frequencies.txt")) {
            int space = line.indexOf(' ');
            bands.put(line.substring(0, space), Integer.valueOf(line.substring(space + 1)));
        }
        return bands;
    }
}
