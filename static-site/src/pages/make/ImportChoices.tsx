import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/makeImport";
import type { Schemas } from "../../api";
import { Button, Checkbox, Field } from "../../ui";
import type { Choices, ListSource } from "./reading";

const NO_COLUMN = -1;
const TYPED = "typed";

interface Props {
  list: ListSource;
  /** These may be ahead of the list, while it is read again. */
  choices: Choices;
  onChange(choices: Choices): void;
}

/** The table that the reader found, and each choice that it made. */
export function ImportChoices({ list, choices, onChange }: Props) {
  const [open, setOpen] = useState(list.guessed || Boolean(choices.separator ?? choices.separatorText));
  const { layout } = list;
  const { encoding, sheet } = choices;
  const term = choices.termColumn ?? layout.termColumn;
  const definition = choices.definitionColumn ?? layout.definitionColumn;
  const { separator = "", separatorText = "" } = choices.separator || choices.separatorText ? choices : layout;
  const pick = (termColumn: number, definitionColumn: number) => onChange({ ...choices, termColumn, definitionColumn });
  const columns = layout.columns.map((name, index) => (
    <option key={index} value={index}>
      {name || t.column(index + 1)}
      {layout.rows[0]?.[index] && ` (${layout.rows[0][index]})`}
    </option>
  ));

  return (
    <details class="make-reading" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{layout.definitionColumn === NO_COLUMN ? t.noCluesFound : t.howRead}</summary>
      <div class="stack">
        {layout.encodings && layout.encodings.length > 1 && (
          <Encodings
            samples={layout.encodings}
            value={encoding ?? layout.encoding}
            onChange={(picked) => onChange({ ...choices, encoding: picked })}
          />
        )}
        <FirstRows layout={layout} />
        <div class="make-reading-fields">
          <Field label={t.wordColumn}>
            <select
              value={term}
              onChange={(event) => {
                const column = Number(event.currentTarget.value);
                pick(column, column === definition ? term : definition);
              }}
            >
              {columns}
            </select>
          </Field>
          <Field label={t.clueColumn}>
            <select value={definition} onChange={(event) => pick(term, Number(event.currentTarget.value))}>
              {columns.filter((_, index) => index !== term)}
              <option value={NO_COLUMN}>{t.noColumn}</option>
            </select>
          </Field>
          {layout.sheets && layout.sheets.length > 1 && (
            <Field label={t.sheet}>
              <select
                value={sheet ?? layout.sheet}
                onChange={(event) => onChange({ sheet: event.currentTarget.value })}
              >
                {layout.sheets.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </select>
            </Field>
          )}
          <Field label={t.separator}>
            <select
              value={separatorText ? TYPED : separator}
              onChange={({ currentTarget: { value } }) =>
                onChange({ encoding, sheet, separator: (value || undefined) as Choices["separator"] })
              }
            >
              <option value="">{t.automatic}</option>
              {Object.entries(t.separators).map(([name, label]) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
              {separatorText && (
                <option value={TYPED} disabled>
                  {separatorText}
                </option>
              )}
            </select>
          </Field>
        </div>
        <TypedSeparator
          value={separatorText}
          onSubmit={(typed) => onChange({ encoding, sheet, separatorText: typed || undefined })}
        />
        <div class="row">
          <Checkbox
            label={t.header}
            checked={choices.header ?? layout.header}
            onChange={(header) => onChange({ ...choices, header })}
          />
          {definition !== NO_COLUMN && (
            <Button icon="refresh" onClick={() => pick(definition, term)}>
              {t.swap}
            </Button>
          )}
        </div>
      </div>
    </details>
  );
}

function TypedSeparator({ value, onSubmit }: { value: string; onSubmit(typed: string): void }) {
  const [typed, setTyped] = useState(value);
  useEffect(() => setTyped(value), [value]);
  return (
    <form
      class="make-reading-fields"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(typed);
      }}
    >
      <Field label={t.typedSeparator}>
        <input
          type="text"
          dir="auto"
          maxLength={20}
          autocapitalize="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit">{t.splitThere}</Button>
    </form>
  );
}

function FirstRows({ layout }: Pick<ListSource, "layout">) {
  const roles = { [layout.termColumn]: t.role.term, [layout.definitionColumn]: t.role.definition };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and must do so by keyboard
    <section class="make-reading-rows" aria-label={t.firstRows} tabIndex={0}>
      <table class="table">
        <thead>
          <tr>
            {layout.columns.map((name, index) => (
              <th key={index} scope="col">
                {roles[index] && <strong>{roles[index]}</strong>}
                <bdi>{name || t.column(index + 1)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {layout.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, index) => (
                <td key={index} class={roles[index] ? undefined : "muted"}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface EncodingsProps {
  samples: NonNullable<Schemas["ListReading"]["encodings"]>;
  value: string | undefined;
  onChange(encoding: string): void;
}

function Encodings({ samples, value, onChange }: EncodingsProps) {
  // A reply puts its own encoding first. The lines must stay in their places while one is picked.
  const [shown] = useState(samples);
  return (
    <fieldset class="field">
      <legend>{t.encoding}</legend>
      <div class="make-encodings">
        {shown.map(({ encoding, sample }) => (
          <label key={encoding}>
            <input type="radio" name="encoding" checked={encoding === value} onChange={() => onChange(encoding)} />
            <bdi>{sample}</bdi> <small class="muted">{encoding}</small>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
