import "./challenge.css";
import { t } from "#text/challenges";
import type { Schemas } from "../api";
import { CopyField } from "./CopyField";
import { nameOf } from "./games";
import { QrCode } from "./QrCode";

/** The ways into a challenge: its link, a QR code, and a frame for another site's page. */
export function ShareLinks({ challenge: { url, type } }: { challenge: Schemas["Challenge"] }) {
  const link = location.origin + url;
  const frame = `<iframe src="${location.origin}/embed${url}" title="${nameOf(type)}" width="100%" height="760" allow="clipboard-write"></iframe>`;
  return (
    <div class="stack">
      <CopyField label={t.link} value={link} />
      <QrCode text={link} label={t.qr} />
      <details class="challenge-embed">
        <summary>{t.embed}</summary>
        <CopyField label={t.snippet} value={frame} />
      </details>
    </div>
  );
}
