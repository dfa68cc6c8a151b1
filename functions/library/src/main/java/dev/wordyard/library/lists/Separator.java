package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.distinct;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;
import static dev.wordyard.library.lists.Shapes.words;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What stands between a term and its definition. Of two that do equally well, the earlier in this list wins. */
public enum Separator implements Splitter {
    TAB('\t', "\\t"),
    SEMICOLON(';', "(?<!&\\w{2,6});"),
    BAR('|', "\\|"),
    COMMA(',', ","),
    EQUALS("<?={1,3}>?|<?-{1,3}>|[→⇒↔⟶➔➜＝]|::"),
    DASH("(?<= )(?:-{1,3}|[–—−‒―])(?= |$)|(?<=\\p{L})(?:-{2,3}|—|[-–](?= (?!and |or |и |[-–—])))"
            // Not before an ending, as in "der Hund, -e".
            + "|(?<=[^,;] )[-–—](?=\\p{L})(?!\\p{L}{1,4} ?[–—=:]|\\p{L}{1,4} - )"),
    COLON(':', "(?<!\\d):(?!//)|:(?!\\d|//)|："),
    HASH("(?<=\\p{L}{2}) ?[#~] ?(?=\\p{L})", "[#~]"),
    DOTS("\\.{4,}+|…{2,}+"),
    SPACES("(?<=\\S) {2,}+(?=\\S)"),
    /** The end of a term in bold. */
    BOLD("(?<=^\\*\\*[^*]{1,70}\\*\\*) "),
    /** As in "cat (a pet)" and "gato (cat)", but not "marée (f)" or "Hund (-e)". */
    BRACKETS("(?: \\(|(?<=\\p{L}{3})\\(| ?（)(?=(?:[^-()（）]{3}|\\p{IsHan})[^()（）]{0,500}[)）]\\.?$)", " ?[(（](?=.*[)）])"),
    /**
     * Proposed after an annotation, as in "cat (n.) gato", where the script changes, as in "cat кошка", or where the case
     * does: "cat A pet", "CAT a pet", "Cat A pet".
     */
    SPACE(
            Annotations.SPACE_AFTER + "|" + scriptChange(" ") + "|(?<=[a-z]{3}|[a-z]\\.)(?=[\\p{IsHan}\\p{IsHangul}])"
                    + "|(?<=^\\p{Ll}[\\p{L}\\p{M}'’-]{1,40}) (?=\\p{Lu}\\S{0,40} )|(?<=^[\\p{Lu}-]{2,40}) (?=\\p{L}?\\p{Ll}|\\p{L} )"
                    + "|(?<=^\\p{Lu}[\\p{L}-]{1,40}) (?=\\p{Lu}\\S{0,40} \\p{Ll})",
            "\\s"),
    /** Proposed before a phrase or another script, which leaves "well-known" whole. */
    HYPHEN(scriptChange("[-–]") + "|(?<=\\p{IsLatin})[-–](?=\\p{L}{1,20} \\S{1,20} )", "[-–]"),
    /** Likewise, which leaves "and/or" whole. */
    SLASH(scriptChange("/") + "| / |(?<=\\p{L})/(?= |[^/ ]{1,30} [^/ ])", "/"),
    /** The definition is on the line below. */
    LINE("(?!)"),
    /** Each line is a term. */
    NONE("(?!)"),
    /** Each word or item is a term. */
    WORDS("(?!)");

    private static final int MAX_CHARACTERS_BEFORE = 600;
    private static final Pattern QUOTED_START = Pattern.compile("\\s*\"(?:[^\"]|\"\"){0,600}+\"");
    private static final Pattern LEFT_OPEN = Pattern.compile("(?:[(（\\[][^)）\\]]*+| /[^/ ][^/]*+)$");

    /** The character that an export would write. */
    final char sign;

    private final Pattern telling;
    private final Pattern any;

    /** @param any where it splits once it is known to be the separator, though that alone would not show it */
    Separator(char sign, String telling, String any) {
        this.sign = sign;
        this.telling = Pattern.compile(telling);
        this.any = Pattern.compile(any);
    }

    Separator(String telling, String any) {
        this(' ', telling, any);
    }

    Separator(char sign, String pattern) {
        this(sign, pattern, pattern);
    }

    Separator(String pattern) {
        this(' ', pattern, pattern);
    }

    private static String scriptChange(String sign) {
        String other = "[\\p{L}&&\\P{IsLatin}&&\\P{InSpacingModifierLetters}]";
        return "(?<=\\p{IsLatin})" + sign + "(?=" + other + ")|(?<=" + other + ")" + sign + "(?=\\p{IsLatin})";
    }

    /** Those that spreadsheets write, with quotes and any number of columns. */
    static List<Separator> delimiters() {
        return List.of(TAB, SEMICOLON, COMMA, BAR);
    }

    /** Those that are rare enough in running text to mark a definition by themselves. */
    static List<Separator> deliberate() {
        return List.of(TAB, EQUALS, DASH, COLON);
    }

