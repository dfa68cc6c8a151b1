import { useState } from "preact/hooks";
import { recall, remember } from "../storage";

/** State that this browser keeps between visits, such as a setting. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(name) ?? initial);
  function change(next: Value) {
    remember(name, next);
    setValue(next);
  }
  return [value, change];
}
