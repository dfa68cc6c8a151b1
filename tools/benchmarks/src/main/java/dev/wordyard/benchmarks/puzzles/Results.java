package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What one generator made of some jobs: a picture for each. */
record Results(String generator, List<Job> jobs, List<Picture> pictures, double medianMillis) {
    /** Runs a JavaScript generator through peers/puzzles.js. */
    static Results ofPeer(String generator, List<Job> jobs) throws IOException {
        Path script = Path.of(System.getProperty("wordyard.project"), "tools/benchmarks/peers/puzzles.js");
        Process node = new ProcessBuilder("node", script.toString(), generator)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream input = node.getOutputStream()) {
            input.write(Json.write(jobs.stream()
                            .map(job -> Map.of("words", job.list().spellings(), "size", job.size()))
                            .toList())
                    .getBytes(StandardCharsets.UTF_8));
        }
        Fields reply = Fields.parse(new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        return new Results(
                generator,
                jobs,
                reply.get("grids").list(grid -> Picture.of(grid.list(Field::verbatim))),
                reply.get("medianMillis").number().doubleValue());
    }

    int wordsAsked() {
        return jobs.stream().mapToInt(job -> job.list().entries().size()).sum();
    }

    List<Picture.Group> largestGroups() {
        return pictures.stream().map(Picture::largestGroup).toList();
    }

    int wordsConnected() {
        return largestGroups().stream().mapToInt(Picture.Group::words).sum();
    }

    double percentConnected() {
        return 100.0 * wordsConnected() / wordsAsked();
    }
}
