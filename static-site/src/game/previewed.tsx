import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/wordGrid";
import { Checkbox } from "../ui";
import type { Source } from "./SourcePicker";

/** The puzzle that a link from /make names. It is offered for as long as the link's game and list are the chosen ones. */
export function usePreviewed(type: string, source: Source) {
  const { query } = useLocation();
  const [wanted, setWanted] = useState(true);
  const offered = /^\d+$/.test(query.seed ?? "") && query.game === type && source.listId === query.list;
  const fields = {
    preview: { seed: Number(query.seed), grid_size: Number(query.size) || undefined },
    allow_diagonal: query.diagonal !== "false",
    fill_gaps: query.gaps === "true",
    allow_reverse: query.reverse !== "false",
  };
  return {
    /** The request fields that take the place of the form's own, while the offer is accepted. */
    fields: offered && wanted && query.list ? fields : undefined,
    control: offered && query.list && (
      <Checkbox label={t.previewed} hint={t.previewedHint} checked={wanted} onChange={setWanted} />
    ),
  };
}
