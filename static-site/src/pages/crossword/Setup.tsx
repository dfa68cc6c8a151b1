import type { Schemas } from "../../api";
import { SetupForm, WordGridSetup } from "../../game";
import { useKind } from "./useKind";

export type Options = Omit<Schemas["NewCrossword"], "type">;

export function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const { fromList, request, choice, controls } = useKind();
  return (
    <div class="stack">
      {choice}
      {fromList ? (
        <WordGridSetup
          name="crossword"
          studied
          size={12}
          largestSize={25}
          words={10}
          busy={busy}
          onStart={(options) => onStart({ ...request, ...options })}
        >
          {controls}
        </WordGridSetup>
      ) : (
        <SetupForm busy={busy} onStart={() => onStart(request)}>
          {controls}
        </SetupForm>
      )}
    </div>
  );
}
