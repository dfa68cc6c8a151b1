import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/crosswordKinds";
import { type Schemas, useAction } from "../../api";
import { LANGUAGES, language } from "../../i18n";
import { Checkbox, Choice, ErrorNotice, Field, useRemembered } from "../../ui";

type Kind = keyof typeof t.kinds;

const { hasClueBank } = LANGUAGES[language];
const KINDS: Kind[] = hasClueBank ? ["list", "mini", "midi", "file"] : ["list", "file"];

/** The choice between a crossword from a list, a mini, a midi and a file, with the controls and fields of the chosen one. */
export function useKind() {
  const [usual, setUsual] = useRemembered<Kind>("crossword.kind", "list");
  // A link to a list is for that list, whatever was played last.
  const linked = useLocation().query.list;
  const [kind, setKind] = useState(linked || !KINDS.includes(usual) ? "list" : usual);
  const [fillGaps, setFillGaps] = useState(false);
  const [file, setFile] = useState<Schemas["Upload"]>();
  const reading = useAction();

  function choose(chosen: Kind) {
    setKind(chosen);
    setUsual(chosen);
    setFile(undefined);
  }

  async function read(chosen?: File) {
    setFile(undefined);
    if (chosen) setFile(await (await import("../../documents/files")).contentOf(chosen));
  }

  const style = kind === "mini" || kind === "midi" ? kind : undefined;
  return {
    fromList: kind === "list",
    request:
      kind === "list" ? { fill_gaps: fillGaps } : { language, style, ...(!style && { contentBase64: "", ...file }) },
    choice: (
      <Choice
        label={t.kind}
        hint={style && t.hints[style]}
        value={kind}
        options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
        onChange={choose}
      />
    ),
    controls:
      kind === "file" ? (
        <>
          <Field label={t.file} hint={t.fileHint}>
            <input
              type="file"
              required
              onChange={({ currentTarget: { files } }) => reading.run(() => read(files?.[0]))}
            />
          </Field>
          <ErrorNotice error={reading.error} />
        </>
      ) : (
        kind === "list" &&
        hasClueBank && <Checkbox label={t.fillGaps} hint={t.fillGapsHint} checked={fillGaps} onChange={setFillGaps} />
      ),
  };
}
