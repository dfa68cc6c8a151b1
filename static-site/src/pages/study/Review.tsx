import { useState } from "preact/hooks";
import { t } from "#text/pages/study";
import { api, at, body, type Schemas, useAction, useLoad } from "../../api";
import { href } from "../../i18n";
import { announce, Button, Empty, ErrorNotice, IconButton, Loaded, Loading } from "../../ui";
import { DocumentText } from "./DocumentText";
import { type TermDraft, TermForm } from "./TermForm";

/** A document's terms, to drop, mend and add to. */
export function Review({ id }: { id: string }) {
  const stored = useLoad(() => body(api.GET("/api/documents/{id}", at(id))), [id]);
  const found = useLoad(() => body(api.GET("/api/documents/{id}/study-terms", at(id))), [id]);
  const [changed, setChanged] = useState<Schemas["StudyTermSet"]>();
  const [draft, setDraft] = useState<TermDraft>();
  const dropping = useAction();
  const terms = (changed ?? found.value)?.terms;

  async function change(request: Schemas["StudyTermChange"]) {
    setChanged(await body(api.POST("/api/documents/{id}/study-terms", { ...at(id), body: request })));
  }

  return (
    <>
      <a href={href("/study")}>{t.back}</a>
      <Loaded load={stored}>
        {({ name, text = "" }) => (
          <>
            <header>
              <h1 dir="auto">{name}</h1>
              <p class="muted">{t.reviewLead}</p>
            </header>
            <DocumentText text={text} onAdd={setDraft} />
            <ErrorNotice error={dropping.error} onRetry={dropping.retry} />
            {!terms && (found.error ? <ErrorNotice error={found.error} onRetry={found.reload} /> : <Loading />)}
            {terms?.length === 0 && <Empty title={t.noTerms} />}
            <ul class="study-terms">
              {terms?.map(({ term, definition, dropped }) => (
                <li key={term} class={dropped ? "dropped" : undefined}>
                  <p dir="auto">
                    <strong>{term}</strong> <span class="muted">{definition}</span>
                  </p>
                  <div class="row">
                    <IconButton
                      icon="settings"
                      label={t.mendNamed(term)}
                      onClick={() => setDraft({ old: term, term, definition })}
                    />
                    <Button
                      variant="quiet"
                      aria-label={`${dropped ? t.bringBack : t.drop}: ${term}`}
                      onClick={() => dropping.run(() => change({ term, dropped: !dropped }))}
                    >
                      {dropped ? t.bringBack : t.drop}
                    </Button>
                  </div>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {draft && (
        <TermForm
          initial={draft}
          onSave={async ({ old, term, definition }) => {
            await change({ term: old ?? term, newTerm: term, definition });
            setDraft(undefined);
            announce(t.saved(term));
          }}
          onClose={() => setDraft(undefined)}
        />
      )}
    </>
  );
}
