import { useState } from "preact/hooks";
import { t } from "#text/pictures";
import { api, at, body, savedToken, useAction, useLoad } from "../api";
import { Button, ConfirmDialog, Dialog, ErrorNotice, Field, IconButton, Loaded } from "../ui";
import { Picture } from "./Picture";
import { shrink } from "./shrink";

interface Props {
  word: string;
  language: string;
  onPick(id: string | undefined): void;
  onClose(): void;
}

/** One word's picture: from the library, or the player's own. */
export function PicturePicker({ word, language, onPick, onClose }: Props) {
  const [typed, setTyped] = useState(word);
  const [sought, setSought] = useState(word);
  const [doomed, setDoomed] = useState<string>();
  const found = useLoad(
    async () =>
      (await body(api.POST("/api/pictures/suggest", { body: { language, words: [sought], broad: true } }))).flat(),
    [sought],
  );
  const own = useLoad(async () => (savedToken() ? body(api.GET("/api/pictures")) : []), []);
  const action = useAction();

  function add(file: File) {
    action.run(async () =>
      onPick((await body(api.POST("/api/pictures", { body: { contentBase64: await shrink(file) } }))).id),
    );
  }

  const tile = (id: string, label: string) => (
    <Button key={id} class="picture-tile" aria-label={label} onClick={() => onPick(id)}>
      <Picture id={id} />
    </Button>
  );

  return (
    <Dialog title={t.pictureFor(word)} onClose={onClose}>
      <form
        class="picture-search"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim()) setSought(typed);
        }}
      >
        <Field label={t.searchFor}>
          <input
            type="search"
            dir="auto"
            maxLength={200}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit">{t.search}</Button>
      </form>
      <Loaded load={found}>
        {(pictures) => (
          <div class="row" role="status">
            {pictures.length === 0 ? t.noneFound : pictures.map(({ id }, index) => tile(id, t.found(index + 1)))}
          </div>
        )}
      </Loaded>
      <Field label={t.addOwn} hint={t.addOwnHint}>
        <input
          type="file"
          accept="image/*"
          onChange={({ currentTarget: input }) => {
            if (input.files?.[0]) add(input.files[0]);
            input.value = "";
          }}
        />
      </Field>
      <ErrorNotice error={action.error ?? own.error} onRetry={action.error ? action.retry : own.reload} />
      <div class="row">
        {own.value?.map(({ id }, index) => (
          <span key={id} class="picture-own">
            {tile(id, t.own(index + 1))}
            <IconButton icon="trash" label={`${t.delete}: ${t.own(index + 1)}`} onClick={() => setDoomed(id)} />
          </span>
        ))}
      </div>
      <Button onClick={() => onPick(undefined)}>{t.none}</Button>
      {doomed && (
        <ConfirmDialog
          title={t.deleteTitle}
          action={t.delete}
          onConfirm={() => action.run(() => body(api.DELETE("/api/pictures/{id}", at(doomed))).then(own.reload))}
          onClose={() => setDoomed(undefined)}
        >
          {t.deleteHelp}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
