package dev.wordyard.library.pictures;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.engine.words.WordBank;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the library's pictures by their names and keywords in one language, which are CLDR's. */
public final class PictureSearch {
    private static final Map<String, Optional<PictureSearch>> BY_LANGUAGE = new ConcurrentHashMap<>();
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern CODE = Pattern.compile("[a-z]{2}");
    private static final int MOST_FOUND = 24;
    /** A keyword of more pictures than this names a kind, as "animal" does, and no one picture shows it. */
    private static final int MOST_SHARING_A_KEYWORD = 3;

    /** How a picture answers to a word. The better comes first. */
    private enum Fit {
        NAME,
        /** "Apple" for the red apple. */
        KEYWORD_IN_NAME,
        KEYWORD,
        IN_NAME
    }

    private record Hit(String id, Fit fit, int nameLength, int keywords) {}

    /** A picture with a shorter name or fewer keywords is the plainer one. The file's order settles the rest. */
    private static final Comparator<Hit> BEST_FIRST =
            Comparator.comparing(Hit::fit).thenComparingInt(Hit::nameLength).thenComparingInt(Hit::keywords);

    private final Map<String, List<Hit>> hits = new HashMap<>();

    private PictureSearch(Stream<String> lines) {
        lines.forEach(this::add);
        hits.values().forEach(found -> found.sort(BEST_FIRST));
    }

    /** Nothing for a language in which the pictures have no names. */
    public static Optional<PictureSearch> in(ListLanguage language) {
        String code = Locale.forLanguageTag(language.tag()).getLanguage();
        return CODE.matcher(code).matches() ? BY_LANGUAGE.computeIfAbsent(code, PictureSearch::read) : Optional.empty();
    }

    private static Optional<PictureSearch> read(String code) {
        try (InputStream file = PictureSearch.class.getResourceAsStream(code + ".tsv")) {
            return file == null
                    ? Optional.empty()
                    : Optional.of(new PictureSearch(new String(file.readAllBytes(), UTF_8).lines()));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private void add(String line) {
        List<String> cells = List.of(line.split("\t", -1));
        List<String> name = wordsOf(cells.get(1));
        Map<String, Fit> fits = new HashMap<>();
        name.forEach(word -> fits.put(word, Fit.IN_NAME));
        cells.stream()
                .skip(2)
                .map(PictureSearch::keyOf)
                .forEach(keyword -> fits.put(keyword, name.contains(keyword) ? Fit.KEYWORD_IN_NAME : Fit.KEYWORD));
        fits.put(keyOf(cells.get(1)), Fit.NAME);
        fits.forEach((key, fit) -> hits.computeIfAbsent(key, unseen -> new ArrayList<>())
                .add(new Hit(cells.get(0), fit, fit == Fit.KEYWORD ? 0 : name.size(), cells.size())));
    }

    /** Whatever the word might mean, best first, for a person to choose from. */
    public List<String> search(String word) {
        return idsOf(hitsOf(word));
    }

    /** As {@link #search}, or nothing where even the best is unlikely to show the word. */
    public List<String> propose(String word) {
        List<Hit> found = hitsOf(word);
        boolean likely = found.stream()
                .findFirst()
                .filter(best -> switch (best.fit()) {
                    case NAME, KEYWORD_IN_NAME -> true;
                    case KEYWORD -> found.size() <= MOST_SHARING_A_KEYWORD;
                    case IN_NAME -> false;
                })
                .isPresent();
        return likely ? idsOf(found) : List.of();
    }

    /** Many languages make a plural with -s or -es, and some pictures are named in it. */
    private List<Hit> hitsOf(String word) {
        String key = keyOf(word);
        return Stream.of(
                        key,
                        key.replaceFirst("s$", ""),
                        key.replaceFirst("es$", ""),
                        key + "s",
                        key + "es",
                        key.replaceFirst("y$", "ies"),
                        key.replaceFirst("ies$", "y"))
                .flatMap(form -> Stream.ofNullable(hits.get(form)))
                .min(Comparator.comparing(found -> found.get(0).fit()))
                .orElse(List.of());
    }

    private static List<String> idsOf(List<Hit> found) {
        return found.stream().limit(MOST_FOUND).map(Hit::id).toList();
    }

    private static String keyOf(String text) {
        return String.join(" ", wordsOf(text));
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(WordBank.spelling(text))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
