package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.Pupil;
import dev.wordyard.challenges.roster.SchoolClass;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.JsonRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A class as a teacher sees it.
 *
 * @param invitation shown to the owner alone
 */
record ClassView(
        String id,
        String name,
        Instant createdAt,
        boolean yours,
        int coTeachers,
        Optional<String> invitation,
        List<PupilView> pupils)
        implements JsonRecord {
    record PupilView(String id, String name, Optional<String> externalId, String code) implements JsonRecord {
        static PupilView of(Pupil pupil) {
            return new PupilView(pupil.id(), pupil.name(), pupil.externalId(), pupil.code());
        }
    }

    /** A class in a list, without its codes. */
    record Summary(String id, String name, Instant createdAt, int pupilCount) implements JsonRecord {
        static Summary of(SchoolClass found) {
            return new Summary(
                    found.id(), found.name(), found.created(), found.pupils().size());
        }
    }

    static ClassView of(SchoolClass found, PlayerId teacher) {
        boolean owns = found.isOwnedBy(teacher);
        return new ClassView(
                found.id(),
                found.name(),
                found.created(),
                owns,
                found.coTeachers().size(),
                found.invitation().filter(code -> owns),
                found.pupils().stream().map(PupilView::of).toList());
    }
}
