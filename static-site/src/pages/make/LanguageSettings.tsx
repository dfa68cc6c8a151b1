import { useMemo, useRef } from "preact/hooks";
import { t } from "#text/listLanguage";
import { api, body, useLoad } from "../../api";
import { capitalized, languageName, language as pageLanguage } from "../../i18n";
import { Button, Checkbox, Field, Notice } from "../../ui";
import { type Answers, respelled } from "./answers";
import type { ChangeDraft, Draft, Spelling } from "./draft";

interface Props {
  draft: Draft;
  changeDraft: ChangeDraft;
  answers: Answers;
}

/** The list's language, which is proposed and never assumed, and the rules that come with it. */
export function LanguageSettings({ draft, changeDraft, answers }: Props) {
  const { language, strictAccents = false, keepArticles = false } = draft.spelling ?? {};
  const proposed = language || draft.languageSettled ? undefined : (draft.proposedLanguage ?? answers.proposedLanguage);
  const known = useLoad(() => body(api.GET("/api/lists/languages")), []).value?.languages;
  const options = useMemo(() => optionsOf(known, language), [known, language]);
  const section = useRef<HTMLDivElement>(null);
  const change = (spelling: Spelling) => changeDraft((now) => respelled(now, spelling, answers));

  /** The pressed button goes, so the focus moves to the menu. */
  function answer(agreed: boolean) {
    if (agreed) change({ language: proposed });
    else changeDraft((now) => ({ ...now, languageSettled: true }));
    section.current?.querySelector("select")?.focus();
  }

  return (
    <div ref={section} class="stack make-language">
      {proposed && (
        <Notice>
          <p>{t.proposal(languageName(proposed))}</p>
          <div class="row">
            <Button variant="primary" onClick={() => answer(true)}>
              {t.agree(languageName(proposed))}
            </Button>
            <Button onClick={() => answer(false)}>{t.disagree}</Button>
          </div>
        </Notice>
      )}
      <Field label={t.language}>
        <select
          value={language ?? ""}
          onChange={({ currentTarget: { value } }) =>
            change(value ? { language: value } : { language: undefined, strictAccents: false, keepArticles: false })
          }
        >
          <option value="">{t.none}</option>
          {options.map(({ tag, name }) => (
            <option key={tag} value={tag}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      {draft.spelling && (
        <div class="row">
          <Checkbox label={t.strict} checked={strictAccents} onChange={(on) => change({ strictAccents: on })} />
          <Checkbox label={t.keepArticles} checked={keepArticles} onChange={(on) => change({ keepArticles: on })} />
        </div>
      )}
    </div>
  );
}

/** By name, without those that this browser has no name for. */
function optionsOf(known: string[] = [], chosen?: string) {
  return [...new Set(chosen ? [chosen, ...known] : known)]
    .map((tag) => ({ tag, name: languageName(tag) }))
    .filter(({ tag, name }) => name !== tag || tag === chosen)
    .map(({ tag, name }) => ({ tag, name: capitalized(name) }))
    .sort((first, second) => first.name.localeCompare(second.name, pageLanguage));
}
