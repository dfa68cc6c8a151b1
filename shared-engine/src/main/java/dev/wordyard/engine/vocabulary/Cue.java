package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One way in which a text introduces a term, such as "… is called X". A language's {@code cues.txt} lists them.
 *
 * @param strength how surely the phrase it finds is a term, from 1 to about 5
 * @param defines whether the pattern also captures a definition
 * @param inflected whether the term stands in the instrumental case
 */
record Cue(double strength, Pattern pattern, boolean defines, boolean inflected) {
    private static final Pattern PIECE = Pattern.compile("[A-Z_]+ = .*");

    static List<Cue> allOf(Language language) {
        Map<String, String> pieces = new LinkedHashMap<>();
        List<Cue> cues = new ArrayList<>();
        for (String line : WordData.lines("terms/" + language.code() + "/cues.txt")) {
            if (PIECE.matcher(line).matches()) {
                String[] nameAndPiece = line.split(" = ", 2);
                pieces.put(nameAndPiece[0], expand(nameAndPiece[1], pieces));
            } else {
                String[] strengthAndPattern = line.split(" ", 2);
                cues.add(of(Double.parseDouble(strengthAndPattern[0]), expand(strengthAndPattern[1], pieces)));
            }
        }
        return List.copyOf(cues);
    }

    private static Cue of(double strength, String regex) {
        return new Cue(strength, Pattern.compile(regex), regex.contains("(?<clue>"), regex.contains("(?<inflected>"));
    }

    private static String expand(String pattern, Map<String, String> pieces) {
        String expanded = pattern;
        for (Map.Entry<String, String> piece : pieces.entrySet()) {
            expanded = expanded.replace("{" + piece.getKey() + "}", piece.getValue());
        }
        return expanded;
    }

    String termGroup() {
        return inflected ? "inflected" : "term";
    }
}
