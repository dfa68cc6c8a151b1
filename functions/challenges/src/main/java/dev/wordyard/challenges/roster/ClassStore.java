package dev.wordyard.challenges.roster;

import dev.wordyard.core.Creation;
import dev.wordyard.core.Digest;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.dynamo.Table;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Classes and their rosters. A class is one item, which alone says who may do what. Codes and memberships only point to
 * it, and are written before it changes and deleted after, so whatever an interrupted call leaves grants nothing.
 */
public final class ClassStore {
    private static final int MOST_PER_PLAYER = 50;
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    /** A pupil who has given their code. */
    public record SignIn(SchoolClass schoolClass, Pupil pupil, String token) {}

    private final Table<ClassRow> table;
    private final Clock clock;

    public ClassStore(Database database, Clock clock) {
        this.table = database.table("CHALLENGES_TABLE", ClassRow.SCHEMA);
        this.clock = clock;
    }

    public Optional<SchoolClass> find(String id) {
        return row(id).map(ClassStore::classOf);
    }

    /** The class, for its owner or a co-teacher. */
    public SchoolClass taughtBy(PlayerId teacher, String id) {
        SchoolClass found = find(id).orElseThrow(ClassStore::notFound);
        if (!found.isTaughtBy(teacher)) {
            throw Refusal.forbidden("class");
        }
        return found;
    }

    public SchoolClass ownedBy(PlayerId owner, String id) {
        return Optional.of(taughtBy(owner, id))
                .filter(found -> found.isOwnedBy(owner))
                .orElseThrow(() -> Refusal.forbidden("class"));
    }

    /** The classes that the player teaches or is a pupil of, the newest first. */
    public List<SchoolClass> of(PlayerId player) {
        return table.findAll(listedIds(player).stream()
                        .map(id -> ClassRow.ofClass(id).key())
                        .toList())
                .map(ClassStore::classOf)
                .filter(found ->
                        found.isTaughtBy(player) || found.pupilOf(player).isPresent())
                .sorted(Comparator.comparing(SchoolClass::created).reversed().thenComparing(SchoolClass::id))
                .toList();
    }

    /** With any that an interrupted call left listed. */
    public List<String> listedIds(PlayerId player) {
        return table.partition(ClassRow.membershipsOf(player))
                .map(row -> row.sk)
                .toList();
    }

    /** A repeated request gets the class that the first one made. */
    public SchoolClass create(PlayerId owner, Creation creation, String name, List<Pupil.Details> roster) {
        SchoolClass made = find(creation.id()).orElseGet(() -> {
            enrolTeacher(owner, creation.id());
            SchoolClass fresh = new SchoolClass(
                            creation.id(),
                            name,
                            owner.value(),
                            creation.fingerprint(),
                            Instant.ofEpochMilli(clock.millis()),
                            Optional.empty(),
                            List.of(),
                            List.of())
                    .plus(pupilsWithCodes(creation.id(), creation, roster));
            return table.putIfAbsent(ClassRow.ofClass(fresh.id()).holding(Json.write(fresh), 0))
                    ? fresh
                    : find(fresh.id()).orElseThrow(ClassStore::notFound);
        });
        creation.checkRepeatOf(made.fingerprint());
        return made;
    }

    public SchoolClass addPupils(String classId, Creation creation, List<Pupil.Details> roster) {
        List<Pupil> added = pupilsWithCodes(classId, creation, roster);
        return update(classId, found -> found.plus(added));
    }

    private List<Pupil> pupilsWithCodes(String classId, Creation creation, List<Pupil.Details> roster) {
        List<Pupil> pupils = IntStream.range(0, roster.size())
                .mapToObj(index -> Pupil.of(classId, creation.id() + index, roster.get(index)))
                .toList();
        pupils.forEach(pupil -> table.put(ClassRow.ofCode(pupil.code()).holding(classId, 0)));
        return pupils;
    }

    /** The pupil with a new code, and so as a new player. The old code stops working. */
    public Pupil replaceCode(SchoolClass schoolClass, String pupilId) {
        Pupil before = schoolClass.pupil(pupilId);
        Pupil after = before.withNewCode(schoolClass.id());
        table.put(ClassRow.ofCode(after.code()).holding(schoolClass.id(), 0));
        update(schoolClass.id(), found -> found.with(after));
        forget(schoolClass, before);
        return after;
    }

