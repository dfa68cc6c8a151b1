package dev.wordyard.content.crosswordfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.engine.grid.Cell;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads Across Lite's binary format. */
final class PuzReader {
    private static final String MAGIC = "ACROSS&DOWN\0";
    /** Some files have a preamble. */
    private static final int LATEST_START = 1024;

    private static final int VERSION_AT = 0x18;
    private static final int SHAPE_AT = 0x2C;
    private static final int DIAGRAMLESS = 0x0400;
    private static final int NO_SOLUTION = 2;
    private static final int CIRCLE = 0x80;
    private static final int SECTION_HEADER_BYTES = 8;

    private final ByteBuffer file;

    PuzReader(byte[] content) {
        file = ByteBuffer.wrap(content).position(start(content)).slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Where the puzzle begins, or a negative number when this is no such file. */
    static int start(byte[] content) {
        return new String(content, 0, Math.min(LATEST_START, content.length), ISO_8859_1).indexOf(MAGIC) - Short.BYTES;
    }

    CrosswordFile read(int largestSide) {
        try {
            return readWhole(largestSide);
        } catch (BufferUnderflowException cutShort) {
            throw Squares.damaged("it is cut short");
        }
    }

    private CrosswordFile readWhole(int largestSide) {
        int checksum = Short.toUnsignedInt(file.getShort(0));
        // Version 2 is in UTF-8. The programs that wrote the earlier ones ran on Windows.
        Charset charset = bytes(SHAPE_AT)[VERSION_AT] >= '2' ? UTF_8 : Charset.forName("windows-1252");
        int width = Byte.toUnsignedInt(file.get());
        int height = Byte.toUnsignedInt(file.get());
        int clueCount = Short.toUnsignedInt(file.getShort());
        requirePlayable(file.getShort(), file.getShort());
        byte[] solution = bytes(width * height);
        bytes(solution.length);
        int sum = PuzChecksum.add(0, bytesAt(SHAPE_AT, file.position() - SHAPE_AT));
        List<String> texts = new ArrayList<>();
        // The title, author and copyright, then the clues. Only the former count with their closing zero.
        while (texts.size() < 3 + clueCount) {
            byte[] text = text();
            sum = texts.size() < 3 ? withClosingZero(sum, text) : PuzChecksum.add(sum, text);
            texts.add(new String(text, charset));
        }
        byte[] notes = file.hasRemaining() ? text() : new byte[0];
        // Notes count from version 1.3 on, and some programs write no checksum at all.
        if (checksum != 0 && checksum != sum && checksum != withClosingZero(sum, notes)) {
            throw Squares.damaged("its checksum is wrong");
        }
        Squares squares = new Squares(height, width, largestSide);
        fill(squares, solution, width, sections(), charset);
        if (squares.slots().size() != clueCount) {
            throw Squares.damaged(
                    "it has " + clueCount + " clues for " + squares.slots().size() + " answers");
        }
        return squares.withTexts(
                texts.subList(3, texts.size()), texts.get(0), texts.subList(1, 3), new String(notes, charset));
    }

    private static void requirePlayable(int type, int solutionState) {
        if ((type & DIAGRAMLESS) != 0) {
            throw Squares.diagramless();
        }
        if (solutionState == NO_SOLUTION) {
            throw Squares.unsolved("missing");
        }
        if (solutionState != 0) {
            throw new Refusal(
                    ErrorCode.PUZZLE_SCRAMBLED,
                    "That puzzle's solution is scrambled. Unlock it with its key in Across Lite, and save it again.");
        }
    }

    private static void fill(
            Squares squares, byte[] solution, int width, Map<String, byte[]> sections, Charset charset) {
        byte[] flags = sections.getOrDefault("GEXT", new byte[solution.length]);
        byte[] rebusKeys = sections.getOrDefault("GRBS", new byte[solution.length]);
        if (flags.length != solution.length || rebusKeys.length != solution.length) {
            throw Squares.damaged("its circles or rebus squares do not fit its grid");
        }
        Map<String, String> rebuses = new HashMap<>();
        for (String pair : new String(sections.getOrDefault("RTBL", new byte[0]), charset).split(";", -1)) {
            int colon = pair.indexOf(':');
            rebuses.put(
                    pair.substring(0, Math.max(0, colon)).strip().replaceFirst("^0(?=\\d)", ""),
                    pair.substring(colon + 1));
        }
        for (int at = 0; at < solution.length; at++) {
            if (solution[at] != '.') {
                String letter = new String(solution, at, 1, charset);
                String text = rebuses.getOrDefault(String.valueOf(Byte.toUnsignedInt(rebusKeys[at]) - 1), letter);
                // Where the rebus is a symbol, the grid has the letter that may stand for it.
                boolean typeable = text.codePoints().anyMatch(Character::isLetterOrDigit);
                squares.put(new Cell(at / width, at % width), typeable ? text : letter, (flags[at] & CIRCLE) != 0);
            }
        }
    }

    /** Whatever follows the last section is ignored. */
    private Map<String, byte[]> sections() {
        Map<String, byte[]> sections = new HashMap<>();
        while (file.remaining() >= SECTION_HEADER_BYTES) {
            String name = new String(bytes(4), ISO_8859_1);
            if (!name.chars().allMatch(Character::isUpperCase)) {
                break;
            }
            int length = Short.toUnsignedInt(file.getShort());
            int checksum = Short.toUnsignedInt(file.getShort());
            byte[] data = bytes(length);
            if (checksum != 0 && checksum != PuzChecksum.add(0, data)) {
                throw Squares.damaged("the checksum of its " + name + " section is wrong");
            }
            sections.put(name, data);
            bytes(Math.min(1, file.remaining()));
        }
        return sections;
    }

    private static int withClosingZero(int sum, byte[] text) {
        return text.length == 0 ? sum : PuzChecksum.add(sum, Arrays.copyOf(text, text.length + 1));
    }

    /** Up to the next zero, which is passed over. */
    private byte[] text() {
        int start = file.position();
        int length = 0;
        while (file.get() != 0) {
            length++;
        }
        return bytesAt(start, length);
    }

    private byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        file.get(bytes);
        return bytes;
    }

    private byte[] bytesAt(int start, int count) {
        byte[] bytes = new byte[count];
        file.get(start, bytes);
        return bytes;
    }
}
