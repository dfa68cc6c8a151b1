package dev.wordyard.benchmarks.terms;

import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.library.documents.DocumentReader;
import dev.wordyard.library.files.FileKind;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Prints the figures of docs/performance/terms.md. */
public final class TermsReport {
    /** What the largest game asks for. */
    private static final int TERMS = 45;

    private static final int CHAPTER = 14_000;
    private static final int PAGES = 300;

    private TermsReport() {}

    public static void main(String[] folders) throws IOException {
        List<Chapter> chapters = new ArrayList<>();
        for (String folder : folders) {
            List<Chapter> own = Chapter.allIn(Path.of(folder));
            double precision =
                    own.stream().mapToDouble(Chapter::precision).average().orElseThrow();
            System.out.printf("Precision at ten on %d chapters in %s: %.2f%n", own.size(), folder, precision);
            chapters.addAll(own);
        }
        Book book = chapters.isEmpty() ? Book.madeUp() : Book.of(chapters);
        timeText(book);
        byte[] pdf = book.pdf(PAGES);
        System.out.printf(
                "A %d-page PDF, read and searched: %s%n",
                PAGES,
                median(
                        3,
                        () -> extract(DocumentReader.open(FileKind.PDF, pdf, Optional.empty())
                                .text())));
    }

    private static void timeText(Book book) {
        String chapter = book.first(CHAPTER);
        median(40, () -> extract(chapter));
        System.out.printf("%,9d characters: %s%n", CHAPTER, median(21, () -> extract(chapter)));
        String tenth = book.first(Book.CHARACTERS / 10);
        String whole = book.first(Book.CHARACTERS);
        Time ofTenth = median(9, () -> extract(tenth));
        Time ofWhole = median(5, () -> extract(whole));
        System.out.printf("%,9d characters: %s%n", tenth.length(), ofTenth);
        System.out.printf(
                "%,9d characters: %s, %.1f times as much%n", whole.length(), ofWhole, ofWhole.cpu() / ofTenth.cpu());
    }

    private static int extract(String text) {
        return TermExtractor.extract(List.of(text), TERMS).size();
    }

    private static Time median(int runs, IntSupplier termsFound) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        List<Time> times = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            long cpuStart = threads.getCurrentThreadCpuTime();
            if (termsFound.getAsInt() == 0) {
                throw new IllegalStateException("No terms were found, so the time means nothing");
            }
            times.add(
                    new Time((System.nanoTime() - start) / 1e6, (threads.getCurrentThreadCpuTime() - cpuStart) / 1e6));
        }
        times.sort(Comparator.comparingDouble(Time::wall));
        return times.get(runs / 2);
    }

    /** In milliseconds. */
    private record Time(double wall, double cpu) {
        @Override
        public String toString() {
            return "%,.0f ms (%,.0f ms of CPU)".formatted(wall, cpu);
        }
    }
}
