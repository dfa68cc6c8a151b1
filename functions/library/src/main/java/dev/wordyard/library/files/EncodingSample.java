package dev.wordyard.library.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Word;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line of a file as one encoding reads it. People can tell the right one at a glance, where detectors cannot. */
public record EncodingSample(String encoding, String sample) implements JsonRecord {
    private static final List<String> COMMON = List.of(("UTF-8 windows-1252 windows-1250 windows-1251 windows-1253"
                    + " windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 x-windows-874 GB18030 Big5"
                    + " windows-31j x-windows-949 x-MacRoman x-MacCyrillic IBM850 IBM866 KOI8-R ISO-8859-2")
            .split(" ", -1));
    private static final Pattern NO_CHARACTER = Pattern.compile("[\\uFFFD\\x80-\\x9F\\p{Co}]");
    private static final Pattern FIRST_BEYOND_ASCII = Pattern.compile(".{0,20}?\\P{ASCII}.{0,35}");
    private static final int BYTES_COMPARED = 4000;

    /** The current encoding, and each common one in which the file is valid and reads differently. */
    public static List<EncodingSample> of(byte[] content, Charset current) {
        // In each of these encodings a line ends at the same byte.
        List<String> lines = new String(content, ISO_8859_1)
                .lines()
                .filter(line -> line.length() <= BYTES_COMPARED && unusualBytes(line) > 0)
                .limit(200)
                .sorted(Comparator.comparingLong(line -> -unusualBytes(line)))
                .toList();
        byte[] telling = String.join("\n", lines).getBytes(ISO_8859_1);
        Map<String, EncodingSample> samples = new LinkedHashMap<>();
        Stream.concat(Stream.of(current), COMMON.stream().map(Charset::forName)).forEachOrdered(charset -> {
            String text = new String(telling, charset);
            Matcher line = FIRST_BEYOND_ASCII.matcher(text.replace("\n", " · "));
            if ((charset.equals(current) || !NO_CHARACTER.matcher(text).find()) && line.find()) {
                samples.putIfAbsent(text, new EncodingSample(charset.name(), Word.tidy(line.group())));
            }
        });
        return List.copyOf(samples.values());
    }

    private static long unusualBytes(String line) {
        return line.chars().filter(code -> code > 127).distinct().count();
    }
}
