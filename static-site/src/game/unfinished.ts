import { LANGUAGE_TAGS, type Language, language } from "../i18n";
import { forget, recall, remember } from "../storage";

/** The id of the game of one kind that this browser left unfinished. Each language's page has one of its own. */
export function unfinishedGame(kind: string) {
  const nameIn = (tag: Language) => `unfinished.${kind}.${tag}`;
  const idIn = (tag: Language = language) => recall<string>(nameIn(tag));
  const languagesWith = (id: string) => LANGUAGE_TAGS.filter((tag) => idIn(tag) === id);
  return {
    id: idIn,
    /** Whether the page of any language resumes this game. */
    has: (id: string) => languagesWith(id).length > 0,
    remember: (id: string, tag: Language = language) => remember(nameIn(tag), id),
    forget(id: string) {
      for (const tag of languagesWith(id)) forget(nameIn(tag));
    },
  };
}
