package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import java.util.regex.Pattern;

/** The names under which players appear to one another. */
final class PlayerNames {
    private static final int LONGEST = 30;
    /** Marks that turn the text around them, and letters and signs that draw nothing. */
    private static final Pattern DECEPTIVE =
            Pattern.compile("[\\u061C\\u202A-\\u202E\\u2066-\\u2069\\u115F\\u1160\\u3164\\uFFA0\\u2800]");

    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}]");

    private PlayerNames() {}

    static String of(Field field) {
        String name = Word.tidy(DECEPTIVE.matcher(field.line(LONGEST)).replaceAll(""));
        if (!VISIBLE.matcher(name).find()) {
            throw field.mustBe("text that can be seen");
        }
        if (OffensiveWords.appearIn(name)) {
            throw new Refusal(ErrorCode.OFFENSIVE_NAME, "That name cannot go on a leaderboard. Choose another.");
        }
        return name;
    }

    /** For someone who shares a game and gives no name. */
    static String ofHost(Language language) {
        return language.text("challenge.host");
    }
}
