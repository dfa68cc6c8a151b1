package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.ClassStore;
import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.PlayerId;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Deletes a class or a pupil. Each method gives false when the time ran out first, and is safe to repeat. */
final class ClassDeletion {
    private final ChallengeStore challenges;
    private final ClassStore classes;
    private final GameStore gameStore;
    private final BiPredicate<PlayerId, TimeLimit> deletePlayer;

    ClassDeletion(Services services, BiPredicate<PlayerId, TimeLimit> deletePlayer) {
        this.challenges = services.challenges();
        this.classes = services.classes();
        this.gameStore = services.games();
        this.deletePlayer = deletePlayer;
    }

    /** With its assignments, and all that its pupils own. */
    boolean deleteClass(SchoolClass found, TimeLimit limit) {
        PlayerId owner = found.assignmentOwner();
        boolean done = limit.forEach(challenges.listedIds(owner).stream(), id -> challenges.delete(owner, id))
                && limit.allDone(found.pupils().stream(), pupil -> deletePupil(found, pupil, limit));
        if (done) {
            classes.delete(found);
        }
        return done;
    }

    /** The pupil leaves the roster last, so that an interrupted deletion can be repeated. */
    boolean deletePupil(SchoolClass found, Pupil pupil, TimeLimit limit) {
        boolean done = limit.allDone(
                pupil.everyPlayer().stream(),
                player -> limit.forEach(
                                gameStore.history(player).filter(ClassDeletion::isAssignment),
                                game -> gameStore.delete(game.id()))
                        && deletePlayer.test(player, limit));
        if (done) {
            classes.removePupil(found, pupil);
        }
        return done;
    }

    static boolean isAssignment(GameInfo game) {
        return game.label().entry().flatMap(GameInfo.ChallengeEntry::classId).isPresent();
    }

    /** Its owner deletes it and a co-teacher leaves it. A pupil stays on its roster. */
    boolean leaveOrDelete(PlayerId member, String id, TimeLimit limit) {
        Optional<SchoolClass> found = classes.find(id);
        if (found.filter(each -> each.isOwnedBy(member)).isPresent()) {
            return deleteClass(found.orElseThrow(), limit);
        }
        if (found.flatMap(each -> each.pupilOf(member)).isEmpty()) {
            classes.leave(member, id);
        }
        return true;
    }
}
