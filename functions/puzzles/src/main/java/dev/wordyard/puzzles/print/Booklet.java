package dev.wordyard.puzzles.print;

import java.util.List;

/** A PDF of loose sheets: every copy's worksheet, and after them every copy's key, each starting on a page of its own. */
public final class Booklet {
    private Booklet() {}

    /** The PDF of one or more copies of a puzzle. */
    public static byte[] print(List<? extends Sheet> copies, PrintOptions options) {
        return Pdf.write(copies.get(0).title(), options, copies, pdf -> {
            boolean several = copies.size() > 1;
            SheetLayout layout = new SheetLayout(pdf, options.paper(), Margins.ofLooseSheets(options), several);
            for (int copy = 0; copy < copies.size(); copy++) {
                layout.add(copies.get(copy), several ? options.numbered(copy) : "", false);
            }
            for (int copy = 0; copy < copies.size() && options.keys(); copy++) {
                String tag = options.text(Label.ANSWER_KEY) + (several ? " · " + options.numbered(copy) : "");
                layout.add(copies.get(copy), tag, true);
            }
        });
    }
}
