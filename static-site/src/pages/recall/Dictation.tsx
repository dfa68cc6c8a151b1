import { useEffect } from "preact/hooks";
import { t } from "#text/speech";
import { languageName } from "../../i18n";
import { say, sayNow, useVoice } from "../../speech/voices";
import { Button, Notice } from "../../ui";

/** Says a card's word when it opens, and again on request. */
export function Dictation({ word, language }: { word: string; language: string }) {
  const voice = useVoice(language);
  useEffect(() => voice && say(word, voice), [word, voice?.voiceURI]);
  if (!voice) return <Notice>{t.noVoice(languageName(language))}</Notice>;
  return (
    <Button icon="speaker" onMouseDown={(event) => event.preventDefault()} onClick={() => sayNow(word, voice)}>
      {t.hearAgain}
    </Button>
  );
}
