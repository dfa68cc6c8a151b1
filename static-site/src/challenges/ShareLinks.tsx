import "./challenge.css";
import { useState } from "preact/hooks";
import { t } from "#text/challenges";
import type { Schemas } from "../api";
import { LANGUAGE_TAGS, LANGUAGES, type Language, language } from "../i18n";
import { Field } from "../ui";
import { CopyField } from "./CopyField";
import { nameOf } from "./games";
import { QrCode } from "./QrCode";

/** The ways into a challenge: its link, a QR code, and a frame for another site's page. */
export function ShareLinks({ challenge }: { challenge: Schemas["Challenge"] }) {
  // Not the puzzle's own language: a class that is learning one may not yet read instructions in it.
  const [pageLanguage, setPageLanguage] = useState(language);
  const url = LANGUAGES[pageLanguage].pathPrefix + challenge.url.slice(LANGUAGES[challenge.language].pathPrefix.length);
  const link = location.origin + url;
  const frame = `<iframe src="${location.origin}/embed${url}" title="${nameOf(challenge.type)}" width="100%" height="760" allow="clipboard-write"></iframe>`;
  return (
    <div class="stack">
      <CopyField label={t.link} value={link} />
      <Field label={t.pageLanguage}>
        <select value={pageLanguage} onChange={(event) => setPageLanguage(event.currentTarget.value as Language)}>
          {LANGUAGE_TAGS.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {LANGUAGES[tag].name}
            </option>
          ))}
        </select>
      </Field>
      <QrCode text={link} label={t.qr} />
      <details class="challenge-embed">
        <summary>{t.embed}</summary>
        <CopyField label={t.snippet} value={frame} />
      </details>
    </div>
  );
}
