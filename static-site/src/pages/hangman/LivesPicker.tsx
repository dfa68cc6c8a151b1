import { useState } from "preact/hooks";
import { t } from "#text/pages/hangman";
import { Choice, Dialog, IconButton } from "../../ui";
import { LIVES_THEMES, Lives, type LivesTheme } from "./Lives";

export function LivesPicker({ value, onChange }: { value: LivesTheme; onChange(theme: LivesTheme): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t.livesTheme} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.livesTheme} onClose={() => setOpen(false)}>
          <Lives theme={value} all={6} left={4} />
          <Choice
            label={t.livesShownAs}
            options={LIVES_THEMES.map((theme) => ({ value: theme, label: t.livesThemes[theme] }))}
            value={value}
            onChange={onChange}
          />
        </Dialog>
      )}
    </>
  );
}
