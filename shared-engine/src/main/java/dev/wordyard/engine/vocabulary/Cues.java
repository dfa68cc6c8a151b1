package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A language's cues, read from its {@code cues.txt}. */
final class Cues {
    private static final Pattern PIECE = Pattern.compile("([A-Z_]+) = (.*)");
    private static final Pattern PIECE_NAME = Pattern.compile("\\{([A-Z_]+)}");

    private final Map<String, String> pieces = new HashMap<>();
    private final Pattern clause;
    // Half of the cues open a clause. Finding the clauses once, and trying those cues only there, halves the work.
    private final List<Cue> openingAClause = new ArrayList<>();
    // Likewise, a cue that opens with its term is tried only where a phrase starts.
    private final List<Cue> openingWithTheTerm = new ArrayList<>();
    private final List<Cue> anywhere = new ArrayList<>();

    Cues(Language language) {
        for (String line : WordData.lines(language, "terms/cues.txt")) {
            Matcher piece = PIECE.matcher(line);
            if (piece.matches()) {
                pieces.put(piece.group(1), expand(piece.group(2)));
            } else {
                String[] strengthAndPattern = line.split(" ", 2);
                add(Double.parseDouble(strengthAndPattern[0]), expand(strengthAndPattern[1]));
            }
        }
        clause = Pattern.compile(piece("CLAUSE"));
    }

    private void add(double strength, String regex) {
        String opening = piece("CLAUSE");
        if (regex.startsWith(opening)) {
            openingAClause.add(Cue.of(strength, regex.substring(opening.length())));
        } else if (regex.startsWith(piece("TERM"))) {
            openingWithTheTerm.add(Cue.of(strength, regex));
        } else {
            anywhere.add(Cue.of(strength, regex));
        }
    }

    private String expand(String pattern) {
        return PIECE_NAME.matcher(pattern).replaceAll(name -> Matcher.quoteReplacement(piece(name.group(1))));
    }

    private String piece(String name) {
        String piece = pieces.get(name);
        if (piece == null) {
            throw new IllegalStateException("A cue uses {" + name + "} before it is defined");
        }
        return piece;
    }

    /** Reports every place where a cue fits a marked sentence in lower case. */
    void findIn(String sentence, BiConsumer<Cue, Matcher> onMatch) {
        findAt(clause.matcher(sentence).results().map(MatchResult::end).toList(), openingAClause, sentence, onMatch);
        findAt(MarkedSentence.phraseStarts(sentence), openingWithTheTerm, sentence, onMatch);
        for (Cue cue : anywhere) {
            for (Matcher matcher = cue.pattern().matcher(sentence); matcher.find(); ) {
                onMatch.accept(cue, matcher);
            }
        }
    }

    private static void findAt(
            List<Integer> starts, List<Cue> cues, String sentence, BiConsumer<Cue, Matcher> onMatch) {
        for (Cue cue : cues) {
            Matcher matcher =
                    cue.pattern().matcher(sentence).useTransparentBounds(true).useAnchoringBounds(false);
            for (int start : starts) {
                if (matcher.region(start, sentence.length()).lookingAt()) {
                    onMatch.accept(cue, matcher);
                }
            }
        }
    }
}
