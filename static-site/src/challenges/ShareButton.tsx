import { useState } from "preact/hooks";
import { t } from "#text/challenges";
import { api, body, type Schemas, useLoad } from "../api";
import { embedded, href } from "../i18n";
import { Button, Dialog, Loaded } from "../ui";
import { NameForm } from "./NameForm";
import { ShareLinks } from "./ShareLinks";
import { loadStandings } from "./standings";

interface Props {
  game: { id: string; ranked: boolean };
  /** The challenge that the game is in already. */
  challengeId: string | undefined;
}

/** Turns a finished game into a challenge, and shows its link. */
export function ShareButton({ game, challengeId }: Props) {
  const [open, setOpen] = useState(false);
  const [made, setMade] = useState<Schemas["Challenge"]>();
  const id = challengeId ?? made?.id;
  if (!game.ranked && !id) return null;

  async function share(name: string) {
    setMade(await body(api.POST("/api/challenges", { body: { gameId: game.id, name } })));
  }

  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {t.share}
      </Button>
      {open && (
        // A dialog for each step, so that the focus is reset when the form closes.
        <Dialog key={id} title={t.share} onClose={() => setOpen(false)}>
          <p>{t.shareIntro}</p>
          {id ? <Links id={id} /> : <NameForm action={t.getLink} onName={share} />}
        </Dialog>
      )}
    </>
  );
}

function Links({ id }: { id: string }) {
  const load = useLoad(() => loadStandings(id), [id]);
  return (
    <>
      <Loaded load={load}>{(challenge) => <ShareLinks challenge={challenge} />}</Loaded>
      {load.value?.yours && !embedded && <a href={href(`/challenges/${id}`)}>{t.results}</a>}
    </>
  );
}
