package dev.wordyard.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.library.files.OfficeArchive;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Builds the files that tests read, so that their content stands in the test. */
public final class Samples {
    private static final String WORD_NAMESPACE =
            "xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'";

    private Samples() {}

    public static byte[] zip(Map<String, byte[]> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    public static byte[] withPart(byte[] archive, String name, byte[] content) {
        Map<String, byte[]> parts = new HashMap<>(OfficeArchive.unpack(archive));
        parts.put(name, content);
        return zip(parts);
    }

    /** Has a heading style with the id 1, as Russian Word writes it, and a bold style with the id Key. */
    public static byte[] docx(String body) {
        String styles = "<w:style w:styleId='1'><w:name w:val='heading 1'/></w:style>"
                + "<w:style w:styleId='Key'><w:name w:val='Key term'/><w:rPr><w:b/></w:rPr></w:style>";
        return zip(Map.of(
                "word/document.xml",
                        ("<w:document " + WORD_NAMESPACE + "><w:body>" + body + "</w:body></w:document>")
                                .getBytes(UTF_8),
                "word/styles.xml", ("<w:styles " + WORD_NAMESPACE + ">" + styles + "</w:styles>").getBytes(UTF_8)));
    }

    /** Each sheet is drawn as lines of cells between bars. */
    public static byte[] xlsx(String... sheets) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Test", "1.0")) {
            for (int index = 0; index < sheets.length; index++) {
                fill(
                        workbook.newWorksheet("Sheet" + (index + 1)),
                        sheets[index].lines().toList());
            }
        }
        return bytes.toByteArray();
    }

    private static void fill(Worksheet sheet, List<String> rows) {
        for (int row = 0; row < rows.size(); row++) {
            String[] cells = rows.get(row).split("\\|", -1);
            for (int column = 0; column < cells.length; column++) {
                if (cells[column].matches("\\d+")) {
                    sheet.value(row, column, Integer.valueOf(cells[column]));
                } else if (!cells[column].isEmpty()) {
                    sheet.value(row, column, cells[column]);
                }
            }
        }
    }

    /** Each page is drawn as its lines. A line that starts with # is set large, and text between stars in bold. */
    public static PDDocument pdf(List<String> pages) throws IOException {
        PDDocument document = new PDDocument();
        List<PDType1Font> faces = List.of(new PDType1Font(FontName.TIMES_ROMAN), new PDType1Font(FontName.TIMES_BOLD));
        for (String text : pages) {
            PDPage page = new PDPage();
            document.addPage(page);
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.beginText();
                content.newLineAtOffset(72, 760);
                for (String line : text.lines().toList()) {
                    String[] runs = line.replaceFirst("^#", "").split("\\*", -1);
                    for (int run = 0; run < runs.length; run++) {
                        content.setFont(faces.get(run % 2), line.startsWith("#") ? 16 : 11);
                        content.showText(runs[run]);
                    }
                    content.newLineAtOffset(0, -14);
                }
                content.endText();
            }
        }
        return document;
    }

    /** A table, drawn cell by cell. A slash in a cell is a line break. */
    public static PDDocument pdfTable(List<List<String>> rows) throws IOException {
        PDDocument document = new PDDocument();
        document.addPage(new PDPage());
        try (PDPageContentStream content = new PDPageContentStream(document, document.getPage(0))) {
            content.setFont(new PDType1Font(FontName.TIMES_ROMAN), 11);
            content.setLeading(14);
            int columns = rows.get(0).size();
            for (int cell = 0; cell < columns * rows.size(); cell++) {
                int row = cell / columns;
                content.beginText();
                content.newLineAtOffset(72 + cell % columns * 100, 700 - row * 34);
                for (String line : rows.get(row).get(cell % columns).split("/", -1)) {
                    content.showText(line);
                    content.newLine();
                }
                content.endText();
            }
        }
        return document;
    }

    public static byte[] bytesOf(PDDocument document) throws IOException {
        try (document) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            document.save(bytes);
            return bytes.toByteArray();
        }
    }
}
