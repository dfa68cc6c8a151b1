import { t } from "#text/wordle";
import { Checkbox, Choice } from "../ui";

interface Controlled<Value> {
  value: Value;
  onChange(value: Value): void;
}

const LENGTHS = [4, 5, 6, 7].map((length) => ({ value: length, label: length }));

export function LengthOption(props: Controlled<number>) {
  return <Choice label={t.length} options={LENGTHS} {...props} />;
}

export function HardModeOption({ value, onChange }: Controlled<boolean>) {
  return <Checkbox label={t.hardMode} hint={t.hardModeHint} checked={value} onChange={onChange} />;
}
