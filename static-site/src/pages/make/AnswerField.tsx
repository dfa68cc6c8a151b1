import { useState } from "preact/hooks";
import { t } from "#text/listLanguage";
import { type Row, tidy } from "./draft";

interface Props {
  row: Row;
  number: number;
  usual: string;
  /** Whether to show it even when the whole term is played. */
  always: boolean;
  onChange(answer: string): void;
  onTyping(typing: boolean): void;
}

/** What is played of a row's term. Left empty, it is the usual answer. */
export function AnswerField({ row, number, usual, always, onChange, onTyping }: Props) {
  const [focused, setFocused] = useState(false);
  const whole = [usual, row.answer || usual].every((answer) => answer === tidy(row.term));
  if (whole && !always && !focused) return null;
  return (
    <label class="make-answer">
      {t.played}
      <input
        type="text"
        dir="auto"
        value={row.answer ?? usual}
        placeholder={usual}
        maxLength={200}
        aria-label={t.playedIn(number)}
        autocapitalize="none"
        onFocus={() => setFocused(true)}
        onInput={({ currentTarget }) => {
          onTyping(true);
          onChange(currentTarget.value);
        }}
        onBlur={() => {
          setFocused(false);
          onTyping(false);
        }}
      />
    </label>
  );
}
