import { registerSW } from "virtual:pwa-register";
import { useEffect, useState } from "preact/hooks";
import { t } from "#text/app";
import { embedded } from "../i18n";

/** What the whole site has to say: that it is offline, or that a new release is waiting. */
export function Notices() {
  const online = useOnline();
  const update = useWaitingRelease();
  return (
    <div aria-live="polite">
      {!online && <p class="site-notice">{t.offline}</p>}
      {online && update && (
        <p class="site-notice">
          {t.updateReady}{" "}
          <button type="button" onClick={update}>
            {t.update}
          </button>
        </p>
      )}
    </div>
  );
}

function useOnline(): boolean {
  const [online, setOnline] = useState(navigator.onLine);
  useEffect(() => {
    const update = () => setOnline(navigator.onLine);
    addEventListener("online", update);
    addEventListener("offline", update);
    return () => {
      removeEventListener("online", update);
      removeEventListener("offline", update);
    };
  }, []);
  return online;
}

/** Installs the service worker. Once a newer release is cached, gives the function that switches to it. */
function useWaitingRelease(): (() => void) | undefined {
  const [update, setUpdate] = useState<() => void>();
  useEffect(() => {
    if (embedded) return;
    const activate = registerSW({ onNeedRefresh: () => setUpdate(() => switchRelease) });
    function switchRelease() {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      activate();
    }
  }, []);
  return update;
}
