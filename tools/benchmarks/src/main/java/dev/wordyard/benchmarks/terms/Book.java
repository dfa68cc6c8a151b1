package dev.wordyard.benchmarks.terms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;

/** As much text as a document may hold. */
record Book(String text) {
    static final int CHARACTERS = 1_000_000;

    private static final int LINES_PER_PAGE = 38;
    private static final Pattern LINE = Pattern.compile("\\S.{0,84}(?=\\s)");

    /** One model-written chapter over and over, with its nouns renamed each time so that the vocabulary grows. */
    static Book madeUp() throws IOException {
        try (InputStream file = Objects.requireNonNull(Book.class.getResourceAsStream("/rivers.txt"))) {
            String chapter = new String(file.readAllBytes(), UTF_8);
            return ofChapters(number -> chapter.replaceAll(
                    "\\b(tributary|basin|watershed|abrasion|lake|sediment|delta|estuary|valley|channel)\\b",
                    "$1" + Integer.toString(number, 36)));
        }
    }

    static Book of(List<Chapter> chapters) {
        return ofChapters(number -> chapters.get(number % chapters.size()).text() + "\n");
    }

    private static Book ofChapters(IntFunction<String> chapter) {
        StringBuilder text = new StringBuilder();
        for (int number = 0; text.length() < CHARACTERS; number++) {
            text.append(chapter.apply(number));
        }
        return new Book(text.toString());
    }

    String first(int characters) {
        return text.substring(0, characters);
    }

    /** Full pages under a running header. */
    byte[] pdf(int pages) throws IOException {
        Iterator<String> lines = LINE.matcher(text.replaceAll("[^\\n -~]|#", ""))
                .results()
                .map(MatchResult::group)
                .iterator();
        PDFont font = new PDType1Font(FontName.TIMES_ROMAN);
        try (PDDocument document = new PDDocument()) {
            for (int number = 1; number <= pages; number++) {
                PDPage page = new PDPage();
                document.addPage(page);
                try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                    setPage(content, font, "A Long Book " + number, lines);
                }
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }

    private static void setPage(PDPageContentStream content, PDFont font, String header, Iterator<String> lines)
            throws IOException {
        content.beginText();
        content.setFont(font, 12);
        content.setLeading(16);
        content.newLineAtOffset(72, 750);
        content.showText(header);
        content.newLine();
        for (int line = 0; line < LINES_PER_PAGE && lines.hasNext(); line++) {
            content.newLine();
            content.showText(lines.next());
        }
        content.endText();
    }
}
