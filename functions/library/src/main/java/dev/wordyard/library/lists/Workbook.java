package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.below;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.where;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordyard.library.files.OfficeArchive;
import dev.wordyard.library.files.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The sheets of an .xlsx file. */
final class Workbook {
    private static final int MAX_SHEETS = 20;

    private static final Pattern FAR_COLUMN = Pattern.compile("[<:]c r=[\"'][^\\d\"'$]{4}");

    private Workbook() {}

    /** The first of the sheets that look most like a list. */
    static String likeliest(Map<String, List<Row>> sheets) {
        return sheets.entrySet().stream()
                .max(Comparator.comparingInt(sheet -> likeness(sheet.getValue())))
                .map(Map.Entry::getKey)
                .orElse("");
    }

    /** Named columns count most, then having two columns, then being more than a note. */
    private static int likeness(List<Row> rows) {
        boolean paired = where(rows, Row::isSplit).size() > 2;
        return (Header.find(rows).isPresent() ? 4 : 0)
                + (paired ? 2 : 0)
                + (Row.nonBlank(rows).size() > 2 ? 1 : 0);
    }

    /** The visible sheets that hold anything, by name and in order. */
    static Map<String, List<Row>> sheets(byte[] content) {
        // The reader itself would unpack any amount, and pad a row out to whatever column a cell names.
        Collection<byte[]> parts = OfficeArchive.unpack(content).values();
        if (parts.stream()
                .anyMatch(
                        part -> FAR_COLUMN.matcher(new String(part, ISO_8859_1)).find())) {
            throw Unreadable.damaged("Excel file", new IOException("A cell lies beyond the last column"));
        }
        Map<String, List<Row>> sheets = new LinkedHashMap<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(content))) {
            for (Sheet sheet : workbook.getSheets().limit(MAX_SHEETS).toList()) {
                List<Row> rows = sheet.getVisibility() == SheetVisibility.VISIBLE ? rows(sheet) : List.of();
                if (!rows.isEmpty()) {
                    sheets.put(String.valueOf(sheet.getName()), rows);
                }
            }
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            throw Unreadable.damaged("Excel file", failure);
        }
        return sheets;
    }

    private static List<Row> rows(Sheet sheet) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Stream<org.dhatim.fastexcel.reader.Row> stored = sheet.openStream()) {
            stored.limit(3L * Table.MAX_ROWS)
                    .map(Workbook::row)
                    .filter(row -> !row.isBlank())
                    .forEachOrdered(row -> {
                        int expected =
                                rows.isEmpty() ? 1 : rows.get(rows.size() - 1).number() + 1;
                        if (row.number() > expected) {
                            rows.add(new Row(expected, List.of("")));
                        }
                        rows.add(row);
                    });
        }
        return rows;
    }

    private static Row row(org.dhatim.fastexcel.reader.Row stored) {
        List<Integer> columns = below(Math.min(stored.getCellCount(), Table.MAX_COLUMNS));
        List<String> cells = each(
                columns, at -> stored.getOptionalCell(at).map(Workbook::text).orElse(""));
        return new Row(stored.getRowNum(), cells);
    }

    private static String text(Cell cell) {
        // Excel writes a carriage return within a cell as this escape.
        return cell.getType() == CellType.ERROR ? "" : cell.getText().replace("_x000D_", " ");
    }
}
