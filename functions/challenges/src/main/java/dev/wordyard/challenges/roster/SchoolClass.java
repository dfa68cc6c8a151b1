package dev.wordyard.challenges.roster;

import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.JsonRecord;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A class, its teachers and its roster, as they are stored.
 *
 * @param invitation the secret by which a co-teacher joins, until it is withdrawn
 */
public record SchoolClass(
        String id,
        String name,
        String owner,
        long fingerprint,
        Instant created,
        Optional<String> invitation,
        List<String> coTeachers,
        List<Pupil> pupils)
        implements JsonRecord {
    public static final int MOST_PUPILS = 200;

    private static final int MOST_CO_TEACHERS = 10;
    private static final int INVITATION_BYTES = 15;
    private static final String OWNER_PREFIX = "class#";

    /** The class that a challenge's owner stands for, if it is an assignment. */
    public static Optional<String> idOf(PlayerId assignmentOwner) {
        return Optional.of(assignmentOwner.value())
                .filter(value -> value.startsWith(OWNER_PREFIX))
                .map(value -> value.substring(OWNER_PREFIX.length()));
    }

    /** Owns the class's assignments, so that they outlast the co-teacher who set them. No token gives this id. */
    public PlayerId assignmentOwner() {
        return new PlayerId(OWNER_PREFIX + id);
    }

    public boolean isOwnedBy(PlayerId player) {
        return owner.equals(player.value());
    }

    public boolean isTaughtBy(PlayerId player) {
        return isOwnedBy(player) || coTeachers.contains(player.value());
    }

    /** The pupil whose present code gives this player. */
    public Optional<Pupil> pupilOf(PlayerId player) {
        return pupils.stream().filter(pupil -> pupil.player().equals(player)).findFirst();
    }

    /** Every pupil under each player that they have been, since an index can lag a new code. */
    public Map<PlayerId, Pupil> pupilsByPlayer() {
        Map<PlayerId, Pupil> byPlayer = new HashMap<>();
        pupils.forEach(pupil -> pupil.everyPlayer().forEach(player -> byPlayer.put(player, pupil)));
        return byPlayer;
    }

    public Pupil pupil(String pupilId) {
        return pupils.stream()
                .filter(pupil -> pupil.id().equals(pupilId))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(ErrorCode.PUPIL_NOT_FOUND));
    }

    public SchoolClass named(String newName) {
        return new SchoolClass(id, newName, owner, fingerprint, created, invitation, coTeachers, pupils);
    }

    /** Leaves out any who are there already. */
    SchoolClass plus(List<Pupil> added) {
        Set<String> present = pupils.stream().map(Pupil::id).collect(Collectors.toSet());
        List<Pupil> all = Stream.concat(pupils.stream(), added.stream().filter(pupil -> !present.contains(pupil.id())))
                .toList();
        if (all.size() > MOST_PUPILS) {
            throw new Refusal(ErrorCode.TOO_MANY_MEMBERS, "A class may have " + MOST_PUPILS + " pupils.");
        }
        return withPupils(all);
    }

    public SchoolClass with(Pupil changed) {
        return withPupils(pupils.stream()
                .map(pupil -> pupil.id().equals(changed.id()) ? changed : pupil)
                .toList());
    }

    SchoolClass without(Pupil removed) {
        return withPupils(pupils.stream()
                .filter(pupil -> !pupil.id().equals(removed.id()))
                .toList());
    }

    private SchoolClass withPupils(List<Pupil> roster) {
        return new SchoolClass(id, name, owner, fingerprint, created, invitation, coTeachers, roster);
    }

    public SchoolClass withInvitation() {
        return withTeachers(
                invitation.or(() -> Optional.of(HexFormat.of().formatHex(Entropy.bytes(INVITATION_BYTES)))),
                coTeachers);
    }

    SchoolClass withCoTeacher(PlayerId teacher) {
        if (isTaughtBy(teacher)) {
            return this;
        }
        if (coTeachers.size() == MOST_CO_TEACHERS) {
            throw new Refusal(ErrorCode.TOO_MANY_MEMBERS, "A class may have " + MOST_CO_TEACHERS + " co-teachers.");
        }
        return withTeachers(
                invitation,
                Stream.concat(coTeachers.stream(), Stream.of(teacher.value())).toList());
    }

    SchoolClass withTeachers(Optional<String> newInvitation, List<String> teachers) {
        return new SchoolClass(id, name, owner, fingerprint, created, newInvitation, teachers, pupils);
    }
}
