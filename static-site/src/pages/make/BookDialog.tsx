import "./book.css";
import { useRef, useState } from "preact/hooks";
import { t } from "#text/book";
import { t as print } from "#text/print";
import { api, body, type Schemas, useLoad, useSubmit } from "../../api";
import { capitalized, formatNumber, language } from "../../i18n";
import { Button, Checkbox, Choice, Dialog, ErrorNotice, Field, Loaded, toast, useRemembered } from "../../ui";
import { download } from "../../ui/download";
import { type BookPlan, bookOf, type Source } from "./book";
import { Count, PrintChoices, USUAL_LOOK, USUAL_PAPER } from "./PrintChoices";

const MAX_PUZZLES = 100;

export function BookDialog({ lists, onClose }: { lists: Schemas["ListSummary"][]; onClose(): void }) {
  const categories = useLoad(() => body(api.GET("/api/categories", { params: { query: { language } } })), []);
  const [plan, setPlan] = useState<BookPlan>({ sources: [], kind: "word-search", count: 20, wordsEach: 15 });
  const [title, setTitle] = useState("");
  const [paper, setPaper] = useRemembered<Schemas["Paper"]>("make.bookPaper", USUAL_PAPER);
  const [look, setLook] = useState(USUAL_LOOK);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const change = (part: Partial<BookPlan>) => setPlan({ ...plan, ...part });

  const printing = useSubmit(async () => {
    const { file, layouts } = await bookOf(plan, { ...look, title: title.trim(), paper });
    download(file, `${title.trim() || t.untitled}.pdf`);
    onClose();
    toast(layouts < plan.count ? `${print.downloaded} ${t.alike(layouts)}` : print.downloaded);
  });

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    if (plan.sources.length > 0) printing.run();
    else form.current?.querySelector<HTMLElement>(".make-sources input")?.focus();
  }

  /** There are never fewer puzzles than sources, so that none is left unused. */
  function tick(source: Source, ticked: boolean) {
    const sources = ticked ? [...plan.sources, source] : plan.sources.filter((each) => each !== source);
    change({ sources, count: Math.max(plan.count, sources.length) });
  }

  const boxes = (sources: { id: Source; name: string }[]) => (
    <div class="make-sources">
      {sources.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={typeof id === "number" ? capitalized(name) : name}
          checked={plan.sources.includes(id)}
          disabled={plan.sources.length === MAX_PUZZLES && !plan.sources.includes(id)}
          onChange={(ticked) => tick(id, ticked)}
        />
      ))}
    </div>
  );

  return (
    <Dialog title={print.book} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={submit}>
        <p class="muted">{t.lead}</p>
        {tried && plan.sources.length === 0 && (
          <p role="alert" class="field-error">
            {t.chooseSource}
          </p>
        )}
        <fieldset class="field">
          <legend>{t.lists}</legend>
          {lists.length > 0 ? boxes(lists) : <small class="muted">{t.noLists}</small>}
        </fieldset>
        <fieldset class="field">
          <legend>{t.categories}</legend>
          <Loaded load={categories}>{boxes}</Loaded>
        </fieldset>
        <Field label={print.title}>
          <input
            dir="auto"
            value={title}
            maxLength={100}
            placeholder={t.untitled}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </Field>
        <Choice
          label={t.kind}
          value={plan.kind}
          options={[
            { value: "word-search", label: t.wordSearches },
            { value: "crossword", label: t.crosswords },
            { value: "both", label: t.both },
          ]}
          onChange={(kind) => change({ kind })}
        />
        <Count
          label={t.count}
          from={Math.max(1, plan.sources.length)}
          to={MAX_PUZZLES}
          value={plan.count}
          onChange={(count) => change({ count })}
        />
        <Count
          label={t.wordsEach}
          from={4}
          to={50}
          value={plan.wordsEach}
          onChange={(wordsEach) => change({ wordsEach })}
        />
        <Choice
          label={print.paper}
          value={paper}
          options={[
            { value: "a4", label: "A4" },
            { value: "letter", label: t.inches(`${formatNumber(8.5)} × 11`) },
            { value: "6x9", label: t.inches("6 × 9") },
          ]}
          onChange={setPaper}
        />
        <PrintChoices look={look} hasClues={plan.kind !== "word-search"} onChange={setLook} />
        <ErrorNotice error={printing.error} onRetry={printing.retry} />
        <Button type="submit" variant="primary" icon="download" busy={printing.busy}>
          {print.downloadPdf}
        </Button>
      </form>
    </Dialog>
  );
}
