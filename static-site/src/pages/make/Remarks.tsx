import { Button, Notice } from "../../ui";
import { t } from "./messages";
import type { Reading } from "./reading";

/** What the reader skipped or guessed. Where it had much to guess, the material may not be a list at all. */
export function Remarks({ reading, onFindTerms }: { reading: Reading; onFindTerms?(): void }) {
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
