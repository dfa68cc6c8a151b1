import { useEffect, useRef } from "preact/hooks";
import { t } from "#text/speech";
import { OTHER_TERM } from "../game/otherTerm";
import { languageName, language as pageLanguage } from "../i18n";
import { Button, Notice } from "../ui";
import { say, sayNow, useVoice } from "./voices";

/** What a game has to say. It is all on the page already, so speech asks the server for nothing. */
export interface Speakable {
  language: string;
  solved: string[];
}

/** Pronounces each word as it is solved, and on request reads what the board marks as `data-clue`. */
export function SpeechBar({ language, solved }: Speakable) {
  const voice = useVoice(language);
  // The clues of a list of translations are in the learner's own language.
  const ownVoice = useVoice(pageLanguage);
  const said = useRef(solved);

  useEffect(() => {
    if (voice) for (const word of solved.filter((each) => !said.current.includes(each))) say(word, voice);
    said.current = solved;
  }, [solved.join("\n")]);

  if (!voice) return <Notice>{t.noVoice(languageName(language))}</Notice>;

  const reader = (chosen: SpeechSynthesisVoice, label: string) => (
    // A clicked button leaves the focus on the board, so typing goes on.
    <Button
      icon="speaker"
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => sayNow(clueOnBoard(), chosen)}
    >
      {label}
    </Button>
  );
  return (
    <div class="row">
      {reader(voice, t.readClue)}
      {ownVoice &&
        !ownVoice.lang.startsWith(language.slice(0, 2)) &&
        reader(ownVoice, t.readClueIn(languageName(pageLanguage)))}
    </div>
  );
}

/** A blank is a pause. */
function clueOnBoard(): string {
  const clues = [...document.querySelectorAll<HTMLElement>(".game-board [data-clue]")];
  return clues
    .map(({ dataset }) => dataset.clue?.replace(/_{3,}/g, "…").replaceAll(OTHER_TERM, "…"))
    .filter(Boolean)
    .join(". ");
}
