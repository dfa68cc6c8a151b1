package dev.wordyard.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Positive;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void aSeedMeansTheSameInEveryRelease() {
        SeededRandom random = SeededRandom.of(7);

        assertThat(Stream.generate(() -> random.nextInt(1000)).limit(5)).containsExactly(784, 611, 659, 766, 34);
    }

    @Test
    void shufflesIntoEveryOrderAboutEquallyOften() {
        SeededRandom random = SeededRandom.of(1);

        Map<List<Integer>, Long> orders = Stream.generate(() -> random.shuffled(List.of(1, 2, 3)))
                .limit(60_000)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));

        assertThat(orders.values()).hasSize(6).allMatch(count -> Math.abs(count - 10_000) < 400);
    }

    @Property(seed = "1")
    void staysWithinItsBounds(@ForAll long seed, @ForAll @Positive int bound) {
        assertThat(SeededRandom.of(seed).nextInt(bound)).isBetween(0, bound - 1);
        assertThat(SeededRandom.of(seed).nextDouble()).isGreaterThanOrEqualTo(0).isLessThan(1);
    }
}
