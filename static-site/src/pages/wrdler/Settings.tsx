import { useState } from "preact/hooks";
import { t } from "#text/pages/wrdler";
import { Checkbox, Dialog, IconButton, useRemembered } from "../../ui";

const DEFAULTS = { wrongGuesses: true, sounds: false, music: false, shareLinks: false };
const NAMES = ["wrongGuesses", "sounds", "music", "shareLinks"] as const;

export type Settings = typeof DEFAULTS;

export function useSettings() {
  return useRemembered("wrdler.settings", DEFAULTS);
}

export function SettingsButton({ value, onChange }: { value: Settings; onChange(settings: Settings): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="settings" label={t.settings} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t.settings} onClose={() => setOpen(false)}>
          {NAMES.map((name) => (
            <Checkbox
              key={name}
              label={t.setting[name]}
              checked={value[name]}
              onChange={(checked) => onChange({ ...value, [name]: checked })}
            />
          ))}
        </Dialog>
      )}
    </>
  );
}