    public SignIn signIn(String typedCode) {
        String key = Codes.keyOf(typedCode);
        SignIn signIn = table.find(ClassRow.ofCode(typedCode).key())
                .flatMap(row -> find(row.content))
                .flatMap(found -> found.pupils().stream()
                        .filter(pupil -> Codes.keyOf(pupil.code()).equals(key))
                        .findFirst()
                        .map(pupil -> new SignIn(found, pupil, Codes.tokenOf(found.id(), pupil.code()))))
                .orElseThrow(() -> new Refusal(
                        ErrorCode.CODE_NOT_FOUND, "No pupil has that code. Check it, or ask your teacher."));
        table.put(
                ClassRow.ofMember(signIn.pupil().player(), signIn.schoolClass().id()));
        return signIn;
    }

    public void removePupil(SchoolClass schoolClass, Pupil pupil) {
        forget(schoolClass, pupil);
        update(schoolClass.id(), found -> found.without(pupil));
    }

    private void forget(SchoolClass schoolClass, Pupil pupil) {
        table.delete(ClassRow.ofCode(pupil.code()).key());
        table.delete(ClassRow.ofMember(pupil.player(), schoolClass.id()).key());
    }

    public SchoolClass acceptInvitation(PlayerId teacher, String classId, String secret) {
        UnaryOperator<SchoolClass> accept = found -> {
            if (!found.invitation()
                    .map(code -> Digest.of(code).id())
                    .equals(Optional.of(Digest.of(secret).id()))) {
                throw new Refusal(ErrorCode.CODE_NOT_FOUND, "That invitation is wrong, or was withdrawn.");
            }
            if (found.pupilOf(teacher).isPresent()) {
                throw Refusal.forbidden("class");
            }
            return found.withCoTeacher(teacher);
        };
        SchoolClass joined = accept.apply(find(classId).orElseThrow(ClassStore::notFound));
        enrolTeacher(teacher, joined.id());
        return update(classId, accept);
    }

    private void enrolTeacher(PlayerId teacher, String classId) {
        List<String> listed = listedIds(teacher);
        if (!listed.contains(classId) && listed.size() >= MOST_PER_PLAYER) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_CLASSES,
                    "A teacher may have " + MOST_PER_PLAYER + " classes. Delete one first.");
        }
        table.put(ClassRow.ofMember(teacher, classId));
    }

    /** Ends the invitation, and the access of everyone who came by it. */
    public SchoolClass withdrawInvitation(SchoolClass schoolClass) {
        SchoolClass alone = update(schoolClass.id(), found -> found.withTeachers(Optional.empty(), List.of()));
        schoolClass
                .coTeachers()
                .forEach(teacher -> table.delete(
                        ClassRow.ofMember(new PlayerId(teacher), alone.id()).key()));
        return alone;
    }

    /** For a co-teacher, or for a listing whose class has gone. */
    public void leave(PlayerId teacher, String classId) {
        if (find(classId).isPresent()) {
            update(
                    classId,
                    found -> found.withTeachers(
                            found.invitation(),
                            found.coTeachers().stream()
                                    .filter(each -> !each.equals(teacher.value()))
                                    .toList()));
        }
        table.delete(ClassRow.ofMember(teacher, classId).key());
    }

    /** Takes a class that has no pupils left. */
    public void delete(SchoolClass emptied) {
        withdrawInvitation(emptied);
        table.delete(ClassRow.ofClass(emptied.id()).key());
        table.delete(
                ClassRow.ofMember(new PlayerId(emptied.owner()), emptied.id()).key());
    }

    /** The change may be applied more than once, to whatever is stored by then. */
    public SchoolClass update(String id, UnaryOperator<SchoolClass> change) {
        return Retries.until(() -> {
            ClassRow before = row(id).orElseThrow(ClassStore::notFound);
            SchoolClass changed = change.apply(classOf(before));
            ClassRow after = ClassRow.ofClass(id).holding(Json.write(changed), before.revision + 1);
            return table.putIfUnchanged(
                            after, ClassRow.REVISION, AttributeValue.fromN(Integer.toString(before.revision)))
                    ? Optional.of(changed)
                    : Optional.empty();
        });
    }

    private Optional<ClassRow> row(String id) {
        return ID.matcher(id).matches() ? table.find(ClassRow.ofClass(id).key()) : Optional.empty();
    }

    private static SchoolClass classOf(ClassRow row) {
        return Json.read(row.content, SchoolClass.class);
    }

    private static Refusal notFound() {
        return Refusal.notFound(ErrorCode.CLASS_NOT_FOUND);
    }
}
