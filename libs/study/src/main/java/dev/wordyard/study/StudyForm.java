package dev.wordyard.study;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.study.Fsrs;
import dev.wordyard.engine.study.Memory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A study record as it is stored.
 *
 * <p>A new card is its id and how often it was dealt: {@code "k3Jd91aB 1"}. Any other is its id, stability, difficulty
 * and last review, then a ! if it was missed: {@code "k3Jd91aB 2.3065 2.1181 1778068800 !"}.
 */
record StudyForm(
        int revision,
        @OmitIfEmpty boolean practised,
        List<String> cards,
        @OmitIfEmpty List<StudyRecord.OpenGame> open,
        @OmitIfEmpty List<StudyRecord.Day> days)
        implements JsonRecord {
    private static final String MISSED = " !";

    static StudyForm of(StudyRecord study) {
        List<String> cards = study.cards().entrySet().stream()
                .map(each -> each.getKey() + " " + write(each.getValue()))
                .toList();
        return new StudyForm(study.revision(), study.practised(), cards, study.open(), study.days());
    }

    private static String write(StudyRecord.Card card) {
        return card.memory()
                .map(memory -> (float) memory.model().stability() + " "
                        + (float) memory.model().difficulty() + " " + memory.reviewedAt()
                        + (memory.missed() ? MISSED : ""))
                .orElse(Integer.toString(card.dealt()));
    }

    StudyRecord toRecord() {
        Map<String, StudyRecord.Card> read = new TreeMap<>();
        for (String card : cards) {
            String[] parts = card.split(" ", -1);
            read.put(
                    parts[0],
                    parts.length == 2
                            ? new StudyRecord.Card(Optional.empty(), Integer.parseInt(parts[1]))
                            : new StudyRecord.Card(Optional.of(memoryIn(parts, card.endsWith(MISSED))), 0));
        }
        return new StudyRecord(revision, practised, read, open, days);
    }

    private static Memory memoryIn(String[] parts, boolean missed) {
        return new Memory(
                new Fsrs(Double.parseDouble(parts[1]), Double.parseDouble(parts[2])), Long.parseLong(parts[3]), missed);
    }
}
