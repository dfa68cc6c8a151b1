import { language } from "../i18n";
import { forget, recall, remember } from "../storage";

/** The id of the game of one kind that this browser left unfinished, in the page's language. */
export function unfinishedGame(kind: string) {
  const name = `unfinished.${kind}.${language}`;
  return {
    id: () => recall<string>(name),
    remember: (id: string) => remember(name, id),
    forget: () => forget(name),
  };
}
