// Nothing imports this file. It makes a language's missing folder, file, key or error code a type error.
import type { Catalogues } from "./catalogues";
import type { TranslatedErrorText } from "./ErrorText";
import type { Language } from "./languages";

type Translation = Catalogues["en"] & { errors: { t: TranslatedErrorText } };

export function complete(catalogues: Catalogues): Record<Exclude<Language, "en">, Translation> {
  return catalogues;
}
