package dev.wordyard.puzzles.print;

import dev.wordyard.puzzles.print.Sheet.Item;
import dev.wordyard.puzzles.print.Sheet.Section;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Sets lists in columns, as many as the items' width allows, and draws them a page at a time. */
final class Columns {
    private static final int MOST_COLUMNS = 5;
    private static final int FEWEST_COLUMNS = 2;
    private static final float GUTTER = 16;
    /** A longer item is split, since a block that is taller than a page would never be drawn. */
    private static final int MOST_LINES = 30;
    // These are in multiples of the font size.
    private static final float LEADING = 1.25f;
    private static final float ITEM_GAP = 0.35f;
    private static final float MARK_GAP = 0.45f;
    private static final float HEADING_HEIGHT = 2.1f;

    /** What is never split between columns: an item, with the heading if it is its section's first. */
    private record Block(String heading, String mark, List<String> lines) {}

    private final Pdf pdf;
    private final float size;
    private final float indent;
    private final int count;
    private final float width;
    private final List<Block> blocks = new ArrayList<>();
    private final String banner;
    private int drawn;

    Columns(Pdf pdf, List<Section> sections, float size, float pageWidth) {
        List<Section> filled =
                sections.stream().filter(each -> !each.items().isEmpty()).toList();
        List<Item> items =
                filled.stream().flatMap(each -> each.items().stream()).toList();
        this.pdf = pdf;
        this.size = size;
        this.banner = filled.size() == 1 ? filled.get(0).heading() : "";
        this.indent = widest(items.stream().map(Item::mark).toList(), pdf.bold()) + MARK_GAP * size;
        // An unmarked item is a note, which may wrap rather than widen every column.
        List<String> marked = items.stream()
                .filter(item -> !item.mark().isEmpty())
                .map(Item::text)
                .toList();
        float needed = indent + widest(marked, pdf.regular());
        if (banner.isEmpty()) {
            needed = Math.max(
                    needed, widest(filled.stream().map(Section::heading).toList(), pdf.bold()));
        }
        this.count = Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, (int) ((pageWidth + GUTTER) / (needed + GUTTER))));
        this.width = (pageWidth + GUTTER) / count - GUTTER;
        filled.forEach(this::addBlocks);
    }

    private float widest(List<String> texts, Typeface face) {
        return (float)
                texts.stream().mapToDouble(text -> face.width(text, size)).max().orElse(0);
    }

    private void addBlocks(Section section) {
        String heading = banner.isEmpty() ? section.heading() : "";
        for (Item item : section.items()) {
            List<String> lines = pdf.regular().wrap(item.text(), size, width - indent);
            blocks.add(new Block(heading, item.mark(), linesFrom(0, lines)));
            for (int start = MOST_LINES; start < lines.size(); start += MOST_LINES) {
                blocks.add(new Block("", "", linesFrom(start, lines)));
            }
            heading = "";
        }
    }

    private static List<String> linesFrom(int start, List<String> lines) {
        return lines.subList(start, Math.min(lines.size(), start + MOST_LINES));
    }

    boolean isFinished() {
        return drawn == blocks.size();
    }

    /** The least height in which all that is left would fit side by side. */
    float heightNeeded() {
        float total = 0;
        for (Block block : blocks.subList(drawn, blocks.size())) {
            total += heightOf(block);
        }
        float height = total / count;
        while (breaks(height).get(count) < blocks.size()) {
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
        return size
                * (block.lines().size() * LEADING + ITEM_GAP + (block.heading().isEmpty() ? 0 : HEADING_HEIGHT));
    }

    /** The heading of a list with only one section runs across all the columns. */
    private float bannerHeight() {
        return banner.isEmpty() || drawn > 0 ? 0 : HEADING_HEIGHT * size;
    }

    /** Draws as much as fits in the space, and remembers where it stopped. */
    void draw(Pen pen, float left, float top, float height) throws IOException {
        List<Integer> breaks = breaks(Math.min(height, heightNeeded() + 1) - bannerHeight());
        if (bannerHeight() > 0 && breaks.get(count) > 0) {
            drawHeading(pen, banner, left, top);
        }
        for (int column = 0; column < count; column++) {
            float blockTop = top + bannerHeight();
            for (Block block : blocks.subList(breaks.get(column), breaks.get(column + 1))) {
                drawBlock(pen, block, left + column * (width + GUTTER), blockTop);
                blockTop += heightOf(block);
            }
        }
        drawn = breaks.get(count);
    }

    private void drawHeading(Pen pen, String heading, float left, float top) throws IOException {
        pen.text(heading, pdf.bold(), size, left, top + (HEADING_HEIGHT - 2 * ITEM_GAP) * size);
    }

    private void drawBlock(Pen pen, Block block, float left, float top) throws IOException {
        float baseline = top + size;
        if (!block.heading().isEmpty()) {
            drawHeading(pen, block.heading(), left, top);
            baseline += HEADING_HEIGHT * size;
        }
        float markLeft = left + indent - MARK_GAP * size - pdf.bold().width(block.mark(), size);
        pen.text(block.mark(), pdf.bold(), size, markLeft, baseline);
        pen.stamp(pdf.stampOf(new Pdf.Paragraph(block.lines(), size, LEADING * size)), left + indent, baseline);
    }
}
