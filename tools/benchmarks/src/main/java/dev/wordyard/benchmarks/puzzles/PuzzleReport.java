package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.benchmarks.puzzles.Picture.Group;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Prints how well and how fast our generators and their peers fit the same lists. */
public final class PuzzleReport {
    static final int WORD_SEARCH_SEEDS = 10;
    static final int CROSSWORD_SEEDS = 3;

    private static final String US = "Wordyard";

    private PuzzleReport() {}

    public static void main(String[] arguments) throws IOException, RunnerException {
        String folder = arguments.length > 0 ? arguments[0] : "";
        List<WordList> lists = WordList.in(folder);
        if (lists.isEmpty()) {
            throw new IllegalArgumentException("There is no .json file in " + folder);
        }
        reportWordSearches(lists, folder);
        reportCrosswords(lists, folder);
    }

    private static void reportWordSearches(List<WordList> lists, String folder) throws IOException, RunnerException {
        List<Job> jobs = Job.of(lists, WORD_SEARCH_SEEDS, WordList::tightWordSearch);
        System.out.printf("Word search in a tight grid: %d lists, %d runs%n", lists.size(), jobs.size());
        System.out.printf("%-28s %12s %14s %10s%n", "", "every word", "a word twice", "median ms");
        List<Picture> ours =
                jobs.stream().map(job -> Picture.of(job.wordSearch().grid())).toList();
        printWordSearches(new Results(US, jobs, ours, GeneratorTimes.medianMillis("wordSearch", folder)));
        printWordSearches(Results.ofPeer("@blex41/word-search", jobs));
        if (System.getenv("WORDFIND") != null) {
            printWordSearches(Results.ofPeer("wordfind", jobs));
        }
    }

    private static void printWordSearches(Results results) {
        int complete = 0;
        int doubled = 0;
        for (int run = 0; run < results.jobs().size(); run++) {
            List<String> words = results.jobs().get(run).list().spellings();
            Picture picture = results.pictures().get(run);
            complete += words.stream().allMatch(word -> picture.ownPlaces(word, words) > 0) ? 1 : 0;
            doubled += words.stream().anyMatch(word -> picture.ownPlaces(word, words) > placesDue(word, words)) ? 1 : 0;
        }
        System.out.printf("%-28s %12d %14d %10.2f%n", results.generator(), complete, doubled, results.medianMillis());
    }

    /** STAR cannot help standing a second time where RATS does. */
    private static int placesDue(String word, List<String> words) {
        String backwards = new StringBuilder(word).reverse().toString();
        return !backwards.equals(word) && words.contains(backwards) ? 2 : 1;
    }

    private static void reportCrosswords(List<WordList> lists, String folder) throws IOException, RunnerException {
        List<Job> tight = Job.of(lists, CROSSWORD_SEEDS, WordList::tightCrossword);
        List<Job> roomy = Job.of(lists, CROSSWORD_SEEDS, list -> WordList.ROOMY_CROSSWORD);
        System.out.printf("%nCrossword at size %d: %d runs%n", WordList.ROOMY_CROSSWORD, roomy.size());
        System.out.printf("%-28s %12s %14s %10s %10s%n", "", "connected %", "crossings/word", "area", "median ms");
        printCrosswords(new Results(US, roomy, crosswords(roomy), GeneratorTimes.medianMillis("crossword", folder)));
        printCrosswords(Results.ofPeer("crossword-layout-generator", roomy));
        System.out.printf(
                "%nCrossword in a tight grid: %.1f%% of words connected%n",
                new Results(US, tight, crosswords(tight), Double.NaN).percentConnected());
    }

    private static List<Picture> crosswords(List<Job> jobs) {
        return jobs.stream().map(job -> Picture.of(job.crossword())).toList();
    }

    private static void printCrosswords(Results results) {
        List<Group> groups = results.largestGroups();
        System.out.printf(
                "%-28s %12.1f %14.3f %10.0f %10.1f%n",
                results.generator(),
                results.percentConnected(),
                groups.stream().mapToDouble(Group::crossings).sum() / results.wordsConnected(),
                groups.stream().mapToInt(Group::area).average().orElseThrow(),
                results.medianMillis());
    }
}
