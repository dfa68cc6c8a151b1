import "./pictures.css";
import { useState } from "preact/hooks";
import { t } from "#text/pictures";
import { api, body, useLoad } from "../api";
import { languageName } from "../i18n";
import { Button, Dialog, Icon, Loaded } from "../ui";
import { Picture } from "./Picture";
import { PicturePicker } from "./PicturePicker";

export interface Pictured {
  key: number;
  term: string;
  picture?: string;
}

interface Props {
  words: Pictured[];
  language: string;
  /** Whether to propose a picture for each word that has none. */
  proposes: boolean;
  onAccept(pictures: Map<number, string | undefined>): void;
  onClose(): void;
}

/** Every word with its picture, to accept or change. Nothing reaches the list until they are accepted. */
export function PicturesDialog({ words, language, proposes, onAccept, onClose }: Props) {
  const [picked, setPicked] = useState(new Map<number, string | undefined>());
  const [changing, setChanging] = useState<Pictured>();
  const proposals = useLoad(
    async () =>
      proposes
        ? body(api.POST("/api/pictures/suggest", { body: { language, words: words.map(({ term }) => term) } }))
        : [],
    [],
  );
  const chosen = new Map(
    words.map(({ key, picture }, index) => [
      key,
      picked.has(key) ? picked.get(key) : (picture ?? proposals.value?.[index]?.[0]?.id),
    ]),
  );

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.help(languageName(language))}</p>
      <Loaded load={proposals}>
        {() => (
          <>
            <div class="picture-words">
              {words.map((word) => (
                <Button key={word.key} class="picture-tile" onClick={() => setChanging(word)}>
                  {chosen.get(word.key) ? <Picture id={chosen.get(word.key)} /> : <Icon name="plus" />}
                  <bdi>{word.term}</bdi>
                </Button>
              ))}
            </div>
            <Button variant="primary" onClick={() => onAccept(chosen)}>
              {t.accept}
            </Button>
          </>
        )}
      </Loaded>
      <small class="muted">{t.credit}</small>
      {changing && (
        <PicturePicker
          word={changing.term}
          language={language}
          onPick={(id) => {
            setPicked((before) => new Map(before).set(changing.key, id));
            setChanging(undefined);
          }}
          onClose={() => setChanging(undefined)}
        />
      )}
    </Dialog>
  );
}
