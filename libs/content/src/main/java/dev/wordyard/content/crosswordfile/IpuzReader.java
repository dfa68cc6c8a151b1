package dev.wordyard.content.crosswordfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.grid.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a crossword in ipuz, whose values mostly come either bare or as one field of an object. */
final class IpuzReader {
    private static final Pattern START = Pattern.compile("[\\uFEFF\\s]*+(ipuz\\s*+\\(\\s*+)?(?=\\{)");
    private static final Pattern KIND = Pattern.compile("ipuz\\.org\\\\?/");
    private static final Pattern BREAK = Pattern.compile("(?i)<br ?/?>|</p>");
    private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][^<>]*+>");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,6})|#[xX](\\p{XDigit}{1,5})|([a-z]{2,6}));");
    private static final Map<String, String> ENTITIES = Map.of(
            "amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ", "mdash", "—", "ndash", "–",
            "hellip", "…", "copy", "©");

    private final Map<?, ?> file;

    IpuzReader(byte[] content) {
        String text = new String(content, UTF_8);
        try {
            file = JSON.std.mapFrom(text.substring(text.indexOf('{')));
        } catch (IOException malformed) {
            throw Squares.damaged("it is not valid JSON");
        }
    }

    static boolean recognises(byte[] content) {
        String text = new String(content, UTF_8);
        return START.matcher(text).lookingAt() && KIND.matcher(text).find() && text.contains("\"kind\"");
    }

    CrosswordFile read(int largestSide) {
        String kinds = String.valueOf(file.get("kind"));
        if (kinds.contains("diagramless")) {
            throw Squares.diagramless();
        }
        if (!kinds.contains("ipuz.org/crossword")) {
            throw new Refusal(
                    ErrorCode.NOT_A_CROSSWORD, "That ipuz file holds another kind of puzzle than a crossword.");
        }
        int height = side("height");
        int width = side("width");
        Squares squares = new Squares(height, width, largestSide);
        if (file.get("solution") == null) {
            throw Squares.unsolved("missing");
        }
        Grid<Cell> cells = Grid.of(height, width, cell -> cell);
        cells.cells().forEach(cell -> readSquare(cell, squares));
        return squares.withTexts(
                clues(squares.slots()),
                plain(file.get("title")),
                List.of(plain(file.get("author")), plain(file.get("copyright"))),
                plain(file.get("intro")) + "\n" + plain(file.get("notes")));
    }

    private int side(String name) {
        String side = textOf(field(file.get("dimensions"), name));
        if (!side.matches("\\d{1,9}")) {
            throw Squares.damaged("its dimensions have no " + name);
        }
        return Integer.parseInt(side);
    }

    private void readSquare(Cell cell, Squares squares) {
        Object square = at("puzzle", cell);
        String block = file.get("block") == null ? "#" : textOf(file.get("block"));
        String solution = textOf(bare(at("solution", cell), "value"));
        if (square == null || labelAt(cell).equals(block) || solution.equals(block)) {
            return;
        }
        if (solution.isBlank()) {
            throw Squares.unsolved("incomplete");
        }
        Object style = field(square, "style");
        if (style instanceof String name) {
            style = field(file.get("styles"), name);
        }
        if (!textOf(field(style, "barred")).isEmpty()) {
            throw Squares.unsupported("bars between its squares");
        }
        squares.put(cell, solution, field(style, "shapebg") != null || Boolean.TRUE.equals(field(style, "highlight")));
    }

    private String labelAt(Cell cell) {
        return textOf(bare(at("puzzle", cell), "cell"));
    }

    private @Nullable Object at(String grid, Cell cell) {
        if (file.get(grid) instanceof List<?> rows
                && cell.row() < rows.size()
                && rows.get(cell.row()) instanceof List<?> row
                && cell.col() < row.size()) {
            return row.get(cell.col());
        }
        throw Squares.damaged("its " + grid + " does not fill its dimensions");
    }

    /** An answer that the file gives no clue for gets an empty one. */
    private List<String> clues(List<Line> slots) {
        Map<String, String> byName = new HashMap<>();
        if (file.get("clues") instanceof Map<?, ?> lists) {
            lists.forEach((heading, list) -> readClues(textOf(heading).split(":", -1)[0], list, byName));
        }
        if (byName.isEmpty()) {
            throw Squares.damaged("it has no clues");
        }
        List<String> clues = new ArrayList<>();
        for (Line slot : slots) {
            String clue =
                    byName.remove(labelAt(slot.start()) + (slot.direction() == Direction.E ? " across" : " down"));
            clues.add(clue == null ? "" : clue);
        }
        if (!byName.isEmpty()) {
            throw Squares.unsupported("clues for answers that do not run from block to block, across or down");
        }
        return clues;
    }

    private static void readClues(String direction, @Nullable Object list, Map<String, String> byName) {
        for (Object clue : list instanceof List<?> clues ? clues : List.of()) {
            Object parts = clue instanceof List<?> pair && pair.size() == 2
                    ? Map.of("number", textOf(pair.get(0)), "clue", textOf(pair.get(1)))
                    : clue;
            String name = " " + direction.toLowerCase(Locale.ROOT);
            String number = textOf(field(parts, "number"));
            byName.put(number + name, plain(field(parts, "clue")));
            for (Object rest : field(parts, "continued") instanceof List<?> more ? more : List.of()) {
                String way = textOf(field(rest, "direction")).toLowerCase(Locale.ROOT);
                byName.putIfAbsent(textOf(field(rest, "number")) + " " + way, "→ " + number + name);
            }
        }
    }

    private static @Nullable Object field(@Nullable Object object, String name) {
        return object instanceof Map<?, ?> fields ? fields.get(name) : null;
    }

    /** Of several right values, the first. */
    private static @Nullable Object bare(@Nullable Object value, String name) {
        Object bare = value instanceof Map ? field(value, name) : value;
        return bare instanceof List<?> choices && !choices.isEmpty() ? choices.get(0) : bare;
    }

    private static String textOf(@Nullable Object value) {
        return value instanceof String || value instanceof Number ? new Field("", value.toString()).verbatim() : "";
    }

    /** The format's texts are HTML. */
    private static String plain(@Nullable Object html) {
        String text = TAG.matcher(BREAK.matcher(textOf(html)).replaceAll("\n")).replaceAll("");
        return textOf(ENTITY.matcher(text).replaceAll(entity -> {
            if (entity.group(3) != null) {
                return ENTITIES.getOrDefault(entity.group(3), entity.group());
            }
            int point =
                    entity.group(1) == null ? Integer.parseInt(entity.group(2), 16) : Integer.parseInt(entity.group(1));
            return Matcher.quoteReplacement(Character.toString(point));
        }));
    }
}
