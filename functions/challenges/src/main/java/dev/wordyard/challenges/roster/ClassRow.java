package dev.wordyard.challenges.roster;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.dynamo.Table;
import software.amazon.awssdk.enhanced.dynamodb.Key;

/**
 * An item of the challenges table that belongs to a class.
 *
 * <pre>
 * pk             sk     content
 * class#ID       class  the class with its roster
 * code#HASH      code   the id of the class whose pupil has that code
 * member#PLAYER  ID     nothing: it lists the class as one that the player teaches or is in
 * </pre>
 */
final class ClassRow {
    static final String REVISION = "rev";

    private static final int FORMAT = 1;

    static final Schema<ClassRow> SCHEMA = Schema.of(ClassRow.class, ClassRow::new, FORMAT)
            .with("pk", String.class, row -> row.pk, (row, value) -> row.pk = value, primaryPartitionKey())
            .with("sk", String.class, row -> row.sk, (row, value) -> row.sk = value, primarySortKey())
            .with(REVISION, Integer.class, row -> row.revision, (row, value) -> row.revision = value)
            .with("content", String.class, row -> row.content, (row, value) -> row.content = value);

    String pk = "";
    String sk = "";
    int revision;
    String content = "-";

    static ClassRow ofClass(String id) {
        return at("class#" + id, "class");
    }

    static ClassRow ofCode(String typed) {
        return at("code#" + Codes.keyOf(typed), "code");
    }

    static ClassRow ofMember(PlayerId player, String classId) {
        return at(membershipsOf(player), classId);
    }

    static String membershipsOf(PlayerId player) {
        return "member#" + player.value();
    }

    private static ClassRow at(String pk, String sk) {
        ClassRow row = new ClassRow();
        row.pk = pk;
        row.sk = sk;
        return row;
    }

    ClassRow holding(String text, int newRevision) {
        content = text;
        revision = newRevision;
        return this;
    }

    Key key() {
        return Table.key(pk, sk);
    }
}
