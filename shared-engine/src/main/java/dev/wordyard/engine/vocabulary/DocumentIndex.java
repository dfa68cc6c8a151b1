package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A document's candidate terms, with counts and spellings of its words. */
final class DocumentIndex {
    private final Grammar grammar;
    private final Map<String, Candidate> candidates = new LinkedHashMap<>();
    private final Map<String, String> stems = new HashMap<>();
    private final Map<String, Integer> families = new HashMap<>();
    private final Set<String> words = new HashSet<>();
    /** For each word, how many more times it has a capital than not, in the middle of a sentence. */
    private final Map<String, Integer> capitalLead = new HashMap<>();

    /** The phrase that each set of initials stands for. */
    private final Map<String, Phrase> longForms = new HashMap<>();

    private final List<Sentence> sentences;
    private final IdentityHashMap<Sentence, Integer> positions = new IdentityHashMap<>();
    private final IdentityHashMap<Sentence, Double> strongestCues = new IdentityHashMap<>();

    private DocumentIndex(List<Sentence> sentences, Grammar grammar) {
        this.sentences = sentences;
        this.grammar = grammar;
    }

    static DocumentIndex of(List<Sentence> sentences, Grammar grammar) {
        DocumentIndex index = new DocumentIndex(sentences, grammar);
        List<Phrase> phrases = new ArrayList<>();
        SetPhrases setPhrases = new SetPhrases(sentences, grammar, index::stemsOf);
        for (int at = 0; at < sentences.size(); at++) {
            index.positions.put(sentences.get(at), at);
            index.noteSpellings(sentences.get(at));
            phrases.addAll(index.read(sentences.get(at), at, setPhrases));
        }
        phrases.forEach(index::countWithin);
        index.candidates().stream()
                .filter(candidate -> !candidate.matches().isEmpty())
                .forEach(candidate -> index.families.merge(index.headOf(candidate.phrase()), 1, Integer::sum));
        return index;
    }

    private void noteSpellings(Sentence sentence) {
        for (Token token : sentence.tokens()) {
            words.add(token.lower());
            if (token.start() > 1 && !sentence.heading()) {
                capitalLead.merge(token.lower(), token.isCapitalised() ? 1 : -1, Integer::sum);
            }
        }
    }

