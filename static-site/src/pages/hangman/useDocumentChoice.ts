import { useEffect, useRef, useState } from "preact/hooks";
import { useLoad } from "../../api";
import { type DocumentSummary, loadDocuments } from "../../documents";
import { useUploads } from "../../documents/useUploads";

export type DocumentChoice = ReturnType<typeof useDocumentChoice>;

/** The player's documents, those that are ticked, and those on their way. All of it outlasts a hidden picker. */
export function useDocumentChoice(shown: boolean, linkedId: string | undefined) {
  const documents = useLoad(async () => (shown ? loadDocuments() : undefined), [shown]);
  const [chosen, setChosen] = useState(linkedId ? [linkedId] : []);

  // Someone who comes back finds their newest document ticked, until they add another.
  const suggested = useRef<DocumentSummary[]>([]);
  useEffect(() => {
    if (!documents.value) return;
    // A link can name a document that is gone, and there would be no box to untick.
    const linked = documents.value.filter(({ id }) => chosen.includes(id));
    if (chosen.length === 0) suggested.current = newest(documents.value);
    setChosen((chosen.length === 0 ? suggested.current : linked).map(({ id }) => id));
  }, [documents.value === undefined]);

  function choose(some: DocumentSummary[], wanted: boolean) {
    const ids = some.map(({ id }) => id);
    setChosen((before) => [...before.filter((id) => !ids.includes(id)), ...(wanted ? ids : [])]);
  }

  const uploads = useUploads((document) => {
    choose(suggested.current.splice(0), false);
    choose([document], true);
    documents.reload();
  });

  return { documents, chosen, choose, uploads };
}

function newest(documents: DocumentSummary[]): DocumentSummary[] {
  return [...documents].sort((one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt)).slice(0, 1);
}
