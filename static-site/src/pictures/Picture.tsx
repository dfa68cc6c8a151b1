import "./picture.css";
import { useState } from "preact/hooks";
import { t } from "#text/picture";

const LIBRARY_ID_LENGTH = 10;

/** Its text never says what it shows, which may be an answer. Without an id it is nothing. */
export function Picture({ id, large }: { id?: string; large?: boolean }) {
  const [failedId, setFailedId] = useState<string>();
  if (!id) return null;
  if (failedId === id) return <small>{t.missing} </small>;
  const address = id.length === LIBRARY_ID_LENGTH ? `/pictures/${id}.svg` : `/api/pictures/${id}`;
  return (
    <img
      class={large ? "picture large" : "picture"}
      src={address}
      alt={t.picture}
      loading="lazy"
      onError={() => setFailedId(id)}
    />
  );
}