    private List<Phrase> read(Sentence sentence, int position, SetPhrases setPhrases) {
        List<Role> roles = setPhrases.joined(sentence, grammar.roles(sentence.tokens()));
        List<Phrase> phrases = Phrase.allIn(sentence, roles);
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            if (at > 0 && phrase.abbreviates(phrases.get(at - 1))) {
                longForms.put(stemsOf(phrase).get(0), phrases.get(at - 1));
            }
            candidate(phrase).mention(phrase, position);
            if (at > 0 && !sentence.heading() && phrase.continuesList(phrases.get(at - 1))) {
                candidate(phrase).listWith(candidate(phrases.get(at - 1)));
                candidate(phrases.get(at - 1)).listWith(candidate(phrase));
            }
        }
        if (!sentence.heading() && !sentence.isQuestion()) {
            for (Match match : new MarkedSentence(sentence, roles, phrases).matches(grammar.cues())) {
                candidate(match.phrase()).introduce(match, position);
                strongestCues.merge(sentence, match.cue().strength(), Math::max);
            }
        }
        return phrases;
    }

    private Candidate candidate(Phrase phrase) {
        return candidates.computeIfAbsent(String.join(" ", stemsOf(spelledOut(phrase))), key -> new Candidate(phrase));
    }

    /** The phrase itself, unless it is initials that the text has explained. */
    Phrase spelledOut(Phrase phrase) {
        boolean mayBeInitials =
                phrase.tokens().size() == 1 && phrase.tokens().get(0).isAcronym();
        return mayBeInitials ? longForms.getOrDefault(stemsOf(phrase).get(0), phrase) : phrase;
    }

    private void countWithin(Phrase phrase) {
        List<String> parts = stemsOf(phrase);
        for (int from = 0; from < parts.size(); from++) {
            for (int to = from + 1; to <= Math.min(parts.size(), from + Phrase.MOST_WORDS); to++) {
                Candidate inner = candidates.get(String.join(" ", parts.subList(from, to)));
                if (inner != null) {
                    inner.occur(phrase.sentence(), positionOf(phrase.sentence()));
                }
            }
        }
    }

    private List<String> stemsOf(Phrase phrase) {
        List<String> result = new ArrayList<>();
        phrase.tokens().forEach(token -> result.add(stems.computeIfAbsent(token.lower(), grammar::stem)));
        return result;
    }

    Grammar grammar() {
        return grammar;
    }

    Collection<Candidate> candidates() {
        return candidates.values();
    }

    /** How many candidates are built on the same noun as this phrase: "role schema", "event schema". */
    int family(Phrase phrase) {
        return families.getOrDefault(headOf(phrase), 0);
    }

    private String headOf(Phrase phrase) {
        return stemsOf(phrase).get(grammar.head(phrase.words()));
    }

    /** The number of sentences and headings. */
    int length() {
        return sentences.size();
    }

    private int positionOf(Sentence sentence) {
        return Objects.requireNonNull(positions.get(sentence));
    }

    /** How many of the mentions that the candidate keeps are in sentences before this one's. */
    int mentionsBefore(Phrase phrase, Candidate candidate) {
        return (int) candidate.mentions().stream()
                .filter(mention -> positionOf(mention.sentence()) < positionOf(phrase.sentence()))
                .count();
    }

    double strongestCueIn(Sentence sentence) {
        return strongestCues.getOrDefault(sentence, 0.0);
    }

    /** How often the phrase stands alone without its first word: "corona" for "hot corona". */
    int usesWithoutFirstWord(Phrase phrase) {
        List<String> parts = stemsOf(phrase);
        Candidate rest = candidates.get(String.join(" ", parts.subList(1, parts.size())));
        return rest == null ? 0 : rest.timesAlone();
    }

    boolean followsHeading(Sentence sentence) {
        int position = positionOf(sentence);
        return position > 0 && sentences.get(position - 1).heading();
    }

    Optional<Sentence> before(Sentence sentence) {
        return neighbour(sentence, -1);
    }

    Optional<Sentence> after(Sentence sentence) {
        return neighbour(sentence, 1);
    }

    private Optional<Sentence> neighbour(Sentence sentence, int step) {
        return Optional.of(positionOf(sentence) + step)
                .filter(position -> position >= 0 && position < sentences.size())
                .map(sentences::get)
                .filter(found -> !found.heading());
    }

    /** Whether the phrase keeps its capital in the middle of a sentence. */
    boolean isName(Phrase phrase) {
        List<Token> tokens = phrase.tokens();
        Token first = tokens.get(0);
        if (!first.isCapitalised() || first.isAcronym()) {
            return false;
        }
        int lead = capitalLead.getOrDefault(first.lower(), 0);
        boolean nextIsCapitalised = tokens.size() > 1
                && tokens.get(1).isCapitalised()
                && !tokens.get(1).isAcronym()
                // The capital of "Закон Гука" is the sentence's.
                && !(grammar.head(phrase.words()) == 0 && grammar.isTechnical(first.lower()));
        return (phrase.from() > 0 && !phrase.wordBefore().equals(":"))
                || lead > 0
                || nextIsCapitalised
                || first.lower().endsWith("'s");
    }

    boolean isHeadword(Phrase phrase) {
        return grammar.isHeadword(phrase.words(), words);
    }

    /** The phrase as a glossary would list it. */
    String headword(Phrase mention, boolean inflected) {
        Phrase phrase = spelledOut(mention);
        List<String> written =
                new ArrayList<>(phrase.tokens().stream().map(Token::text).toList());
        Token first = phrase.tokens().get(0);
        if (first.isCapitalised()
                && !first.isAcronym()
                && !isName(phrase)
                && first.text().matches(".\\p{L}.*")) {
            written.set(0, first.text().toLowerCase(Locale.ROOT));
        }
        return String.join(" ", inflected ? grammar.nominative(written, words) : written);
    }
}
