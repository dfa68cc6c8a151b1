import { t } from "#text/pages/classes";
import { api, at, body, type Schemas, useLoad } from "../../api";
import { KeepCode } from "../../challenges/KeepCode";
import { href } from "../../i18n";
import { Loaded } from "../../ui";
import { ClassSettings, INVITATION_FRAGMENT } from "./ClassSettings";
import { Gradebook } from "./Gradebook";
import { Pupils } from "./Pupils";

export function OneClass({ id }: { id: string }) {
  const load = useLoad(() => open(id), [id]);
  return (
    <div class="classes stack">
      <a href={href("/classes")}>{t.back}</a>
      <h1>{load.value?.name ?? t.oneClass}</h1>
      <Loaded load={load}>
        {(found) => (
          <>
            <Gradebook schoolClass={found} />
            <div class="classes-columns">
              <Pupils schoolClass={found} onChange={load.reload} />
              <ClassSettings schoolClass={found} onChange={load.reload} />
            </div>
            <KeepCode />
          </>
        )}
      </Loaded>
    </div>
  );
}

/** A co-teacher's link leads here with the invitation. */
async function open(id: string): Promise<Schemas["SchoolClass"]> {
  if (!location.hash.startsWith(INVITATION_FRAGMENT)) return body(api.GET("/api/classes/{id}", at(id)));
  const invitation = location.hash.slice(INVITATION_FRAGMENT.length);
  const joined = await body(api.POST("/api/classes/{id}/teachers", { ...at(id), body: { invitation } }));
  history.replaceState(history.state, "", location.pathname);
  return joined;
}
