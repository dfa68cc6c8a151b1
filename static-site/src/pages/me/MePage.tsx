import "./me.css";
import { useState } from "preact/hooks";
import { t } from "#text/pages/me";
import { savedToken, useLoad } from "../../api";
import { href } from "../../i18n";
import { Empty, Loaded } from "../../ui";
import { Devices } from "./Devices";
import { OwnData } from "./OwnData";
import page from "./page";
import { loadProfile } from "./profile";
import { Record } from "./Record";

export default function MePage() {
  const [token, setToken] = useState(savedToken);
  const load = useLoad(async () => (token ? loadProfile() : null), [token]);
  const playerChanged = () => setToken(savedToken());
  return (
    <div class="me">
      <h1>{page.title}</h1>
      <Loaded load={load}>
        {(profile) =>
          profile?.played ? (
            <Record key={profile.history[0]?.id} profile={profile} />
          ) : (
            <Empty title={t.none}>
              {t.noneHelp}
              <a class="button primary" href={href("/")}>
                {t.chooseGame}
              </a>
            </Empty>
          )
        }
      </Loaded>
      <div class="me-columns">
        <Devices token={token} onChange={playerChanged} />
        {/* Without a token too, since the browser may keep a draft or the solver's words. */}
        <OwnData onDeleted={playerChanged} />
      </div>
    </div>
  );
}
