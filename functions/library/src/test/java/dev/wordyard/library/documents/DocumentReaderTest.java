package dev.wordyard.library.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.Samples;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.junit.jupiter.api.Test;

class DocumentReaderTest {
    private static final String TIDES = """
            # Tides

            A **spring tide** is the *strongest* tide of the month.

            ebb: The sea going out""";

    private static String read(String fileName, byte[] content) {
        return DocumentReader.open(FileKind.of(fileName, content), content, Optional.empty())
                .text();
    }

    private static void assertRefused(String fileName, byte[] content, ErrorCode reason) {
        assertThatExceptionOfType(Unreadable.class)
                .isThrownBy(() -> read(fileName, content))
                .extracting(Unreadable::code)
                .isEqualTo(reason);
    }

    @Test
    void readsAWebPageWithoutItsFurniture() {
        String page = """
                <!DOCTYPE html><title>Sea</title><nav>Home</nav><script>track()</script><h2>Tides</h2>
                <p>A <strong>spring <span>tide</span> </strong>is the <span style="font-style:italic">strongest</span>
                   tide of the&nbsp;month.<sup><a href="#note">1</a></sup></p>
                <table><tr><td><p>ebb</p></td> <td>The sea<br>going out</td></tr></table>""";
        assertThat(read("saved page", page.getBytes(UTF_8))).isEqualTo(TIDES);
    }

    @Test
    void readsMarkdown() {
        String notes = """
                ---
                tags: sea
                ---
                Tides
                =====
                A __spring tide__ is the _strongest_ tide
                of the [month](calendar.md).

                - ebb: The sea going out""";
        assertThat(read("notes.md", notes.getBytes(UTF_8))).isEqualTo(TIDES);
    }

    @Test
    void readsWordsStylesTablesAndTrackedChanges() {
        byte[] file = Samples.docx("""
                <w:p><w:pPr><w:pStyle w:val="1"/></w:pPr><w:r><w:t>Tides</w:t></w:r></w:p>
                <w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:rPr><w:b/></w:rPr></w:pPr><w:r><w:t>A </w:t></w:r>
                  <w:r><w:rPr><w:b/></w:rPr><w:t>spr</w:t></w:r><w:r><w:rPr><w:rStyle w:val="Key"/></w:rPr><w:t>ing tide </w:t></w:r>
                  <w:r><w:rPr><w:b w:val="0"/></w:rPr><w:t>is the </w:t></w:r><w:del><w:r><w:t>weakest</w:t></w:r></w:del>
                  <w:r><w:rPr><w:i/></w:rPr><w:t>strongest</w:t></w:r><w:r><w:t> tide of the month.</w:t></w:r></w:p>
                <w:tbl><w:tr><w:tc><w:p><w:r><w:t>ebb</w:t></w:r></w:p></w:tc>
                  <w:tc><w:p><w:r><w:t>The sea</w:t></w:r></w:p><w:p><w:r><w:t>going out</w:t></w:r></w:p></w:tc></w:tr></w:tbl>""");
        assertThat(read("tides.docx", file)).isEqualTo(TIDES);
    }

    @Test
    void mendsAPdfsLinesHyphensAndRunningHeads() throws IOException {
        byte[] file = Samples.bytesOf(Samples.pdf(List.of("""
                The Sea, page 7

                #Tides

                The pull of the Moon and the Sun, which is called their *gravita-*
                *tional force*, raises the sea twice a day. The highest of all high-
                water marks is left when the two stand in one line with the Earth.
                Sailors watch for it.
                Every harbour prints its own table, since the shape of the coast can

                7""", """
                The Sea, page 8

                delay the high-water hour by a quarter of a day, or even longer.

                A second paragraph follows.



                8""")));
        assertThat(read("tides.pdf", file)).isEqualTo("""
                # Tides

                The pull of the Moon and the Sun, which is called their **gravitational force**, raises the sea twice a \
                day. The highest of all high-water marks is left when the two stand in one line with the Earth. Sailors \
                watch for it.

                Every harbour prints its own table, since the shape of the coast can delay the high-water hour by a \
                quarter of a day, or even longer.

                A second paragraph follows.""");
    }

    @Test
    void makesAGlossaryLineOfEachRowOfAPdfTable() throws IOException {
        List<List<String>> rows = List.of(
                List.of("ebb ", "The hours in which the sea goes out from the shore"),
                List.of("spring /tide ", "The strongest tide of the month, at /full moon"));
        assertThat(read("tides.pdf", Samples.bytesOf(Samples.pdfTable(rows))).split("\n\n", -1))
                .containsExactly(
                        "ebb: The hours in which the sea goes out from the shore",
                        "spring tide: The strongest tide of the month, at full moon");
    }

