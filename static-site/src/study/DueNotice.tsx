import { t } from "#text/due";
import { api, body, savedToken, useLoad } from "../api";
import { href } from "../i18n";
import { Notice } from "../ui";
import { studies } from "./memory";

/** A failure shows nothing: the study page reports its own. */
export function DueNotice() {
  const overview = useLoad(
    async () => (studies() && savedToken() ? body(api.GET("/api/study/overview")) : undefined),
    [],
  );
  const due = overview.value?.due;
  if (!due) return null;
  return (
    <Notice>
      <a href={href("/study")}>{t.due(due)}</a>
    </Notice>
  );
}
