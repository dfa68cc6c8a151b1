import { useMemo } from "preact/hooks";
import { t } from "#text/pages/solver";
import { language } from "../../i18n";
import { Field, useRemembered } from "../../ui";
import { MAX_RULED_OUT, ruledOutName, wordsIn } from "../../wordle/ruledOut";

/** The pasted text, which the browser keeps, and those of its words that fit the board's length. */
export function useRuledOut(length: number) {
  const [text, setText] = useRemembered(ruledOutName(language), "");
  const all = useMemo(() => wordsIn(text, length, language), [text, length]);
  return { text, setText, words: all.slice(0, MAX_RULED_OUT), tooMany: all.length > MAX_RULED_OUT };
}

export function RuledOut({ text, setText, words, tooMany }: ReturnType<typeof useRuledOut>) {
  return (
    <details class="card solver-ruled-out">
      <summary>{words.length > 0 ? t.ruledOutCount(words.length) : t.ruleOut}</summary>
      <Field label={t.ruledOut} hint={t.ruledOutHint} error={tooMany ? t.tooManyRuledOut(MAX_RULED_OUT) : undefined}>
        <textarea
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
    </details>
  );
}
