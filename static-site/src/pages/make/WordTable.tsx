import "./table.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t as languageText } from "#text/listLanguage";
import { t } from "#text/pages/make";
import { Picture } from "../../pictures/Picture";
import { announce, Button, Checkbox, IconButton } from "../../ui";
import { AnswerField } from "./AnswerField";
import { type Answers, usualAnswer } from "./answers";
import { inserted, isBlank, type Row } from "./draft";
import type { Problem } from "./problems";

interface Props {
  rows: Row[];
  answers: Answers;
  problems: Map<number, Problem>;
  onChange(rows: Row[]): void;
  /** Several lines were pasted into one cell. */
  onList(text: string): void;
  /** True from the first letter typed into a word until its cell is left. */
  onTyping(typing: boolean): void;
}

/** The list as a table to edit. Enter moves on to the next cell, and past the last one adds a row. */
export function WordTable({ rows, answers, problems, onChange, onList, onTyping }: Props) {
  const [allAnswers, setAllAnswers] = useState(false);
  const table = useRef<HTMLTableElement>(null);
  const cellToFocus = useRef<number>(undefined);
  const cells = () => [...(table.current?.querySelectorAll("textarea") ?? [])];

  useLayoutEffect(() => {
    if (cellToFocus.current !== undefined) cells()[cellToFocus.current]?.focus();
    cellToFocus.current = undefined;
  }, [rows]);

  function addRow() {
    cellToFocus.current = 2 * rows.length;
    onChange(inserted(rows, [{ term: "", definition: "" }]));
  }

  function removeRow(row: Row, index: number) {
    const rest = rows.filter((other) => other !== row);
    cellToFocus.current = matchMedia("(pointer: coarse)").matches
      ? undefined
      : 2 * Math.max(0, Math.min(index, rest.length - 1));
    onChange(rest.length > 0 ? rest : inserted(rows, [{ term: "", definition: "" }]).slice(1));
    announce(t.removed(row.term));
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const next = cells()[cells().indexOf(event.currentTarget) + 1];
    if (next) next.focus();
    else addRow();
  }

  function onPaste(event: ClipboardEvent, row: Row, field: Problem["field"]) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (field !== "term" || !isBlank(row) || !/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    onList(text);
  }

  function changeRow(row: Row, change: Partial<Row>) {
    onChange(rows.map((each) => (each === row ? { ...row, ...change } : each)));
  }

  function cell(row: Row, index: number, field: Problem["field"]) {
    const problem = problems.get(row.key)?.field === field ? problems.get(row.key) : undefined;
    const noteId = `make-problem-${row.key}`;
    return (
      <td class={`make-${field}`} data-problem={problem && (problem.blocking ? "blocking" : "minor")}>
        {field === "definition" && <Picture id={row.picture} />}
        <textarea
          rows={1}
          dir="auto"
          value={row[field]}
          placeholder={t.column[field]}
          aria-label={t.cell(t.column[field], index + 1)}
          aria-invalid={problem?.blocking}
          aria-describedby={problem && noteId}
          autocapitalize={field === "term" ? "none" : "sentences"}
          enterkeyhint="next"
          onKeyDown={onKeyDown}
          onPaste={(event) => onPaste(event, row, field)}
          onInput={({ currentTarget: { value } }) => {
            onTyping(field === "term");
            changeRow(row, field === "term" ? { term: value, answer: undefined } : { definition: value });
          }}
          onBlur={() => onTyping(false)}
        />
        {field === "term" && (
          <AnswerField
            row={row}
            number={index + 1}
            usual={usualAnswer(row, answers)}
            always={allAnswers}
            onChange={(answer) => changeRow(row, { answer })}
            onTyping={onTyping}
          />
        )}
        {problem && <small id={noteId}>{problem.text}</small>}
      </td>
    );
  }

  return (
    <>
      <table ref={table} class="make-table">
        <thead>
          <tr>
            <th scope="col">{t.numberSign}</th>
            <th scope="col">{t.column.term}</th>
            <th scope="col">{t.column.definition}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={row.key}>
              <th scope="row">{index + 1}</th>
              {cell(row, index, "term")}
              {cell(row, index, "definition")}
              <td class="make-remove">
                <IconButton icon="close" label={t.removeRow(index + 1)} onClick={() => removeRow(row, index)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button icon="plus" onClick={addRow}>
          {t.addRow}
        </Button>
        <Checkbox label={languageText.editAnswers} checked={allAnswers} onChange={setAllAnswers} />
      </div>
    </>
  );
}
