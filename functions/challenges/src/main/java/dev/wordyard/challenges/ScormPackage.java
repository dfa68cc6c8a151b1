package dev.wordyard.challenges;

import dev.wordyard.core.json.Field;
import dev.wordyard.engine.words.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A SCORM 1.2 package, whose page frames a challenge and passes its marks to the school's system. */
record ScormPackage(String id, String title, Language language, String gameAddress) {
    private static final List<String> FILES = List.of("imsmanifest.xml", "index.html", "launch.js");
    private static final Pattern ORIGIN = Pattern.compile("https?://[A-Za-z0-9.-]{1,253}(:\\d{1,5})?");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(\\w+)}}");

    /** The caller says where the site is, since a function behind CloudFront is not told. */
    static String siteIn(Field site) {
        if (!ORIGIN.matcher(site.text()).matches()) {
            throw site.mustBe("the site's origin, such as https://words.example.org");
        }
        return site.text();
    }

    byte[] write() {
        Map<String, String> values =
                Map.of("id", id, "title", title, "language", language.code(), "address", gameAddress);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : FILES) {
                zip.putNextEntry(new ZipEntry(name));
                String filled = PLACEHOLDER
                        .matcher(template(name))
                        .replaceAll(
                                found -> Matcher.quoteReplacement(asMarkup(values.getOrDefault(found.group(1), ""))));
                zip.write(filled.getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static String template(String name) throws IOException {
        try (InputStream file = ScormPackage.class.getResourceAsStream("scorm/" + name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String asMarkup(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
