package dev.wordyard.puzzles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.content.crosswordfile.PuzChecksum;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.puzzles.print.Clues;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Writes a crossword in puz, the binary format of Across Lite.
 *
 * <p>Version 1.3 opens everywhere, but holds only Latin-1, for which typographic punctuation is made plain. Anything
 * else takes version 2.0, whose texts are UTF-8 and stay as they are. In both a cell is one byte, so a letter that needs
 * more is stored as a rebus.
 */
final class Puz {
    static final String MEDIA_TYPE = "application/x-crossword";

    private static final int HEADER_BYTES = 0x34;
    private static final int NORMAL_PUZZLE = 1;
    private static final int MOST_REBUSES = 100;
    private static final byte[] CHECKSUM_MASK = "ICHEATED".getBytes(US_ASCII);

    /** Regular expressions, and what stands for each in Latin-1. */
    private static final Map<String, String> PLAIN_PUNCTUATION = Map.of(
            "[‘’‚‛′ʼ‹›]", "'",
            "[“”„‟″]", "\"",
            "[\\u2010-\\u2013−]", "-",
            "[—―]", "--",
            "…", "...");

    private final CrosswordPuzzle puzzle;
    private final String title;
    private final String notes;
    private final List<String> clues;
    private final Charset charset;
    private final byte[] solution;
    private final byte[] progress;
    private final byte[] rebusCells;
    private final List<String> rebuses = new ArrayList<>();

    private Puz(CrosswordPuzzle puzzle, String title, String notes) {
        this.puzzle = puzzle;
        List<String> given = puzzle.placements().stream()
                .map(each -> Clues.orAnagram(each.entry()))
                .toList();
        StringBuilder everything = new StringBuilder(plain(title + notes + String.join("", given)));
        puzzle.placements()
                .forEach(each -> everything.append(each.entry().term().text()));
        this.charset = ISO_8859_1.newEncoder().canEncode(everything) ? ISO_8859_1 : UTF_8;
        UnaryOperator<String> written = charset.equals(UTF_8) ? text -> text : Puz::plain;
        this.title = written.apply(title);
        this.notes = written.apply(notes);
        this.clues = given.stream().map(written).toList();
        this.solution = new byte[puzzle.height() * puzzle.width()];
        this.progress = new byte[solution.length];
        this.rebusCells = new byte[solution.length];
    }

    static byte[] write(CrosswordPuzzle puzzle, String title, String notes) {
        Puz puz = new Puz(puzzle, title, notes);
        puz.fillCells();
        return puz.bytes();
    }

    private static String plain(String text) {
        String plain = text;
        for (Map.Entry<String, String> mark : PLAIN_PUNCTUATION.entrySet()) {
            plain = plain.replaceAll(mark.getKey(), mark.getValue());
        }
        return plain;
    }

    private void fillCells() {
        List<Optional<Letter>> cells = puzzle.grid().values();
        for (int cell = 0; cell < cells.size(); cell++) {
            Optional<Letter> letter = cells.get(cell);
            progress[cell] = (byte) (letter.isPresent() ? '-' : '.');
            byte[] bytes = letter.map(Letter::glyph).orElse(".").getBytes(charset);
            solution[cell] = bytes.length == 1 ? bytes[0] : addRebus(cell, letter.orElseThrow());
        }
    }

    /** Gives the byte that stands in for the letter in an app without rebuses. */
    private byte addRebus(int cell, Letter letter) {
        if (!rebuses.contains(letter.glyph())) {
            rebuses.add(letter.glyph());
        }
        if (rebuses.size() > MOST_REBUSES) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_LETTERS_FOR_PUZ,
                    "A puz file holds at most " + MOST_REBUSES + " different letters beyond A to Z. Use ipuz.");
        }
        rebusCells[cell] = (byte) (rebuses.indexOf(letter.glyph()) + 1);
        byte[] plain = letter.plain().glyph().getBytes(charset);
        return plain.length == 1 ? plain[0] : (byte) 'X';
    }

    private byte[] bytes() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(header());
        file.writeBytes(solution);
        file.writeBytes(progress);
        // The two empty texts are the author and the copyright.
        file.writeBytes((title + "\0\0\0" + String.join("\0", clues) + "\0" + notes + "\0").getBytes(charset));
        if (!rebuses.isEmpty()) {
            file.writeBytes(section("GRBS", rebusCells));
            file.writeBytes(section("RTBL", rebusTable()));
        }
        return file.toByteArray();
    }

    private byte[] header() {
        byte[] shape = littleEndian(8)
                .put((byte) puzzle.width())
                .put((byte) puzzle.height())
                .putShort((short) clues.size())
                .putShort((short) NORMAL_PUZZLE)
                .array();
        byte[] texts =
                (title + "\0" + String.join("", clues) + (notes.isEmpty() ? "" : notes + "\0")).getBytes(charset);
        return littleEndian(HEADER_BYTES)
                .putShort(checksum(shape, solution, progress, texts))
                .put("ACROSS&DOWN\0".getBytes(US_ASCII))
                .putShort(checksum(shape))
                .put(maskedChecksums(shape, solution, progress, texts))
                .put((charset.equals(UTF_8) ? "2.0\0" : "1.3\0").getBytes(US_ASCII))
                .put(HEADER_BYTES - shape.length, shape)
                .array();
    }

    /** The low bytes of four checksums and then the high bytes. */
    private static byte[] maskedChecksums(byte[]... parts) {
        byte[] masked = CHECKSUM_MASK.clone();
        for (int part = 0; part < parts.length; part++) {
            short checksum = checksum(parts[part]);
            masked[part] ^= (byte) checksum;
            masked[part + parts.length] ^= (byte) (checksum >> 8);
        }
        return masked;
    }

    private static short checksum(byte[]... parts) {
        int sum = 0;
        for (byte[] part : parts) {
            sum = PuzChecksum.add(sum, part);
        }
        return (short) sum;
    }

    private byte[] rebusTable() {
        StringBuilder table = new StringBuilder();
        for (int key = 0; key < rebuses.size(); key++) {
            table.append(key < 10 ? " " : "")
                    .append(key)
                    .append(':')
                    .append(rebuses.get(key))
                    .append(';');
        }
        return table.toString().getBytes(charset);
    }

    /** A name, a length, a checksum, the data and a closing zero. */
    private static byte[] section(String name, byte[] data) {
        return littleEndian(name.length() + 2 * Short.BYTES + data.length + 1)
                .put(name.getBytes(US_ASCII))
                .putShort((short) data.length)
                .putShort(checksum(data))
                .put(data)
                .array();
    }

    private static ByteBuffer littleEndian(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
