import "./classes.css";
import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso";
import { t } from "#text/pages/classes";
import { api, body, type Schemas, savedToken, useLoad } from "../../api";
import { href } from "../../i18n";
import { remember } from "../../storage";
import { Empty, Field, Loaded } from "../../ui";
import { OneClass } from "./OneClass";
import page from "./page";
import { RosterForm } from "./RosterForm";

export default function ClassesPage() {
  const { id } = useRoute().params;
  return id ? <OneClass key={id} id={id} /> : <Overview />;
}

function Overview() {
  const { route } = useLocation();
  const load = useLoad(async () => (savedToken() ? body(api.GET("/api/classes")) : []), []);
  const [name, setName] = useState("");

  async function create(pupils: Schemas["PupilDetails"][]) {
    const { id } = await body(api.POST("/api/classes", { body: { name, pupils } }));
    remember("lastClass", id);
    route(href(`/classes/${id}`));
  }

  return (
    <div class="classes stack">
      <h1>{page.title}</h1>
      <p class="muted">{t.lead}</p>
      <div class="classes-columns">
        <section class="stack">
          <h2>{t.yours}</h2>
          <Loaded load={load}>
            {(classes) =>
              classes.length === 0 ? (
                <Empty title={t.none} />
              ) : (
                classes.map((each) => (
                  <a key={each.id} class="card" href={href(`/classes/${each.id}`)}>
                    <strong>{each.name}</strong> · {t.pupilCount(each.pupilCount)}
                  </a>
                ))
              )
            }
          </Loaded>
        </section>
        <section class="card stack">
          <h2>{t.newClass}</h2>
          <RosterForm action={t.create} onPupils={create}>
            <Field label={t.className}>
              <input required maxLength={80} value={name} onInput={(event) => setName(event.currentTarget.value)} />
            </Field>
          </RosterForm>
          <small class="muted">{t.privacy}</small>
        </section>
      </div>
    </div>
  );
}
