package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.meanWords;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Each term on a line of its own with its definition below, as in a glossary or on a page of flash cards. */
final class Cards {
    private static final List<Separator> WITHIN_ENTRIES = List.of(
            Separator.TAB, Separator.DASH, Separator.COLON, Separator.SEMICOLON, Separator.EQUALS, Separator.BAR);

    /** What tells two languages of one script apart: capitals, and letters beyond A to Z. */
    private static final List<Predicate<String>> TRAITS = List.of(
            Shapes::isCapitalized, Pattern.compile("[\\p{L}&&\\P{ASCII}]").asPredicate());

    private static final int MAX_CARD_LINES = 10;
    private static final int MIN_WRAPPED_LINE = 25;

    private Cards() {}

    /**
     * Cards start after blank lines, or at short lines, or at headings, or at an outline's outer level, or on every other line.
     *
     * @param certain whether the user has said that these are cards
     */
    static Optional<Table> of(List<Row> given, boolean certain, Notes notes) {
        List<Row> lines = where(given, line -> Shapes.hasLetters(line.text()));
        Set<Row> afterBlanks = Set.copyOf(each(
                where(
                        below(given.size() - 1),
                        at -> !Shapes.hasLetters(given.get(at).text())),
                at -> given.get(at + 1)));
        IntPredicate heading = at -> Shapes.isHeading(lines.get(at).text());
        // An odd line out is taken to be a title.
        IntPredicate inTwos = at -> (lines.size() - at) % 2 == 0;
        IntPredicate afterBlank = at -> afterBlanks.contains(lines.get(at)) || (at > 0 && heading.test(at - 1));
        IntPredicate atTerms = heading.or(at -> isTerm(lines.get(at).text()));
        IntPredicate outer = heading.or(outer(lines));
        for (IntPredicate starts : List.of(afterBlank, atTerms, heading, outer, inTwos)) {
            if (areCards(group(lines, starts))) {
                return Optional.of(table(group(lines, starts), notes));
            }
        }
        if (!certain) {
            return Optional.empty();
        }
        List<List<Row>> likeliest = Stream.of(outer, heading, afterBlank)
                .map(starts -> group(lines, starts))
                .filter(groups ->
                        where(groups, group -> group.size() > 1).size() > Math.max(1, lines.size() / MAX_CARD_LINES))
                .findFirst()
                .orElseGet(() -> group(lines, inTwos));
        return Optional.of(table(likeliest, notes));
    }

    /** The lines that others stand under: by their bullets, their bold type, or not being indented. */
    private static IntPredicate outer(List<Row> lines) {
        return Stream.<Predicate<Row>>of(
                        Row::isItem,
                        line -> line.text().startsWith("**"),
                        line -> !line.text().matches("\\s.*"))
                .filter(leads -> share(lines, leads) >= 1.0 / MAX_CARD_LINES && share(lines, leads) < 0.8)
                .<IntPredicate>map(leads -> at -> leads.test(lines.get(at)))
                .findFirst()
                .orElse(at -> true);
    }