    @Test
    void joinsWrappedTextButNotAGlossarysLines() {
        assertThat(DocumentReader.read("""
                The pull of the Moon raises the sea twice a day, and the har-
                bour fills and empties with it. Sailors have their own words.
                ebb - the hours in which the sea goes out from the shore again
                flood - the hours in which the sea comes in towards the shore""").lines().filter(line -> !line.isEmpty()))
                .containsExactly(
                        "The pull of the Moon raises the sea twice a day, and the harbour fills and empties with it. Sailors have their own words.",
                        "ebb - the hours in which the sea goes out from the shore again",
                        "flood - the hours in which the sea comes in towards the shore");
    }

    @Test
    void leavesTheStoredFormAsItIs() {
        assertThat(DocumentReader.read(TIDES)).isEqualTo(TIDES);
    }

    @Test
    void namesAScan() throws IOException {
        PDDocument scan = Samples.pdf(List.of("Scanned by Office"));
        try (PDPageContentStream page =
                new PDPageContentStream(scan, scan.getPage(0), PDPageContentStream.AppendMode.APPEND, true)) {
            page.drawImage(
                    LosslessFactory.createFromImage(scan, new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY)), 0, 0);
        }
        assertRefused("scan.pdf", Samples.bytesOf(scan), ErrorCode.SCANNED_FILE);
        assertRefused("photo.txt", "\211PNG\r\n".getBytes(ISO_8859_1), ErrorCode.SCANNED_FILE);
    }

    @Test
    void namesEncryption() throws IOException {
        PDDocument locked = Samples.pdf(List.of("A secret"));
        locked.protect(new StandardProtectionPolicy("owner", "user", new AccessPermission()));
        assertRefused("locked.pdf", Samples.bytesOf(locked), ErrorCode.ENCRYPTED_FILE);
        String container = "\320\317\21\340" + new String("EncryptedPackage".getBytes(UTF_16LE), ISO_8859_1);
        assertRefused("locked.docx", container.getBytes(ISO_8859_1), ErrorCode.ENCRYPTED_FILE);
    }

    @Test
    void namesDamage() throws IOException {
        byte[] word = Samples.docx("<w:p/>");
        assertRefused("cut.docx", Arrays.copyOf(word, word.length / 2), ErrorCode.DAMAGED_FILE);
        assertRefused("bad.docx", Samples.docx("<w:p>"), ErrorCode.DAMAGED_FILE);
        assertRefused(
                "cut.pdf", Arrays.copyOf(Samples.bytesOf(Samples.pdf(List.of("Text"))), 60), ErrorCode.DAMAGED_FILE);
        assertRefused("not.pdf", "Not found".getBytes(UTF_8), ErrorCode.DAMAGED_FILE);
        assertRefused("blank.docx", word, ErrorCode.NO_TEXT);
        assertRefused("program.txt", new byte[200], ErrorCode.UNSUPPORTED_FILE);
        assertRefused("deck.apkg", Samples.zip(Map.of("media", new byte[1])), ErrorCode.UNSUPPORTED_FILE);
    }

    @Test
    void neverExpandsAnEntity() {
        String xml = "<!DOCTYPE d [<!ENTITY e 'expanded'>]><d><p><t>&e;</t></p></d>";
        assertRefused(
                "entity.docx", Samples.zip(Map.of("word/document.xml", xml.getBytes(UTF_8))), ErrorCode.DAMAGED_FILE);
    }

    @Test
    void refusesWhatIsOrUnpacksTooLarge() throws IOException {
        assertRefused("big.txt", new byte[4 * 1024 * 1024 + 1], ErrorCode.FILE_TOO_LARGE);
        assertRefused("stars.html", ("Stars: " + "*".repeat(3_500_000)).getBytes(UTF_8), ErrorCode.TEXT_TOO_LONG);
        assertRefused("long.txt", "a".repeat(1_000_001).getBytes(UTF_8), ErrorCode.TEXT_TOO_LONG);
        assertRefused(
                "bomb.docx", Samples.zip(Map.of("word/document.xml", new byte[49 << 20])), ErrorCode.ARCHIVE_TOO_LARGE);
        PDDocument bomb = Samples.pdf(List.of(""));
        PDStream content = new PDStream(bomb);
        try (OutputStream stream = content.createOutputStream(COSName.FLATE_DECODE)) {
            stream.write(new byte[97 << 20]);
        }
        bomb.getPage(0).setContents(content);
        assertRefused("bomb.pdf", Samples.bytesOf(bomb), ErrorCode.ARCHIVE_TOO_LARGE);
    }
}
