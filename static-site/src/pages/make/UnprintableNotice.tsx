import { t } from "#text/print";
import { api, body, useLoad } from "../../api";
import { Notice } from "../../ui";
import type { Entry } from "./draft";

/** Names what a PDF of these entries could not show. If asking fails, printing reports its own faults. */
export function UnprintableNotice({ entries, title }: { entries: Entry[]; title: string }) {
  const text = [title, ...entries.flatMap(({ term, definition }) => [term, definition])].join(" ");
  const pictures = entries.flatMap(({ picture }) => picture ?? []);
  const { value } = useLoad(async () => {
    const mayLack = /[^ -~]/.test(text) || pictures.length > 0;
    return mayLack ? body(api.POST("/api/puzzles/preview/unprintable", { body: { text, pictures } })) : undefined;
  }, []);
  const unpictured = entries.filter(({ picture }) => picture && value?.pictures.includes(picture));
  return (
    <div class="stack" role="status" hidden={!value?.symbols.length && unpictured.length === 0}>
      {value && value.symbols.length > 0 && <Notice tone="warning">{t.unprintable(value.symbols.join(" "))}</Notice>}
      {unpictured.length > 0 && (
        <Notice tone="warning">{t.picturesGone(unpictured.map(({ term }) => term).join(", "))}</Notice>
      )}
    </div>
  );
}
