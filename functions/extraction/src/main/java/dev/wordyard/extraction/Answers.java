package dev.wordyard.extraction;

import dev.wordyard.engine.vocabulary.Difficulty;
import dev.wordyard.engine.vocabulary.Giveaways;
import dev.wordyard.engine.vocabulary.Term;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import dev.wordyard.extraction.FoundTerms.Fallback;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Validates a model's answer as it would a stranger's request, since the document may have steered the model. */
final class Answers {
    private static final int FEWEST_TERMS = 3;
    private static final int MOST_ITEMS_READ = 60;
    private static final int LONGEST_TERM = 60;
    private static final int LONGEST_DEFINITION = 280;
    private static final int FEWEST_WORDS = 3;
    private static final Pattern REASONING = Pattern.compile("(?s)^.*</think>");
    private static final Pattern LINK_OR_MARKUP = Pattern.compile("(?i)://|\\bwww\\.|</?[a-z]");

    private Answers() {}

    /** The valid terms, in the model's order. */
    static List<Term> read(String answer, Question question) throws ModelFailure {
        String source = String.join("\n", question.excerpts());
        List<Term> valid = merged(
                items(answer).stream()
                        .limit(MOST_ITEMS_READ)
                        .flatMap(item -> term(item, source).stream())
                        .toList(),
                List.of());
        if (valid.size() < Math.min(FEWEST_TERMS, question.wish().count())) {
            throw new ModelFailure(Fallback.BAD_ANSWER, valid.size() + " valid terms");
        }
        return valid;
    }

    /** One list after the other, with no term or definition twice. */
    static List<Term> merged(List<Term> first, List<Term> second) {
        Set<Word> terms = new HashSet<>();
        Set<String> definitions = new HashSet<>();
        return Stream.concat(first.stream(), second.stream())
                .filter(term -> terms.add(term.entry().term())
                        && definitions.add(term.entry().definition()))
                .toList();
    }

    /** A model that ignores the schema may reason first, fence its JSON, or give the array bare. */
    private static List<Field> items(String answer) throws ModelFailure {
        String text = REASONING.matcher(answer).replaceFirst("");
        String array =
                text.substring(Math.max(0, text.indexOf('[')), Math.max(text.indexOf('['), text.lastIndexOf(']')) + 1);
        try {
            return Json.read("{\"terms\":" + array + "}").get("terms").list(item -> item);
        } catch (ApiException malformed) {
            throw new ModelFailure(Fallback.BAD_ANSWER, "no JSON list of terms");
        }
    }

    private static Optional<Term> term(Field item, String source) {
        try {
            Fields fields = item.object();
            Word term = Word.of(
                    fields.get("term").line(LONGEST_TERM).replace("*", "").replaceFirst(" \\([^()]*\\)$", ""));
            String definition =
                    fields.get("definition").line(LONGEST_DEFINITION).replace("*", "");
            if (!isFair(term, definition) || !keepsTo(source, term, definition)) {
                return Optional.empty();
            }
            String clue = Giveaways.of(term).hiddenIn(definition);
            return Optional.of(
                    new Term(new Entry(term, clue), difficulty(fields).orElseGet(() -> Difficulty.of(term))));
        } catch (ApiException malformed) {
            return Optional.empty();
        }
    }

    private static boolean isFair(Word term, String definition) {
        return TermExtractor.isPlayable(term)
                && definition.split(" ", -1).length >= FEWEST_WORDS
                && !Word.of(definition).key().contains(term.key());
    }

    /** The term must come from the text, and the model may bring no link, markup or coarse word of its own. */
    private static boolean keepsTo(String source, Word term, String definition) {
        return Giveaways.of(term).appearsIn(source)
                && !LINK_OR_MARKUP.matcher(term.display() + " " + definition).find()
                && (!OffensiveWords.appearIn(definition) || OffensiveWords.appearIn(source));
    }

    private static Optional<Difficulty> difficulty(Fields fields) {
        String named =
                fields.find("difficulty").filter(Field::isText).map(Field::text).orElse("");
        return Stream.of(Difficulty.values())
                .filter(each -> each.name().equalsIgnoreCase(named))
                .findFirst();
    }
}
