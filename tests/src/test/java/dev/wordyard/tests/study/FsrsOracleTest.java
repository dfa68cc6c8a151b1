package dev.wordyard.tests.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.study.Fsrs;
import dev.wordyard.tests.support.Programs;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

class FsrsOracleTest {
    @Test
    void everyReviewAgreesWithThePythonPackage() {
        JsonNode histories =
                Reply.parse(Programs.output(Project.pythonTool("python"), "tests/src/test/python/fsrs_reviews.py"));

        assertThat(histories).hasSize(300);
        for (JsonNode history : histories) {
            Fsrs memory = null;
            for (JsonNode review : history) {
                Fsrs.Grade grade =
                        List.of(Fsrs.Grade.values()).get(review.get("grade").asInt() - 1);
                int days = review.get("days").asInt();
                if (memory != null) {
                    assertThat(memory.recallChance(days))
                            .isCloseTo(review.get("recall").asDouble(), withinPercentage(1e-7));
                }
                memory = memory == null ? Fsrs.first(grade) : memory.after(grade, days);
                assertThat(memory.stability()).isCloseTo(review.get("stability").asDouble(), withinPercentage(1e-7));
                assertThat(memory.difficulty())
                        .isCloseTo(review.get("difficulty").asDouble(), withinPercentage(1e-7));
                assertThat(memory.intervalDays())
                        .isEqualTo(review.get("interval").asInt());
            }
        }
    }
}
