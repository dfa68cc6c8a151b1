package dev.wordyard.engine.solver;

import dev.wordyard.engine.wordle.Feedback;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds rows that no string of letters, word or not, could have produced together. */
final class Contradictions {
    private final String alphabet;
    private final int length;
    // By letter: the places where it may stand, and how many copies the answer has.
    private final int[] openPlaces;
    private final int[] fewestCopies;
    private final int[] mostCopies;

    private Contradictions(String alphabet, int length) {
        this.alphabet = alphabet;
        this.length = length;
        openPlaces = new int[alphabet.length()];
        fewestCopies = new int[alphabet.length()];
        mostCopies = new int[alphabet.length()];
        Arrays.fill(openPlaces, (1 << length) - 1);
        Arrays.fill(mostCopies, length);
    }

    /** The ascending indexes of the rows that belong to a contradiction which needs every one of its rows. */
    static List<Integer> among(List<Row> rows, Language language) {
        String alphabet = WordBank.alphabet(language);
        int everyRow = (1 << rows.size()) - 1;
        if (rows.isEmpty() || agree(rows, alphabet)) {
            return List.of();
        }
        List<Integer> smallest = new ArrayList<>();
        // Counting upwards meets every subset before its supersets.
        for (int subset = 1; subset <= everyRow; subset++) {
            int chosen = subset;
            if (smallest.stream().noneMatch(found -> (chosen & found) == found)
                    && !agree(members(chosen).mapToObj(rows::get).toList(), alphabet)) {
                smallest.add(chosen);
            }
        }
        int involved = smallest.stream().reduce(0, (all, found) -> all | found);
        return members(involved).boxed().toList();
    }

    private static IntStream members(int set) {
        return IntStream.range(0, Integer.SIZE).filter(index -> (set >> index & 1) != 0);
    }

    private static boolean agree(List<Row> rows, String alphabet) {
        Contradictions limits = new Contradictions(alphabet, rows.get(0).length());
        rows.forEach(limits::learn);
        return rows.stream().noneMatch(Contradictions::hasYellowAfterGrey) && limits.canBeMet();
    }

    /** Yellows go to the leftmost copies of a letter. */
    private static boolean hasYellowAfterGrey(Row row) {
        StringBuilder greys = new StringBuilder();
        for (int place = 0; place < row.length(); place++) {
            String letter = row.guess().substring(place, place + 1);
            char colour = row.result().charAt(place);
            if (colour == Feedback.GREY) {
                greys.append(letter);
            } else if (colour == Feedback.YELLOW && greys.indexOf(letter) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void learn(Row row) {
        for (int place = 0; place < length; place++) {
            int letter = alphabet.indexOf(row.guess().charAt(place));
            char colour = row.result().charAt(place);
            int revealed = row.revealed(row.guess().charAt(place));
            fewestCopies[letter] = Math.max(fewestCopies[letter], revealed);
            if (colour == Feedback.GREY) {
                mostCopies[letter] = Math.min(mostCopies[letter], revealed);
            }
            // A green closes its place to every other letter. Any other colour closes it to this one.
            for (int each = 0; each < alphabet.length(); each++) {
                if ((each == letter) != (colour == Feedback.GREEN)) {
                    openPlaces[each] &= ~(1 << place);
                }
            }
        }
    }

    private boolean canBeMet() {
        List<Integer> required = new ArrayList<>();
        int fillable = 0;
        for (int letter = 0; letter < alphabet.length(); letter++) {
            if (fewestCopies[letter] > mostCopies[letter]) {
                return false;
            }
            for (int copy = 0; copy < fewestCopies[letter]; copy++) {
                required.add(openPlaces[letter]);
            }
            // A grey fixes a letter's count exactly, so a letter has either no spare copies or as many as needed.
            fillable |= mostCopies[letter] > fewestCopies[letter] ? openPlaces[letter] : 0;
        }
        return required.size() <= length && canPlace(required, (1 << length) - 1, fillable);
    }

    /** Whether each required copy can take a free place of its own, leaving only places that can be filled. */
    private static boolean canPlace(List<Integer> required, int free, int fillable) {
        if (required.isEmpty()) {
            return (free & ~fillable) == 0;
        }
        List<Integer> rest = required.subList(1, required.size());
        return members(required.get(0) & free).anyMatch(place -> canPlace(rest, free & ~(1 << place), fillable));
    }
}
