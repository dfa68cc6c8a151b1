import { t } from "#text/pages/solver";
import { useLoad } from "../../api";
import { ErrorNotice, Loading } from "../../ui";
import { askOpener, type Mode } from "../../wordle";
import { BestPlay, type OnPlay } from "./BestPlay";

/** What stands in place of the results until there are some: a first word, and what to do. */
export function OpenerSuggestion({ length, mode, onPlay }: { length: number; mode: Mode; onPlay: OnPlay }) {
  const opener = useLoad((signal) => askOpener(length, mode, signal), [length, mode.hardMode, mode.familiar]);
  // The last length's word stays in `opener` while the next one loads.
  const best = opener.value?.word.length === length ? opener.value : undefined;
  return (
    <section class="card stack">
      <h2>{t.needOneRow}</h2>
      <ol class="solver-steps">
        {t.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <ErrorNotice error={opener.error} onRetry={opener.reload} />
      {best ? <BestPlay label={t.opener} best={best} onPlay={onPlay} /> : opener.loading && <Loading />}
    </section>
  );
}
