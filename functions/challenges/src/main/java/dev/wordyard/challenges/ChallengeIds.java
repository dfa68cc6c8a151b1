package dev.wordyard.challenges;

import dev.wordyard.core.Digest;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The eight characters in a challenge's link.
 *
 * <p>A daily puzzle's id can be foreseen, so it begins with a character that no other id has. Otherwise someone could
 * search for an Idempotency-Key that gives tomorrow's id, and plant a puzzle of their own there.
 */
final class ChallengeIds {
    /** Without 0, 1, i, l and o, which are misread when copied from a board. */
    private static final String ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";

    private static final String DAILY = GameInfo.ChallengeEntry.DAILY_PREFIX;
    private static final int LENGTH = 8;
    /** Three base-36 digits count the days from 1973 to 2097. */
    private static final int DAY_DIGITS = 3;

    private static final Pattern ANY = Pattern.compile("[0-9a-z]{" + LENGTH + "}");

    private ChallengeIds() {}

    /** The same source always gives the same id. A later attempt gives another, for when that one is taken. */
    static String derived(String source, int attempt) {
        return spell(Digest.of("challenge", source, Integer.toString(attempt)), LENGTH);
    }

    static String daily(LocalDate day, String type, Language language) {
        String start = DAILY + Long.toString(day.toEpochDay(), Character.MAX_RADIX);
        return start + spell(Digest.of("daily", type, language.code()), LENGTH - start.length());
    }

    /** The day of a daily puzzle, and nothing for any other challenge. */
    static Optional<LocalDate> dayOf(String id) {
        return Optional.of(id)
                .filter(each -> each.startsWith(DAILY))
                .map(daily -> daily.substring(DAILY.length(), DAILY.length() + DAY_DIGITS))
                .map(digits -> LocalDate.ofEpochDay(Long.parseLong(digits, Character.MAX_RADIX)));
    }

    /** The id that a player typed, in any case. */
    static Optional<String> parse(String text) {
        return Optional.of(text.toLowerCase(Locale.ROOT)).filter(ANY.asMatchPredicate());
    }

    private static String spell(Digest digest, int length) {
        StringBuilder id = new StringBuilder();
        for (long rest = digest.bits(Long.SIZE - 1); id.length() < length; rest /= ALPHABET.length()) {
            id.append(ALPHABET.charAt((int) (rest % ALPHABET.length())));
        }
        return id.toString();
    }
}
