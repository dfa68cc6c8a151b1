package dev.wordyard.library.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordyard.library.files.OfficeArchive;
import dev.wordyard.library.files.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The list in an .xlsx file. */
final class Workbook {
    private static final int MAX_SHEETS = 20;
    private static final int MAX_COLUMNS = 50;

    private static final Pattern FAR_COLUMN = Pattern.compile("[<:]c r=[\"'][^\\d\"'$]{4}");

    private record Page(String name, List<Row> rows) {
        /** Named columns count most, then having two columns, then being more than a note. */
        int likeness() {
            boolean paired =
                    rows.stream().filter(row -> row.filled().size() > 1).count() > 2;
            boolean listed = rows.stream().filter(row -> !row.isBlank()).count() > 2;
            return (Header.find(rows).isPresent() ? 4 : 0) + (paired ? 2 : 0) + (listed ? 1 : 0);
        }
    }

    private Workbook() {}

    /** The rows of the first of the sheets that look most like a list. */
    static List<Row> rows(byte[] content, Notes notes) {
        List<Page> pages = pages(content);
        Page chosen =
                pages.stream().max(Comparator.comparingInt(Page::likeness)).orElse(new Page("", List.of()));
        if (pages.size() > 1) {
            notes.addAboutList(Note.Kind.SHEET_CHOSEN, chosen.name());
        }
        return chosen.rows();
    }

    private static List<Page> pages(byte[] content) {
        // The reader itself would unpack any amount, and pad a row out to whatever column a cell names.
        Collection<byte[]> parts = OfficeArchive.unpack(content).values();
        if (parts.stream()
                .anyMatch(
                        part -> FAR_COLUMN.matcher(new String(part, ISO_8859_1)).find())) {
            throw Unreadable.damaged("Excel file", new IOException("A cell lies beyond the last column"));
        }
        List<Page> pages = new ArrayList<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(content))) {
            for (Sheet sheet : workbook.getSheets().limit(MAX_SHEETS).toList()) {
                List<Row> rows = sheet.getVisibility() == SheetVisibility.VISIBLE ? rows(sheet) : List.of();
                if (!rows.isEmpty()) {
                    pages.add(new Page(String.valueOf(sheet.getName()), rows));
                }
            }
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            throw Unreadable.damaged("Excel file", failure);
        }
        return pages;
    }

    private static List<Row> rows(Sheet sheet) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Stream<org.dhatim.fastexcel.reader.Row> stored = sheet.openStream()) {
            stored.limit(10L * ListReader.MAX_ROWS)
                    .map(Workbook::row)
                    .filter(row -> !row.isBlank())
                    .forEachOrdered(row -> {
                        int expected =
                                rows.isEmpty() ? 1 : rows.get(rows.size() - 1).number() + 1;
                        if (row.number() > expected) {
                            rows.add(Row.of(expected, ""));
                        }
                        rows.add(row);
                    });
        }
        return rows;
    }

    private static Row row(org.dhatim.fastexcel.reader.Row stored) {
        List<String> cells = IntStream.range(0, Math.min(stored.getCellCount(), MAX_COLUMNS))
                .mapToObj(column ->
                        stored.getOptionalCell(column).map(Workbook::text).orElse(""))
                .toList();
        return new Row(stored.getRowNum(), cells);
    }

    private static String text(Cell cell) {
        // Excel writes a carriage return within a cell as this escape.
        return cell.getType() == CellType.ERROR ? "" : cell.getText().replace("_x000D_", " ");
    }
}
