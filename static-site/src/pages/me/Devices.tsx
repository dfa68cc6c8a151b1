import "../../challenges/challenge.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/me";
import { ApiError, api, body, saveToken, useAction } from "../../api";
import { CopyField } from "../../challenges/CopyField";
import { forgetPlayer } from "../../challenges/memory";
import { QrCode } from "../../challenges/QrCode";
import { href } from "../../i18n";
import { announce, Button, Dialog, ErrorNotice, Field, Notice, toast } from "../../ui";

/** A browser never sends an address's fragment, so the code reaches no log. */
const FRAGMENT = "#code=";

/** Carries the player between devices. The code is the player's token. */
export function Devices({ token, onChange }: { token: string | undefined; onChange(): void }) {
  const [showing, setShowing] = useState(false);
  const [offered, setOffered] = useState<string>();

  useEffect(() => {
    function takeFromAddress() {
      if (!location.hash.startsWith(FRAGMENT)) return;
      setOffered(location.hash.slice(FRAGMENT.length));
      history.replaceState(history.state, "", location.pathname);
    }
    takeFromAddress();
    addEventListener("hashchange", takeFromAddress);
    return () => removeEventListener("hashchange", takeFromAddress);
  }, []);

  function become(code: string) {
    if (code !== token) forgetPlayer();
    saveToken(code);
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
      </div>
      {showing && token && (
        <Dialog title={t.yourCode} onClose={() => setShowing(false)}>
          <Notice tone="warning">{t.keepSecret}</Notice>
          <CopyField label={t.code} value={token} />
          <QrCode text={location.origin + href("/me") + FRAGMENT + token} label={t.qr} />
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

function CodeForm({ initial, onCode }: { initial: string; onCode(code: string): void }) {
  const [typed, setTyped] = useState(initial);
  const checking = useAction();

  async function check() {
    const code = typed.replace(/\s/g, "").split(FRAGMENT).at(-1) ?? "";
    // A header cannot hold just any character, so the server could not be asked.
    if (!/^[\w-]+$/.test(code)) throw new ApiError(401, "invalid_token");
    await body(api.GET("/api/players/me", { headers: { Authorization: `Bearer ${code}` } }));
    onCode(code);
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
