package dev.wordyard.challenges;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A daily puzzle's date is today somewhere on Earth for 50 hours. */
final class Days {
    private static final ZoneOffset EASTMOST = ZoneOffset.ofHours(14);
    private static final ZoneOffset WESTMOST = ZoneOffset.ofHours(-12);
    private static final int MOST_MINUTES = 18 * 60;
    /** The days for which a puzzle is drawn on request. With no end to them, a caller could use up a word bank. */
    private static final int ARCHIVE_DAYS = 730;

    private static final Pattern MINUTES = Pattern.compile("-?\\d{1,3}");

    private Days() {}

    static LocalDate latest(Instant now) {
        return LocalDate.ofInstant(now, EASTMOST);
    }

    static LocalDate earliest(Instant now) {
        return latest(now).minusDays(ARCHIVE_DAYS);
    }

    /** Whether the day is over by the player's clock or, if that is unknown, everywhere. */
    static boolean isOver(LocalDate day, Instant now, Optional<ZoneOffset> zone) {
        return Stream.concat(Stream.of(WESTMOST), zone.stream())
                .anyMatch(clock -> day.isBefore(LocalDate.ofInstant(now, clock)));
    }

    /** The {@code utcOffset} of a query or a body. */
    static Optional<ZoneOffset> zoneIn(Fields fields) {
        return fields.find("utcOffset").map(field -> {
            String minutes =
                    field.isText() ? field.text() : Integer.toString(field.integer(-MOST_MINUTES, MOST_MINUTES));
            if (!MINUTES.matcher(minutes).matches()) {
                throw field.mustBe("the minutes by which your clock is ahead of UTC, such as 180 or -300");
            }
            return ZoneOffset.ofTotalSeconds(Integer.parseInt(minutes) * 60);
        });
    }

    static LocalDate dateOf(Field field) {
        return parse(field, field.text(), "a date such as 2030-05-06");
    }

    /** The month's first day. */
    static LocalDate monthOf(Field field) {
        return parse(field, field.text() + "-01", "a month such as 2030-05");
    }

    private static LocalDate parse(Field field, String text, String requirement) {
        try {
            if (text.startsWith("2")) {
                return LocalDate.parse(text);
            }
            throw field.mustBe(requirement);
        } catch (DateTimeParseException malformed) {
            throw field.mustBe(requirement);
        }
    }
}