    /** The line's two sides by the first deliberate separator in it, if they look like a term and more. */
    static Optional<List<String>> asEntry(String line) {
        return deliberate().stream()
                .flatMap(separator -> separator.afterShortTerm(line).stream())
                .min(Comparator.comparingInt(sides -> sides.get(0).length()));
    }

    /** The line's two sides, if they look like a term and more. */
    Optional<List<String>> afterShortTerm(String line) {
        return split(line.strip(), false)
                .filter(sides -> Shapes.isShort(sides.get(0)) && !sides.get(1).isBlank());
    }

    @Override
    public boolean repeats() {
        return compareTo(BOLD) < 0;
    }

    @Override
    public Optional<List<String>> split(String line, boolean anywhere) {
        return split(line, telling).or(() -> anywhere ? split(line, any) : Optional.empty());
    }

    private Optional<List<String>> split(String line, Pattern pattern) {
        Matcher quoted = QUOTED_START.matcher(line);
        int end = Math.min(line.length(), MAX_CHARACTERS_BEFORE);
        Matcher separator = pattern.matcher(line)
                .region(quoted.lookingAt() ? Math.min(quoted.end(), end) : 0, end)
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
        if (!separator.find()) {
            return Optional.empty();
        }
        String rest = line.substring(separator.end());
        return Optional.of(List.of(
                line.substring(0, separator.start()),
                this == BRACKETS ? rest.replaceFirst("[)）]([.,;]$)?(?=[^)）]*+$)", "") : rest));
    }

    /** Whether it splits the line so that one side could be a term. */
    private boolean fits(String line) {
        return split(line, false)
                .filter(sides -> this == TAB || !isPunctuation(sides.get(0), sides.get(1)))
                .filter(sides -> this == TAB
                        || Shapes.couldBeTerm(sides.get(0))
                        || (words(sides.get(1)) <= 2 && Shapes.couldBeTerm(sides.get(1)) && !line.contains("\t"))
                        || (sides.get(0).isEmpty() && delimiters().contains(this)))
                .isPresent();
    }

    /** Whether it stands within one side, as in "go (went, gone)", "ebb /ɛb/ a tide" and "cat кошка, кот". */
    private boolean isPunctuation(String before, String after) {
        return LEFT_OPEN.matcher(before).find()
                || (this == COMMA && Shapes.hasTwoScripts(before) && !Shapes.hasLatin(after));
    }

    /** The separator that fits the most lines, if it fits enough of them. */
    static Optional<Splitter> of(List<String> all) {
        List<String> lines = each(firstOf(all, Table.ROWS_JUDGED), Annotations::without);
        Optional<Trial> best =
                where(each(List.of(values()), separator -> separator.tryOn(lines)), Trial::enough).stream()
                        .min(Comparator.comparingInt(Trial::missed)
                                .thenComparing(Trial::weak)
                                .thenComparing(Trial::termLength));
        boolean convincing =
                best.filter(trial -> trial.missed * 3 < lines.size()).isPresent();
        Optional<SeparatorText> unnamed = convincing ? Optional.empty() : SeparatorText.of(lines);
        return unnamed.<Splitter>map(text -> text).or(() -> best.map(Trial::separator));
    }

    private record Trial(Separator separator, boolean enough, int missed, boolean weak, int termLength) {}

    private Trial tryOn(List<String> lines) {
        List<List<String>> fitted =
                each(where(lines, this::fits), line -> split(line, false).orElseThrow());
        // A comma and a space are as likely to be within a term, as in "Paris, France: a capital".
        boolean weak = compareTo(DOTS) > 0
                || (this == COMMA && share(fitted, sides -> sides.get(1).startsWith(" ")) > 0.5);
        // A deliberate separator may leave bare words alone, as in a list whose clues are half written.
        double needed = deliberate().contains(this)
                ? where(lines, line -> !Shapes.isShort(line) && !fits(line)).size() / (this == TAB ? 3.0 : 1.0)
                : (delimiters().contains(this) ? 0.5 : 0.7) * lines.size();
        // Brackets that say the same few things are labels, as in "owl (bird)".
        boolean labels = this == BRACKETS && distinct(each(fitted, sides -> sides.get(1))) * 3 <= fitted.size() * 2;
        boolean enough = (fitted.size() >= Math.max(1, needed) || (fitsAPart(lines) && !Shapes.isProse(lines)))
                && !labels
                && !(weak && this != BOLD && Shapes.isProse(lines));
        int termLength = this == TAB
                ? 0
                : String.join("", each(fitted, sides -> sides.get(0))).length();
        // The case changes in "der Hund = dog" too, so a space must do far better than a sign.
        int missed = lines.size() - fitted.size() + (this == SPACE ? (lines.size() + 2) / 3 : 0);
        return new Trial(this, enough, missed, weak, termLength);
    }

    /** Whether it fits an unbroken run of lines, as where bare words are followed by pairs. */
    private boolean fitsAPart(List<String> lines) {
        String run = "+".repeat(Math.max(Shapes.FEWEST_FOR_A_PATTERN, lines.size() / 5));
        return String.join("", each(lines, line -> fits(line) ? "+" : "-")).contains(run);
    }
}
