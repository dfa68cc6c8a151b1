package dev.wordyard.engine.hangman;

import static java.util.Comparator.comparingLong;

import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.words.Mention;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Puts a term before those that mention it, so that their clues have no blank left when their turn comes. */
final class RoundOrder {
    private record Reference(Term from, Term to) {}

    private final List<Reference> references = new ArrayList<>();

    private RoundOrder(List<Term> terms) {
        for (Term named : terms) {
            Mention mention = Mention.of(named.entry().term());
            terms.stream()
                    .filter(other -> !other.equals(named))
                    .filter(other -> mention.isIn(other.entry().term().display())
                            || mention.isIn(other.entry().definition()))
                    .forEach(other -> references.add(new Reference(other, named)));
        }
    }

    /** The terms, in their own order wherever mentions leave a choice. */
    static List<Term> of(List<Term> terms) {
        RoundOrder order = new RoundOrder(terms);
        List<Term> waiting = new ArrayList<>(terms);
        List<Term> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Term next = order.takeFrom(waiting);
            waiting.remove(next);
            ordered.add(next);
        }
        return ordered;
    }

    /** A term whose clue has no blank or, in a cycle, the one with the most mentions less its own blanks. */
    private Term takeFrom(List<Term> waiting) {
        Term next = waiting.stream()
                .filter(term -> blanksIn(term) == 0)
                .findFirst()
                .orElseGet(() -> Collections.max(waiting, comparingLong(term -> mentionsOf(term) - blanksIn(term))));
        references.removeIf(each -> each.from().equals(next) || each.to().equals(next));
        return next;
    }

    private long blanksIn(Term term) {
        return references.stream().filter(each -> each.from().equals(term)).count();
    }

    private long mentionsOf(Term term) {
        return references.stream().filter(each -> each.to().equals(term)).count();
    }
}
