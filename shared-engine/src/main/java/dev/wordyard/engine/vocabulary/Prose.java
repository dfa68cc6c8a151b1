package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a document into headings and sentences. */
final class Prose {
    /** Longer runs are cut, which bounds the work that any pattern can do. */
    private static final int LONGEST_SENTENCE = 600;

    static final int LONGEST_HEADING = 70;
    private static final Pattern BULLET =
            Pattern.compile("^(?:[-*+•·▪◦‣–—>]|\\(?\\d{1,4}[.)]|\\d+(?:\\.\\d+){1,4}\\.?) ");
    private static final Pattern ADDRESS = Pattern.compile("https?://\\S*[^\\s.,)]");
    private static final Pattern HEADING_MARK = Pattern.compile("^#{1,6} ");
    private static final Pattern QUESTION_AS_TITLE = Pattern.compile(
            "(?=.{1,70}$)(?:(?:What (?:is|are)|Что такое) [^.?]++|(?!.* \\p{Ll}{5})[^.?]* \\p{Lu}[^.? ]*+)\\?");
    private static final Pattern CLOSED = Pattern.compile("[.!?:;…][*”\"’»)]{0,4}$");
    private static final Pattern STOP = Pattern.compile("[.!?…][*”\"’»)]{0,4}(?= [*“\"«(]{0,4}[\\p{Lu}\\d]| the )");
    /** As they are in references and addresses. */
    private static final String SHORTENED =
            "Proc|Natl|Acad|Sci|Soc|Assoc|Univ|Dept|Vol|vol|[Ee]ds|Rev|Res|Biol|Chem|Phys|Med|Int|Ann|Am";

    private static final Pattern ABBREVIATION =
            Pattern.compile("(?<![\\p{L}°&])(?:\\p{Lu}|Mrs?|Ms|Dr|St|Prof|[Ff]ig|No|vs?|al|ca?|e\\.g|i\\.e|pp?|"
                    + SHORTENED + "|рис|см|им|лат|греч|англ|франц|нем|т|[тн]\\. ?[еэк]|ок|табл)\\.$");
    private static final Pattern SHORTENED_WORD = Pattern.compile(SHORTENED);
    private static final Pattern LOWER_CASE_WORD = Pattern.compile(" \\p{Ll}{5}");
    private static final int LONGEST_ABBREVIATION = 8;

    private Prose() {}

    static List<Sentence> sentences(String document) {
        List<Sentence> sentences = new ArrayList<>();
        for (String paragraph : paragraphs(document)) {
            if (isHeading(paragraph)) {
                String title = withoutBullet(HEADING_MARK.matcher(paragraph).replaceFirst(""));
                sentences.add(Sentence.of(title.substring(0, Math.min(title.length(), LONGEST_SENTENCE)), true));
            } else {
                split(withoutBullet(paragraph)).forEach(text -> sentences.add(Sentence.of(text, false)));
            }
        }
        return sentences.stream().filter(each -> !each.tokens().isEmpty()).toList();
    }

    static boolean isShortened(String word) {
        return SHORTENED_WORD.matcher(word).matches();
    }

    static String withoutBullet(String line) {
        return BULLET.matcher(line).replaceFirst("");
    }

    /** Pasted text often has no blank lines, so every line starts a paragraph unless it carries a sentence on. */
    private static List<String> paragraphs(String document) {
        List<StringBuilder> paragraphs = new ArrayList<>();
        String previous = "";
        for (String raw : BodyText.lines(document)) {
            String line = plain(raw);
            if (continues(previous, line)) {
                paragraphs.get(paragraphs.size() - 1).append(' ').append(line);
            } else if (!line.isEmpty()) {
                paragraphs.add(new StringBuilder(line));
            }
            previous = line;
        }
        return paragraphs.stream().map(StringBuilder::toString).toList();
    }

    private static String plain(String line) {
        String typeset = line.strip().replace("\t", ": ").replace(" -- ", " — ").replace("`", "");
        return MarkedSentence.withoutMarks(Word.tidy(ADDRESS.matcher(typeset).replaceAll("")));
    }

    private static boolean continues(String previous, String line) {
        if (previous.isEmpty() || line.isEmpty() || previous.startsWith("#") || isClosed(previous)) {
            return false;
        }
        boolean startsAfresh = line.startsWith("#") || BULLET.matcher(line).lookingAt() || Glossary.isEntry(line);
        return !startsAfresh && (Character.isLowerCase(line.charAt(0)) || previous.length() > LONGEST_HEADING);
    }

    private static boolean isHeading(String paragraph) {
        return HEADING_MARK.matcher(paragraph).lookingAt()
                || QUESTION_AS_TITLE.matcher(paragraph).matches()
                || (paragraph.length() <= LONGEST_HEADING && !isClosed(paragraph) && !isDefinition(paragraph));
    }

    /** "Regulations: The Rules of the Game" has the form of a glossary line, but the capitals of a title. */
    private static boolean isDefinition(String line) {
        return Glossary.isEntry(line) && LOWER_CASE_WORD.matcher(line).find();
    }

    static boolean isClosed(String line) {
        return CLOSED.matcher(line)
                .region(Math.max(0, line.length() - 5), line.length())
                .find();
    }

    private static List<String> split(String paragraph) {
        List<String> sentences = new ArrayList<>();
        int start = 0;
        for (Matcher stop = STOP.matcher(paragraph); stop.find(); ) {
            if (!endsAbbreviation(paragraph, stop.end())) {
                addInPieces(paragraph, start, stop.end(), sentences);
                start = stop.end() + 1;
            }
        }
        addInPieces(paragraph, start, paragraph.length(), sentences);
        return sentences;
    }

    private static boolean endsAbbreviation(String paragraph, int end) {
        return ABBREVIATION
                .matcher(paragraph)
                .region(Math.max(0, end - LONGEST_ABBREVIATION), end)
                .useTransparentBounds(true)
                .find();
    }

    private static void addInPieces(String paragraph, int from, int to, List<String> sentences) {
        for (int start = from; start < to; start += LONGEST_SENTENCE) {
            sentences.add(paragraph.substring(start, Math.min(to, start + LONGEST_SENTENCE)));
        }
    }
}
