import { useState } from "preact/hooks";
import { t } from "#text/pupil";
import { api, body, useAction } from "../api";
import { Button, ErrorNotice, Field } from "../ui";
import { handOver } from "./memory";

export async function signIn(code: string): Promise<void> {
  handOver((await body(api.POST("/api/classes/sign-in", { body: { code } }))).token);
}

export function CodeForm({ hint, onCode }: { hint: string; onCode(code: string): Promise<void> }) {
  const [code, setCode] = useState("");
  const sending = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.busy) sending.run(() => onCode(code));
      }}
    >
      <Field label={t.code} hint={hint}>
        <input
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
      </Field>
      <ErrorNotice error={sending.error} />
      <Button type="submit" variant="primary" busy={sending.busy}>
        {t.enter}
      </Button>
    </form>
  );
}
