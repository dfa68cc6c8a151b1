package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.ClassStore;
import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import java.util.Optional;

/**
 * Who a player is in one challenge.
 *
 * @param schoolClass the class of an assignment
 * @param pupil the player's place on that class's roster
 * @param manages whether the player owns the challenge, or teaches its class
 */
record Participant(
        Challenge challenge,
        PlayerId player,
        Optional<SchoolClass> schoolClass,
        Optional<Pupil> pupil,
        boolean manages) {
    static Participant of(Challenge challenge, PlayerId player, ClassStore classes) {
        Optional<SchoolClass> schoolClass = challenge.classId().flatMap(classes::find);
        boolean manages = challenge.isOwnedBy(player)
                || schoolClass.filter(found -> found.isTaughtBy(player)).isPresent();
        return new Participant(
                challenge, player, schoolClass, schoolClass.flatMap(found -> found.pupilOf(player)), manages);
    }

    String gameId() {
        return pupil.map(found -> Challenge.gameIdOf(challenge.id(), found))
                .orElseGet(() -> challenge.gameIdOf(player));
    }

    Participant requireManager() {
        if (!manages) {
            throw Refusal.forbidden("challenge");
        }
        return this;
    }

    Participant requireAdmitted() {
        if (challenge.classId().isPresent() && !manages && pupil.isEmpty()) {
            throw new Refusal(ErrorCode.NOT_IN_CLASS, "This is for one class. Sign in with the code on your card.");
        }
        return this;
    }

    /** An assignment's entry has no name: the roster alone holds a pupil's. */
    String nameIn(Fields body) {
        return challenge.classId().isPresent() ? "" : PlayerNames.of(body.get("name"));
    }
}
