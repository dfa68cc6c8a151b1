import { useState } from "preact/hooks";
import { t } from "#text/print";
import { type Schemas, useAction } from "../../api";
import { Button, ErrorNotice } from "../../ui";

/** Opens the book's dialog, whose code is fetched only then. */
export function BookButton({ lists }: { lists: Schemas["ListSummary"][] }) {
  const [loaded, setLoaded] = useState<typeof import("./BookDialog")>();
  const opening = useAction();
  return (
    <>
      <div class="row">
        <Button icon="print" onClick={() => opening.run(async () => setLoaded(await import("./BookDialog")))}>
          {t.book}
        </Button>
      </div>
      <ErrorNotice error={opening.error} onRetry={opening.retry} />
      {loaded && <loaded.BookDialog lists={lists} onClose={() => setLoaded(undefined)} />}
    </>
  );
}