    private static List<List<Row>> group(List<Row> lines, IntPredicate starts) {
        // A first heading above lesser ones is the title, and what stands under it is an introduction.
        boolean titled = share(lines, line -> line.text().startsWith("# "))
                < share(lines, line -> line.text().startsWith("##"));
        List<List<Row>> groups = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            Row line = lines.get(at);
            titled &= at == 0 ? line.text().startsWith("# ") : !Shapes.isHeading(line.text());
            if (at == 0 || titled || starts.test(at)) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(titled && at > 0 ? line.with("# " + line.text()) : line);
        }
        return groups;
    }

    private static boolean areCards(List<List<Row>> groups) {
        List<List<Row>> cards = where(groups, group -> group.size() > 1);
        List<String> terms = each(cards, card -> card.get(0).text());
        List<String> definitions = each(cards, card -> card.get(1).text());
        List<Row> strays = each(where(groups, group -> group.size() == 1), group -> group.get(0));
        boolean longer = share(definitions, text -> words(text) > 1.5 * text.split(",", -1).length - 0.5) > 0.7
                && meanWords(definitions) >= meanWords(each(terms, Cards::asTerm)) + (cards.size() > 4 ? 0.8 : 1.5);
        boolean translated = cards.size() > 2
                && share(below(cards.size()), at -> Shapes.isOneScript(terms.get(at), definitions.get(at))) < 0.1;
        boolean inTurn = share(cards, card -> card.size() == 2 && !rest(card).matches("[^,]*+,[^,]*+,.*")) > 0.9
                && share(TRAITS, trait -> isOneSided(where(terms, trait), where(definitions, trait))) > 0;
        return cards.size() >= Math.max(2, 2 * (strays.size() - 3))
                && where(strays, line -> !Shapes.isHeading(line.text())).size() <= 2 + cards.size() / 10
                && share(terms, Cards::isTerm) > 0.85
                && share(definitions, Cards::isEntry) < 0.5
                && share(cards, card -> card.size() > 6) < 0.2
                && meanWords(each(cards, Cards::rest)) < 70
                && (longer || translated || inTurn);
    }

    /** By three standard deviations, which the lines of a bare list would seldom be by chance. */
    private static boolean isOneSided(List<String> one, List<String> other) {
        return Math.abs(one.size() - other.size()) > 3 * Math.sqrt(one.size() + other.size());
    }

    private static boolean isTerm(String line) {
        String text = asTerm(Shapes.isHeading(line) ? line.replaceFirst(" \\(.*\\)$", "") : line);
        return Shapes.isShort(text) && !isEntry(text) && !text.contains(",") && !text.endsWith(".");
    }

    private static boolean isEntry(String line) {
        return share(WITHIN_ENTRIES, separator -> separator.afterShortTerm(line).isPresent()) > 0;
    }

    /** Under a heading, the definition ends with the first line that ends a sentence. */
    private static Table table(List<List<Row>> groups, Notes notes) {
        boolean fields = haveFields(groups);
        List<Row> rows = new ArrayList<>();
        for (List<Row> group : groups) {
            Row first = group.get(0);
            if (fields && group.size() > 1) {
                rows.add(first.with(each(group, line -> line.equals(first) ? asTerm(line.text()) : line.text())));
                continue;
            }
            List<Row> stops = where(
                    group,
                    line -> Shapes.isHeading(first.text())
                            && line.text().strip().endsWith("."));
            int end = stops.isEmpty() ? group.size() : group.indexOf(stops.get(0)) + 1;
            group.subList(end, group.size()).forEach(line -> notes.add(Note.Kind.ASIDES_SKIPPED, line));
            rows.add(end == 1 ? first : first.with(asTerm(first.text()), rest(firstOf(group, end))));
        }
        return new Table(rows, Separator.LINE);
    }

    /** Whether most cards have further lines that do not go on with a sentence, such as a pronunciation or an example. */
    private static boolean haveFields(List<List<Row>> groups) {
        List<List<Row>> cards = where(groups, group -> group.size() > 1);
        Predicate<List<Row>> wraps = card -> card.get(1).text().length() > MIN_WRAPPED_LINE
                && card.get(2).text().matches("\\s*+\\p{Ll}.*");
        List<List<Row>> longer = where(cards, card -> card.size() > 2);
        return cards.size() > 2 && longer.size() > 0.7 * cards.size() && share(longer, wraps) < 0.2;
    }

    /** Markdown's definition lists put a colon before the definition. */
    private static String rest(List<Row> card) {
        return String.join(" ", each(card.subList(1, card.size()), Row::text)).replaceFirst("^\\s*: ", "");
    }

    /** A term on a line of its own may be a heading, or end in a colon. */
    static String asTerm(String line) {
        return line.replaceAll("^#+ (\\d{1,3}[.)] )?|:\\s*$", "");
    }
}
