import { t } from "#text/pages/make";
import { Button, Notice } from "../../ui";
import type { Reading } from "./reading";

/** What the reader skipped or guessed. Many guesses suggest that the input is not a list. */
export function ImportNotes({ reading, onFindTerms }: { reading: Reading; onFindTerms?(): void }) {
  if (reading.remarks.length === 0 && !onFindTerms) return null;
  const list = (
    <ul class="make-remarks">
      {reading.remarks.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
  return (
    <Notice>
      {reading.remarks.length <= 3 ? (
        list
      ) : (
        <details>
          <summary>{t.remarks(reading.remarks.length)}</summary>
          {list}
        </details>
      )}
      {onFindTerms && <Button onClick={onFindTerms}>{t.findTerms}</Button>}
    </Notice>
  );
}
