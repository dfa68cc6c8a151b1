import { t } from "#text/pages/hangman";
import { Field } from "../../ui";
import { LIVES_THEMES, type LivesTheme, useLivesTheme } from "./Lives";

export function LivesPicker() {
  const [theme, setTheme] = useLivesTheme();
  return (
    <Field label={t.livesShownAs}>
      <select value={theme} onChange={(event) => setTheme(event.currentTarget.value as LivesTheme)}>
        {LIVES_THEMES.map((each) => (
          <option key={each} value={each}>
            {t.livesThemes[each]}
          </option>
        ))}
      </select>
    </Field>
  );
}
