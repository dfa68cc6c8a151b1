import { t } from "#text/pages/make";
import { Button, Notice } from "../../ui";
import type { Reading } from "./reading";

interface Props {
  reading: Reading;
  onFindTerms?(): void;
}

/** How the last import went. */
export function ImportNotes(props: Props) {
  return (
    <>
      {props.reading.failures?.map((failure) => (
        <Notice key={failure} tone="warning">
          <span class="notice-subject" role="alert">
            {failure}
          </span>
        </Notice>
      ))}
      <Remarks {...props} />
    </>
  );
}

/** What the reader skipped or guessed. Many guesses suggest that the input is not a list. */
function Remarks({ reading, onFindTerms }: Props) {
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
