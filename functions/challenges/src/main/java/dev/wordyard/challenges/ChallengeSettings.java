package dev.wordyard.challenges;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** What the owner of a challenge chooses, apart from its puzzle. */
record ChallengeSettings(Optional<String> title, Optional<Instant> closesAt, boolean hideLeaderboard) {
    private static final int LONGEST_TITLE = 80;
    private static final Instant LATEST = Instant.parse("9999-12-31T23:59:59Z");

    static ChallengeSettings of(Fields fields) {
        return new ChallengeSettings(
                fields.findLine("title", LONGEST_TITLE),
                fields.find("closesAt").map(ChallengeSettings::momentOf),
                fields.flag("hideLeaderboard", false));
    }

    private static Instant momentOf(Field field) {
        try {
            Instant moment = OffsetDateTime.parse(field.text()).toInstant();
            return moment.isAfter(LATEST) ? LATEST : moment;
        } catch (DateTimeParseException malformed) {
            throw field.mustBe("a date and time with its zone, such as 2030-05-06T15:00:00Z");
        }
    }

    boolean isClosed(Instant now) {
        return closesAt.filter(moment -> !moment.isAfter(now)).isPresent();
    }
}
