package dev.wordyard.challenges;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.dynamo.Table;
import dev.wordyard.engine.words.Language;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.enhanced.dynamodb.Key;

/**
 * What the daily puzzles of one game and language share, as one item of the challenges table. Every draw changes it on
 * condition, so that draws for different days, however they race, each see all the earlier ones.
 *
 * @param answers those used since the word bank was last used up, oldest first
 * @param latest the last draw, which is here before it has an item of its own
 */
record DailyLedger(@OmitIfEmpty List<String> answers, ChallengeDetails latest, String puzzle) implements JsonRecord {
    Challenge lastDraw() {
        return latest.with(puzzle, Optional.empty());
    }

    /** The item {@code daily#TYPE#LANGUAGE}, {@code ledger}. */
    static final class Row {
        private static final int FORMAT = 1;
        private static final String LEDGER = "ledger";
        static final String LATEST = "latest";

        static final Schema<Row> SCHEMA = Schema.of(Row.class, Row::new, FORMAT)
                .with("pk", String.class, row -> row.pk, (row, value) -> row.pk = value, primaryPartitionKey())
                .with("sk", String.class, row -> row.sk, (row, value) -> row.sk = value, primarySortKey())
                .with(LATEST, String.class, row -> row.latest, (row, value) -> row.latest = value)
                .with(LEDGER, String.class, row -> row.ledger, (row, value) -> row.ledger = value);

        private String pk = "";
        private String sk = LEDGER;
        private String latest = "";
        private String ledger = "";

        static Key keyOf(String type, Language language) {
            return Table.key(partitionOf(type, language), LEDGER);
        }

        static Row of(DailyLedger ledger) {
            Row row = new Row();
            row.pk = partitionOf(ledger.latest().type(), ledger.latest().language());
            row.latest = ledger.latest().id();
            row.ledger = Json.write(ledger);
            return row;
        }

        private static String partitionOf(String type, Language language) {
            return "daily#" + type + "#" + language.code();
        }

        DailyLedger toLedger() {
            return Json.read(ledger, DailyLedger.class);
        }
    }
}
