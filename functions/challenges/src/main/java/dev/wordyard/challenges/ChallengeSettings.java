package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/**
 * What the owner of a challenge chooses, apart from its puzzle.
 *
 * @param closesAt the closing time that was planned
 * @param closedAt when it was closed by hand, which leaves the plan as it is
 */
record ChallengeSettings(
        Optional<String> title,
        Optional<Instant> closesAt,
        Optional<Instant> closedAt,
        boolean hideLeaderboard,
        Timing timing) {
    private static final int LONGEST_TITLE = 80;
    private static final Instant LATEST = Instant.parse("9999-12-31T23:59:59Z");

    ChallengeSettings(
            Optional<String> title, Optional<Instant> closesAt, Optional<Instant> closedAt, boolean hideLeaderboard) {
        this(title, closesAt, closedAt, hideLeaderboard, Timing.ANY);
    }

    static ChallengeSettings of(Fields body, Instant now) {
        Timing timing = new Timing(
                body.find("dueAt").map(ChallengeSettings::momentOf), body.flag("live", false), Optional.empty());
        return new ChallengeSettings(
                body.findLine("title", LONGEST_TITLE),
                closingTimeIn(body, now),
                Optional.empty(),
                body.flag("hideLeaderboard", false),
                timing);
    }

    ChallengeSettings started(Instant now) {
        return new ChallengeSettings(title, closesAt, closedAt, hideLeaderboard, timing.started(now));
    }

    static Optional<Instant> closingTimeIn(Fields body, Instant now) {
        Optional<Instant> moment = body.find("closesAt").map(ChallengeSettings::momentOf);
        if (moment.isPresent() && !moment.get().isAfter(now)) {
            throw new Refusal(ErrorCode.CLOSES_IN_PAST, "closesAt must be in the future.");
        }
        return moment;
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
        return closedAt.isPresent()
                || closesAt.filter(moment -> !moment.isAfter(now)).isPresent();
    }

    ChallengeSettings closed(Instant now) {
        return isClosed(now) ? this : new ChallengeSettings(title, closesAt, Optional.of(now), hideLeaderboard, timing);
    }

    /** Keeps a closing time that is still to come. */
    ChallengeSettings reopened(Instant now) {
        return openUntil(closesAt.filter(now::isBefore));
    }

    ChallengeSettings openUntil(Optional<Instant> moment) {
        return new ChallengeSettings(title, moment, Optional.empty(), hideLeaderboard, timing);
    }
}
