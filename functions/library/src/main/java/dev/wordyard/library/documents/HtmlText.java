package dev.wordyard.library.documents;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** The passages of a web page or a Markdown file. A table's row is one passage, with tabs between its cells. */
final class HtmlText implements NodeVisitor {
    private static final String NOT_CONTENT =
            "script, style, template, noscript, nav, svg, button, select, annotation, "
                    + "annotation-xml, body > footer, [hidden], [role=navigation], sup:has(> a[href^=#]), .mw-editsection";
    private static final Set<String> BOLD_TAGS = Set.of("b", "strong", "dfn", "dt", "mark");
    private static final Set<String> ITALIC_TAGS = Set.of("i", "em");
    private static final Pattern BOLD_STYLE = Pattern.compile("font-weight: ?(bold|[6-9]00)");
    private static final Pattern PLAIN_STYLE = Pattern.compile("font-weight: ?(normal|400)");
    private static final Pattern ITALIC_STYLE = Pattern.compile("font-style: ?italic");
    private static final Pattern FRONT_MATTER = Pattern.compile("(?s)\\A---\\n\\w+:.{0,2000}?\\n---\\n");
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

    private record Style(boolean bold, boolean italic, boolean inCell, boolean preformatted) {}

    private final List<Passage> passages = new ArrayList<>();
    private final Deque<Style> styles = new ArrayDeque<>(List.of(new Style(false, false, false, false)));
    private Passage current = new Passage();

    private HtmlText() {}

    static List<Passage> ofHtml(String html) {
        Document page = Jsoup.parse(html);
        page.select(NOT_CONTENT).remove();
        Element main = page.selectFirst("main");
        HtmlText reader = new HtmlText();
        (main != null && main.hasText() ? main : page.body()).traverse(reader);
        reader.endPassage();
        return reader.passages;
    }

    /** Line ends are kept, because notes often have one entry to a line with no blank line between. */
    static List<Passage> ofMarkdown(String markdown) {
        Parser parser = Parser.builder().extensions(EXTENSIONS).build();
        HtmlRenderer renderer =
                HtmlRenderer.builder().extensions(EXTENSIONS).softbreak("<br>").build();
        return ofHtml(
                renderer.render(parser.parse(FRONT_MATTER.matcher(markdown).replaceFirst(""))));
    }

    @Override
    public void head(Node node, int depth) {
        Style style = styles.element();
        if (node instanceof TextNode text) {
            current.append(style.preformatted() ? text.getWholeText() : text.text(), style.bold(), style.italic());
        } else if (node instanceof Element element) {
            open(element, style);
            styles.push(within(element, style));
        }
    }

    private void open(Element element, Style outer) {
        if (isCell(element)) {
            current.append(element.elementSiblingIndex() > 0 ? "\t" : "");
        } else if (element.nameIs("dd") && follows(element, "dt")) {
            current.append("\t");
        } else if (element.nameIs("br")) {
            current.append(outer.inCell() ? " " : "\n");
        } else if (element.isBlock()) {
            breakUnlessInCell(outer);
        }
    }

    @Override
    public void tail(Node node, int depth) {
        if (node instanceof Element element) {
            styles.pop();
            if (element.normalName().matches("h[1-6]") && !styles.element().inCell()) {
                current.markAsHeading();
            }
            if (element.nameIs("tr")
                    && element.childrenSize() > 1
                    && element.children().stream().allMatch(cell -> cell.nameIs("th"))) {
                current.markAsColumnNames();
            }
            if (element.isBlock() && !isCell(element) && !element.nameIs("dt")) {
                breakUnlessInCell(styles.element());
            }
        }
    }

    private static Style within(Element element, Style outer) {
        String css = element.attr("style");
        boolean bold = outer.bold()
                || BOLD_TAGS.contains(element.normalName())
                || BOLD_STYLE.matcher(css).find();
        return new Style(
                bold && !PLAIN_STYLE.matcher(css).find(),
                outer.italic()
                        || ITALIC_TAGS.contains(element.normalName())
                        || ITALIC_STYLE.matcher(css).find(),
                outer.inCell() || element.nameIs("dd") || element.nameIs("dt") || (isCell(element) && isData(element)),
                outer.preformatted() || element.nameIs("pre"));
    }

    /** Old pages are laid out in tables, whose cells hold whole articles. */
    private static boolean isData(Element cell) {
        return cell.childrenSize() <= 8
                && cell.children().stream()
                        .noneMatch(child ->
                                child.nameIs("table") || child.normalName().matches("h[1-6]"));
    }

    private static boolean isCell(Element element) {
        return element.nameIs("td") || element.nameIs("th");
    }

    private static boolean follows(Element element, String tag) {
        Element previous = element.previousElementSibling();
        return previous != null && previous.nameIs(tag);
    }

    private void breakUnlessInCell(Style style) {
        if (style.inCell()) {
            current.append(" ");
        } else {
            endPassage();
        }
    }

    private void endPassage() {
        if (!current.plain().isEmpty()) {
            passages.add(current);
        }
        current = new Passage();
    }
}
