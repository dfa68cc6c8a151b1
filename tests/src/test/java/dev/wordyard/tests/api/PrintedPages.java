package dev.wordyard.tests.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Reads a PDF back with PDFBox, which shares no layout code with ours. */
final class PrintedPages {
    private PrintedPages() {}

    static List<String> pagesOf(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFTextStripper reader = new PDFTextStripper();
            reader.setSuppressDuplicateOverlappingText(false);
            reader.setPageEnd("\f");
            return List.of(reader.getText(document).split("\f"));
        }
    }

    /** Each page's glyphs in the order in which they were drawn. */
    static List<List<TextPosition>> glyphsOf(byte[] pdf) throws IOException {
        List<List<TextPosition>> pages = new ArrayList<>();
        try (PDDocument document = Loader.loadPDF(pdf)) {
            new PDFTextStripper() {
                @Override
                protected void startPage(PDPage page) {
                    pages.add(new ArrayList<>());
                }

                @Override
                protected void processTextPosition(TextPosition glyph) {
                    pages.get(pages.size() - 1).add(glyph);
                }
            }.getText(document);
        }
        return pages;
    }

    /** Within a line, that is from left to right. */
    static String asDrawn(List<TextPosition> glyphs) {
        return glyphs.stream().map(TextPosition::getUnicode).collect(Collectors.joining());
    }
}
