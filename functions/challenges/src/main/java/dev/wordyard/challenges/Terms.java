package dev.wordyard.challenges;

import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** What the owner of a challenge chooses, apart from its puzzle. */
record Terms(Optional<String> title, Optional<Instant> closesAt, boolean hideLeaderboard) {
    private static final int LONGEST_TITLE = 80;
    private static final Instant LATEST = Instant.parse("9999-12-31T23:59:59Z");

    /** Reads a request's body, or the {@link #toJson stored form}. */
    static Terms of(Fields fields) {
        return new Terms(
                fields.findLine("title", LONGEST_TITLE),
                fields.find("closesAt").map(Terms::momentOf),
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

    JsonObject toJson() {
        return Json.object()
                .withPresent("title", title)
                .withPresent("closesAt", closesAt)
                .withIf(hideLeaderboard, "hideLeaderboard", true);
    }
}
