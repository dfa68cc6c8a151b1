package dev.wordyard.solver;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.solver.Footing;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.wordle.Feedback;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.WordBank;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A board that was sent to the solver, checked: one to six rows of one length, in one language's letters. */
record SolverRequest(Language language, List<Row> rows, boolean hardMode, Footing footing, Set<String> ruledOut) {
    /** Nine years of daily answers. So many of seven Cyrillic letters still fit a body of 64 KB. */
    private static final int MOST_RULED_OUT = 3500;

    static SolverRequest read(Fields body, Language language) {
        List<Fields> sent = body.find("rows")
                .map(rows -> rows.list(Solver.ROWS, Field::object))
                .orElse(List.of());
        if (sent.isEmpty()) {
            throw new Refusal(ErrorCode.NO_ROWS, "At least one complete guess row required");
        }
        List<Row> rows = new ArrayList<>();
        for (Fields row : sent) {
            String guess = guess(row.get("guess"), language);
            if (!rows.isEmpty() && guess.length() != rows.get(0).length()) {
                throw row.get("guess").mustBe(rows.get(0).length() + " letters long, like the first guess");
            }
            rows.add(new Row(guess, result(row.get("result"), guess.length())));
        }
        List<String> ruledOut = body.find("ruledOut")
                .map(words -> words.list(MOST_RULED_OUT, word -> guess(word, language)))
                .orElse(List.of());
        return new SolverRequest(
                language,
                List.copyOf(rows),
                body.flag("hardMode", false),
                footing(body.flag("likelihood", false), body.flag("familiar", false)),
                Set.copyOf(ruledOut));
    }

    static Footing footing(boolean likelihood, boolean familiar) {
        if (likelihood && familiar) {
            throw new Refusal(ErrorCode.INVALID_FIELD, "Give likelihood or familiar, not both.");
        }
        return likelihood ? Footing.LIKELIHOOD : familiar ? Footing.FAMILIAR : Footing.ANSWERS;
    }

    int length() {
        return rows.get(0).length();
    }

    private static String guess(Field field, Language language) {
        String guess = WordBank.spelling(field.text(), language);
        boolean inAlphabet = guess.codePoints()
                .allMatch(character -> Letter.parse(Character.toString(character))
                        .filter(language::has)
                        .isPresent());
        if (!inAlphabet) {
            List<Letter> alphabet = language.alphabet();
            throw field.mustBe("made of the letters " + alphabet.get(0) + " to " + alphabet.get(alphabet.size() - 1));
        }
        if (guess.length() < WordBank.SHORTEST || guess.length() > WordBank.LONGEST) {
            throw field.mustBe(WordBank.SHORTEST + " to " + WordBank.LONGEST + " letters long");
        }
        return guess;
    }

    private static String result(Field field, int length) {
        String result = field.text().toLowerCase(Locale.ROOT);
        if (result.length() != length || !Feedback.isWellFormed(result)) {
            throw field.mustBe(length + " colours, one for each letter: g for green, y for yellow or x for grey");
        }
        return result;
    }
}
