import { type ComponentChildren, cloneElement, type VNode } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: string;
}

interface Controlled<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** Labels the one `input`, `select` or `textarea` inside it. */
export function Field({ label, hint, error, children }: Labelled & { error?: string; children: VNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": note && `${id}-note`, "aria-invalid": error && "true" })}
      {note && (
        <small id={`${id}-note`} class={error ? "field-error" : "muted"}>
          {note}
        </small>
      )}
    </div>
  );
}

interface CheckboxProps extends Labelled {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, hint, onChange, ...input }: CheckboxProps) {
  const id = useId();
  return (
    <div class="checkbox">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint && `${id}-note`}
        onChange={(event) => onChange(event.currentTarget.checked)}
        {...input}
      />
      <label for={id}>{label}</label>
      {hint && (
        <small id={`${id}-note`} class="muted">
          {hint}
        </small>
      )}
    </div>
  );
}

interface ChoiceProps<Value> extends Labelled, Controlled<Value> {
  options: readonly { value: Value; label: ComponentChildren }[];
}

/** A few options side by side, of which one is chosen. */
export function Choice<Value extends string | number>({ label, hint, options, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={option.value}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <small class="muted">{hint}</small>}
    </fieldset>
  );
}

interface SliderProps extends Controlled<number> {
  label: string;
  min: number;
  max: number;
  format?(value: number): string;
}

export function Slider({ label, value, onChange, format = String, ...range }: SliderProps) {
  const id = useId();
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{format(value)}</span>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={format(value)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
