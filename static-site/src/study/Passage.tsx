import { useState } from "preact/hooks";
import { t } from "#text/practice";
import { api, at, body, useAction, useLoad } from "../api";
import { href } from "../i18n";
import { Button, ErrorNotice, Loaded } from "../ui";

export function Passage({ gameId, term, documentIds }: { gameId: string; term: string; documentIds: string[] }) {
  const found = useLoad(() => body(api.GET("/api/study/passage", { params: { query: { gameId, term } } })), [term]);
  const [dropped, setDropped] = useState(false);
  const changing = useAction();

  function toggle(documentId: string) {
    changing.run(async () => {
      await body(api.POST("/api/documents/{id}/study-terms", { ...at(documentId), body: { term, dropped: !dropped } }));
      setDropped(!dropped);
    });
  }

  return (
    <Loaded load={found}>
      {({ passage, name, documentId = documentIds[0] ?? "" }) => (
        <>
          <blockquote dir="auto">{passage ?? t.noPassage}</blockquote>
          <small class="muted">{name}</small>
          <div class="row">
            <Button icon="flag" busy={changing.busy} onClick={() => toggle(documentId)}>
              {dropped ? t.bringBack : t.drop}
            </Button>
            <a href={href(`/study/${documentId}`)}>{t.review}</a>
          </div>
          <p role="status">{dropped && t.dropped}</p>
          <ErrorNotice error={changing.error} onRetry={changing.retry} />
        </>
      )}
    </Loaded>
  );
}
