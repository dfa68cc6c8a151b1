package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.Sheet.Item;
import dev.wordyard.puzzles.print.Sheet.Section;
import dev.wordyard.puzzles.print.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sets lists in columns, as many as the items' width allows, and draws them a page at a time. When most items are
 * written from the right, so are the columns.
 */
final class Columns {
    private static final int MOST_COLUMNS = 5;
    private static final float GUTTER = 16;
    // These are in multiples of the font size.
    private static final float NARROWEST_WRAPPING_COLUMN = 15;
    private static final float ITEM_GAP = 0.35f;
    private static final float MARK_GAP = 0.45f;
    private static final float HEADING_HEIGHT = 2.1f;

    /**
     * The space for a list.
     *
     * @param tallest a taller item is split, since a block that fits no page would never be drawn
     */
    record Space(float width, float tallest, boolean repeated) {}

    /** What is never split between columns: an item, with the heading if it is its section's first. */
    private record Block(String heading, String mark, Content.Piece piece) {}

    private final Pdf pdf;
    private final float size;
    private final float pageWidth;
    private final boolean fromRight;
    private final float indent;
    private final int count;
    private final float width;
    private final List<Block> blocks = new ArrayList<>();
    private final String banner;
    private int drawn;

    Columns(Pdf pdf, List<Section> sections, float size, Space space) {
        List<Section> filled =
                sections.stream().filter(each -> !each.items().isEmpty()).toList();
        List<Item> items =
                filled.stream().flatMap(each -> each.items().stream()).toList();
        this.pdf = pdf;
        this.size = size;
        this.pageWidth = space.width();
        this.fromRight = 2
                        * items.stream()
                                .filter(item -> item.content().isRightToLeft())
                                .count()
                > items.size();
        this.banner = filled.size() == 1 ? filled.get(0).heading() : "";
        this.indent = widest(items.stream().map(item -> pdf.bold().width(item.mark(), size))) + MARK_GAP * size;
        // An unmarked item is a note, which may wrap rather than widen every column.
        float needed = indent
                + widest(items.stream()
                        .filter(item -> !item.mark().isEmpty())
                        .map(item -> item.content().width(pdf, size)));
        if (banner.isEmpty()) {
            needed = Math.max(
                    needed, widest(filled.stream().map(each -> pdf.bold().width(each.heading(), size))));
        }
        boolean onlyNotes = items.stream().allMatch(item -> item.mark().isEmpty());
        int fewest = columnsOf(NARROWEST_WRAPPING_COLUMN * size) > 1 ? 2 : 1;
        this.count = onlyNotes ? fewest : Math.max(fewest, Math.min(MOST_COLUMNS, columnsOf(needed)));
        this.width = (pageWidth + GUTTER) / count - GUTTER;
        Content.Look look = new Content.Look(size, width - indent, space.tallest(), fromRight, space.repeated());
        filled.forEach(section -> addBlocks(section, look));
    }

    private int columnsOf(float columnWidth) {
        return (int) ((pageWidth + GUTTER) / (columnWidth + GUTTER));
    }

    private static float widest(Stream<Float> widths) {
        return widths.max(Float::compare).orElse(0f);
    }

    private void addBlocks(Section section, Content.Look look) {
        String heading = banner.isEmpty() ? section.heading() : "";
        for (Item item : section.items()) {
            String mark = item.mark();
            for (Content.Piece piece : pdf.set(item.content(), look)) {
                blocks.add(new Block(heading, mark, piece));
                heading = "";
                mark = "";
            }
        }
    }

    boolean isFinished() {
        return drawn == blocks.size();
    }

    /** The least height in which all that is left would fit side by side, or else some height above the limit. */
    float heightNeeded(float limit) {
        float height = 0;
        for (int next = drawn; next < blocks.size() && height <= limit; next++) {
            height += heightOf(blocks.get(next)) / count;
        }
        while (height <= limit && breaks(height).get(count) < blocks.size()) {
            height += size / 2;
        }
        return height + bannerHeight();
    }

    /** Where each column starts, and at the end the first block that none of them holds. */
    private List<Integer> breaks(float height) {
        List<Integer> breaks = new ArrayList<>(List.of(drawn));
        int next = drawn;
        for (int column = 0; column < count; column++) {
            for (float room = height; next < blocks.size() && heightOf(blocks.get(next)) <= room; next++) {
                room -= heightOf(blocks.get(next));
            }
            breaks.add(next);
        }
        return breaks;
    }

    private float heightOf(Block block) {
        return block.piece().height() + size * (ITEM_GAP + (block.heading().isEmpty() ? 0 : HEADING_HEIGHT));
    }

    /** The heading of a list with only one section runs across all the columns. */
    private float bannerHeight() {
        return banner.isEmpty() || drawn > 0 ? 0 : HEADING_HEIGHT * size;
    }

    /** Draws as much as fits between the top and the foot of the page, and remembers where it stopped. */
    void draw(Pdf.Page page, float top) {
        float height = page.bottom() - top;
        List<Integer> breaks = breaks(Math.min(height, heightNeeded(height) + 1) - bannerHeight());
        if (bannerHeight() > 0 && breaks.get(count) > 0) {
            drawHeading(page.pen(), banner, page.left(), top, pageWidth);
        }
        for (int column = 0; column < count; column++) {
            float left = page.left() + (fromRight ? count - 1 - column : column) * (width + GUTTER);
            float blockTop = top + bannerHeight();
            for (Block block : blocks.subList(breaks.get(column), breaks.get(column + 1))) {
                drawBlock(page.pen(), block, left, blockTop);
                blockTop += heightOf(block);
            }
        }
        drawn = breaks.get(count);
    }

    /** A heading that is too long for its place is set smaller. */
    private void drawHeading(PdfPen pen, String heading, float left, float top, float room) {
        TextLine line = pdf.bold().line(heading);
        float fitting = Math.min(size, room / line.width(1));
        float slack = fromRight ? room - line.width(fitting) : 0;
        pen.text(line, fitting, left + slack, top + (HEADING_HEIGHT - 2 * ITEM_GAP) * size);
    }

    private void drawBlock(PdfPen pen, Block block, float left, float top) {
        float itemTop = top;
        if (!block.heading().isEmpty()) {
            drawHeading(pen, block.heading(), left, top, width);
            itemTop += HEADING_HEIGHT * size;
        }
        TextLine mark = pdf.bold().line(block.mark(), fromRight);
        float markRoom = indent - MARK_GAP * size;
        pen.text(mark, size, left + (fromRight ? width - markRoom : markRoom - mark.width(size)), itemTop + size);
        block.piece().drawing().draw(pen, fromRight ? left : left + indent, itemTop);
    }
}
