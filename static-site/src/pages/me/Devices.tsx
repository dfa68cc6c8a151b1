import "../../challenges/challenge.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/me";
import { ApiError, api, body, saveToken, useAction } from "../../api";
import { CopyField } from "../../challenges/CopyField";
import { SaveCode } from "../../challenges/KeepCode";
import {
  CODE_FRAGMENT,
  CODE_KEPT,
  endHandOver,
  firstPlayer,
  forgetPlayer,
  linkWithCode,
} from "../../challenges/memory";
import { QrCode } from "../../challenges/QrCode";
import { remember } from "../../storage";
import { announce, Button, Dialog, ErrorNotice, Field, Notice, toast } from "../../ui";
import { type Profile, rememberProgress } from "./profile";

/** Carries the player between devices. The code is the player's token. */
export function Devices({ token, onChange }: { token: string | undefined; onChange(): void }) {
  const [showing, setShowing] = useState(false);
  const [offered, setOffered] = useState<string>();

  useEffect(() => {
    function takeFromAddress() {
      if (!location.hash.startsWith(CODE_FRAGMENT)) return;
      setOffered(location.hash.slice(CODE_FRAGMENT.length));
      history.replaceState(history.state, "", location.pathname);
    }
    takeFromAddress();
    addEventListener("hashchange", takeFromAddress);
    return () => removeEventListener("hashchange", takeFromAddress);
  }, []);

  function become(code: string, profile: Profile) {
    if (code !== token) forgetPlayer();
    saveToken(code);
    endHandOver();
    remember(CODE_KEPT, true);
    rememberProgress(profile);
    setOffered(undefined);
    toast(t.moved);
    onChange();
  }

  return (
    <section class="card stack">
      <h2>{t.devices}</h2>
      <p>{t.devicesHelp}</p>
      <div class="row">
        {token && <Button onClick={() => setShowing(true)}>{t.showCode}</Button>}
        <Button onClick={() => setOffered("")}>{t.enterCode}</Button>
        {firstPlayer() && <Button onClick={() => setOffered(firstPlayer())}>{t.backToFirst}</Button>}
      </div>
      {showing && token && (
        <Dialog title={t.yourCode} onClose={() => setShowing(false)}>
          <Notice tone="warning">{t.keepSecret}</Notice>
          <CopyField label={t.code} value={token} />
          <QrCode text={linkWithCode(token)} label={t.qr} />
          <SaveCode token={token} onSaved={() => remember(CODE_KEPT, true)} />
        </Dialog>
      )}
      {offered !== undefined && (
        <Dialog title={t.enterCode} onClose={() => setOffered(undefined)}>
          {token && <Notice tone="warning">{t.replaces}</Notice>}
          <CodeForm initial={offered} onCode={become} />
        </Dialog>
      )}
    </section>
  );
}

function CodeForm({ initial, onCode }: { initial: string; onCode(code: string, profile: Profile): void }) {
  const [typed, setTyped] = useState(initial);
  const checking = useAction();

  async function check() {
    const code = typed.replace(/\s/g, "").split(CODE_FRAGMENT).at(-1) ?? "";
    // A header cannot hold just any character, so the server could not be asked.
    if (!/^[\w-]+$/.test(code)) throw new ApiError(401, "invalid_token");
    onCode(code, await body(api.GET("/api/players/me", { headers: { Authorization: `Bearer ${code}` } })));
  }

  const mistyped = checking.error instanceof ApiError && checking.error.status === 401;
  useEffect(() => (mistyped ? announce(t.mistyped) : undefined), [checking.error]);
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        checking.run(check);
      }}
    >
      <Field label={t.code} hint={t.ownCodeOnly} error={mistyped ? t.mistyped : undefined}>
        <input
          required
          class="me-code"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      {!mistyped && <ErrorNotice error={checking.error} />}
      <Button type="submit" variant="primary" busy={checking.busy}>
        {t.useCode}
      </Button>
    </form>
  );
}
