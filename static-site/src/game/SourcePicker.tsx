import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/game";
import { api, body, savedToken, useLoad } from "../api";
import { capitalized, language } from "../i18n";
import { recall, remember } from "../storage";
import { ErrorNotice, Field } from "../ui";

/** Where a game's words come from. It is empty until the choices have loaded, and the server then picks a category. */
export interface Source {
  categoryId?: number;
  listId?: string;
}

const LAST_SOURCE = `source.${language}`;

/** The chosen source: at first the list that `?list=` names, or else the last one chosen. */
export function useSource(): [Source, (source: Source) => void] {
  const { query } = useLocation();
  const [source, setSource] = useState<Source>(query.list ? { listId: query.list } : (recall(LAST_SOURCE) ?? {}));
  function choose(chosen: Source) {
    remember(LAST_SOURCE, chosen);
    setSource(chosen);
  }
  return [source, choose];
}

/** The source as /api/game/new spells it. */
export function sourceFields({ categoryId, listId }: Source) {
  return { category_id: categoryId, list_id: listId };
}

interface Option {
  name: string;
  source: Source;
}

const keyOf = ({ categoryId, listId }: Source) => (listId ? `list:${listId}` : `category:${categoryId}`);

/** A menu of the language's categories and the player's saved lists. */
export function SourcePicker({ value, onChange }: { value: Source; onChange(source: Source): void }) {
  const load = useLoad(() => Promise.all([loadCategories(), loadLists()]), []);
  const [categories = [], lists = []] = load.value ?? [];
  const find = (key: string) => [...categories, ...lists].find((option) => keyOf(option.source) === key);

  useLayoutEffect(() => {
    if (categories[0] && !find(keyOf(value))) onChange(categories[0].source);
  }, [load.value]);

  const entries = (options: Option[]) =>
    options.map(({ name, source }) => (
      <option key={keyOf(source)} value={keyOf(source)} selected={keyOf(source) === keyOf(value)}>
        {name}
      </option>
    ));

  if (load.error) return <ErrorNotice error={load.error} onRetry={load.reload} />;
  return (
    <Field label={t.category}>
      <select disabled={!load.value} onChange={(event) => onChange(find(event.currentTarget.value)?.source ?? {})}>
        {lists.length > 0 && <optgroup label={t.savedLists}>{entries(lists)}</optgroup>}
        {lists.length > 0 ? <optgroup label={t.categories}>{entries(categories)}</optgroup> : entries(categories)}
      </select>
    </Field>
  );
}

async function loadCategories(): Promise<Option[]> {
  const categories = await body(api.GET("/api/categories", { params: { query: { language } } }));
  return categories
    .map(({ id, name }) => ({ name: capitalized(name), source: { categoryId: id } }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
}

async function loadLists(): Promise<Option[]> {
  const lists = savedToken() ? await body(api.GET("/api/lists")) : [];
  return lists.map(({ id, name }) => ({ name, source: { listId: id } }));
}
