package dev.wordyard.content;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A document's terms as its owner has left them, best first.
 *
 * @param revision 0 for a set that is not stored
 */
public record TermSet(int revision, List<Line> lines) {
    public static final int MOST_TERMS = 300;

    /** A dropped term is in no game, and can be brought back. */
    public record Line(Term term, boolean dropped) {}

    public static TermSet unstored(List<Term> terms) {
        return new TermSet(0, terms.stream().map(term -> new Line(term, false)).toList());
    }

    public List<Term> played() {
        return lines.stream().filter(line -> !line.dropped()).map(Line::term).toList();
    }

    public Optional<Line> find(Word term) {
        return lines.stream()
                .filter(line -> line.term().entry().term().equals(term))
                .findFirst();
    }

    /** With the line in place of that term's. A term that the set lacks goes first, since its owner wants it. */
    public TermSet with(Word term, Line line) {
        Optional<Line> namesake = find(line.term().entry().term());
        Optional<Line> old = find(term).or(() -> namesake);
        if (!namesake.equals(old) && namesake.isPresent()) {
            throw new Refusal(ErrorCode.DUPLICATE_TERM, "This document has that term already.");
        }
        List<Line> changed = new ArrayList<>(lines);
        old.ifPresentOrElse(found -> changed.set(lines.indexOf(found), line), () -> changed.add(0, line));
        if (changed.size() > MOST_TERMS) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_TERMS,
                    "A document may have " + MOST_TERMS + " terms. Change one that you dropped.");
        }
        return new TermSet(revision, changed);
    }
}
