import type { ComponentType } from "preact";
import { useLoad } from "../api/hooks";
import { ErrorNotice } from "./states";

/** A component whose script is fetched when it is first shown, so that a rare option weighs on no first load. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function OnDemand(props: Props) {
    const { value, error, reload } = useLoad(async () => ({ Loaded: await load() }), []);
    return value ? <value.Loaded {...props} /> : <ErrorNotice error={error} onRetry={reload} />;
  };
}
