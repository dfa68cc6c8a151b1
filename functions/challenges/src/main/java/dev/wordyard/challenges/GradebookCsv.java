package dev.wordyard.challenges;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.words.Language;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A gradebook as a spreadsheet: a row for each pupil, and three columns for each assignment. */
record GradebookCsv(Language language, ZoneId zone) {
    /** The one form of a time that every spreadsheet reads as one. */
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    static GradebookCsv askedIn(Fields query) {
        Optional<Field> zone = query.find("timeZone");
        if (zone.isPresent()
                && !ZoneId.getAvailableZoneIds().contains(zone.get().text())) {
            throw zone.get().mustBe("a time zone's name, such as Europe/Madrid");
        }
        return new GradebookCsv(
                query.language(), ZoneId.of(zone.map(Field::text).orElse("UTC")));
    }

    byte[] write(Gradebook gradebook) {
        List<@Nullable Object> header = new ArrayList<>(List.of(text("name"), text("externalId")));
        for (ChallengeView assignment : gradebook.assignments()) {
            String title = assignment.title().isEmpty()
                    ? assignment.createdAt().atZone(zone).format(TIME)
                    : assignment.title();
            header.addAll(List.of(title + " (%)", title + ": " + text("status"), title + ": " + text("completedAt")));
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        rows.add(header);
        for (Gradebook.Row pupil : gradebook.pupils()) {
            List<@Nullable Object> row =
                    new ArrayList<>(List.of(pupil.name(), pupil.externalId().orElse("")));
            for (Mark mark : pupil.results()) {
                row.add(mark.percent().orElse(null));
                row.add(text(mark.status()) + (mark.late() ? ", " + text("late") : ""));
                row.add(mark.completedAt()
                        .map(moment -> moment.atZone(zone).format(TIME))
                        .orElse(null));
            }
            rows.add(row);
        }
        return CsvWriter.write(language, rows);
    }

    private String text(String key) {
        return language.text("gradebook." + key);
    }
}
