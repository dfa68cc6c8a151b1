/** Text with the only Markdown that the API's descriptions use: paragraphs and `code`. */
export function Markdown({ text = "", lang = "en" }: { text?: string; lang?: string }) {
  const paragraphs = text.split(/\n{2,}/).filter((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) => (
    <p key={paragraph} lang={lang}>
      {paragraph.split("`").map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}
    </p>
  ));
}
