package dev.wordyard.library.lists;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What stands between a term and its definition. Of two that do equally well, the earlier in this list wins. */
enum Separator {
    TAB("\\t"),
    SEMICOLON("(?<!&\\w{2,6});"),
    BAR("\\|"),
    COMMA(","),
    ARROW("=>|-{1,2}>|[→⇒=]|::"),
    DASH("(?<= )(?:-{1,3}|[–—−‒―])(?= |$)|(?<=\\p{L})(?:--|—|[-–](?= (?!and |or |и |[-–—])))|(?<= )[-–—](?=\\p{L})"),
    COLON("(?<!\\d):(?!//)|:(?!\\d|//)|："),
    LEADER("\\.{4,}+|…{2,}+"),
    SPACES("(?<=\\S) {2,}+(?=\\S)"),
    /** The end of a term in bold. */
    BOLD("(?<=^\\*\\*[^*]{1,70}\\*\\*) "),
    /** As in "cat (a pet)". */
    BRACKET(" \\((?=[^() ]{1,40} [^()]{1,500}\\)\\.?$)"),
    /** The first space, where the case of the letters changes there: "cat A pet", "CAT a pet" or "Cat A pet". */
    CASE_CHANGE(
            "(?<=^\\p{Ll}[\\p{L}\\p{M}'’-]{1,40}) (?=\\p{Lu}\\S{0,40} )|(?<=^[\\p{Lu}-]{2,40}) (?=\\p{L}?\\p{Ll}|\\p{L} )"
                    + "|(?<=^\\p{Lu}[\\p{L}-]{1,40}) (?=\\p{Lu}\\S{0,40} \\p{Ll})"),
    /** A bare hyphen, where the script changes or a phrase follows: "cat-кошка". */
    HYPHEN("(?<=\\p{IsLatin})[-–](?=\\p{IsCyrillic}|\\p{L}{1,20} \\S{1,20} )|(?<=\\p{IsCyrillic})[-–](?=\\p{IsLatin})"),
    /** Before a space, a phrase or another script, which leaves "and/or" whole. */
    SLASH(
            " / |(?<=\\p{L})/(?= |[^/ ]{1,30} [^/ ])|(?<=\\p{IsLatin})/(?=\\p{IsCyrillic})|(?<=\\p{IsCyrillic})/(?=\\p{IsLatin})");

    private static final int MAX_CHARACTERS_BEFORE = 600;
    private static final Pattern QUOTED_START = Pattern.compile("\\s*\"(?:[^\"]|\"\"){0,600}+\"");

    private final Pattern pattern;

    Separator(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    /** The character of a separator that spreadsheets write, with quotes and any number of columns. */
    Optional<Character> delimiter() {
        return switch (this) {
            case TAB -> Optional.of('\t');
            case SEMICOLON -> Optional.of(';');
            case BAR -> Optional.of('|');
            case COMMA -> Optional.of(',');
            default -> Optional.empty();
        };
    }

    /** Whether it is rare enough in running text to mark a definition by itself. */
    boolean isDeliberate() {
        return this == TAB || this == ARROW || this == DASH || this == COLON;
    }

    /** The line's two sides at the first separator. */
    Optional<List<String>> split(String line) {
        Matcher quoted = QUOTED_START.matcher(line);
        Matcher separator = pattern.matcher(line);
        int end = Math.min(line.length(), MAX_CHARACTERS_BEFORE);
        separator
                .region(quoted.lookingAt() ? Math.min(quoted.end(), end) : 0, end)
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
        if (!separator.find()) {
            return Optional.empty();
        }
        String rest = line.substring(separator.end());
        return Optional.of(List.of(
                line.substring(0, separator.start()),
                this == BRACKET ? rest.substring(0, rest.lastIndexOf(')')) : rest));
    }

    /** Whether it splits the line so that one side could be a term. */
    boolean fits(String line) {
        return split(line)
                .filter(sides -> this == TAB
                        || Shapes.couldBeTerm(sides.get(0))
                        || (Shapes.words(sides.get(1)) <= 2 && Shapes.couldBeTerm(sides.get(1)) && !line.contains("\t"))
                        || (sides.get(0).isEmpty() && delimiter().isPresent()))
                .isPresent();
    }

    /** The separator that fits the most lines, if it fits enough of them. */
    static Optional<Separator> of(List<String> lines) {
        return Arrays.stream(values())
                .map(separator -> separator.tryOn(lines))
                .filter(trial -> trial.isEnough(lines))
                .min(Comparator.comparingInt((Trial trial) -> -trial.fitted().size())
                        .thenComparing(Trial::isWeak)
                        .thenComparingInt(Trial::termCharacters))
                .map(Trial::separator);
    }

    private Trial tryOn(List<String> lines) {
        List<List<String>> fitted = lines.stream()
                .filter(this::fits)
                .flatMap(line -> split(line).stream())
                .toList();
        return new Trial(this, fitted);
    }

    private record Trial(Separator separator, List<List<String>> fitted) {
        /** A deliberate separator may leave bare words alone, as in a list whose clues are half written. */
        boolean isEnough(List<String> lines) {
            if (separator.isDeliberate()) {
                long unexplained = lines.stream()
                        .filter(line -> !Shapes.isShort(line) && !separator.fits(line))
                        .count();
                return !fitted.isEmpty() && fitted.size() * (separator == TAB ? 3L : 1L) >= unexplained;
            }
            double needed = separator.delimiter().isPresent() ? 0.5 : 0.7;
            return !fitted.isEmpty() && fitted.size() >= needed * lines.size() && !(isWeak() && isProse(lines));
        }

        private boolean isProse(List<String> lines) {
            return separator != BOLD && Shapes.isProse(lines);
        }

        /** A comma and a space are as likely to be within a term, as in "Paris, France: a capital". */
        boolean isWeak() {
            return separator.compareTo(LEADER) > 0
                    || (separator == COMMA
                            && Shapes.share(fitted, sides -> sides.get(1).startsWith(" ")) > 0.5);
        }

        int termCharacters() {
            return separator == TAB
                    ? 0
                    : fitted.stream().mapToInt(sides -> sides.get(0).length()).sum();
        }
    }
}
