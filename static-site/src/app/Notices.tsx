import { registerSW } from "virtual:pwa-register";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#text/app";
import { t as ui } from "#text/ui";
import { embedded } from "../i18n";
import { IconButton } from "../ui/Button";

/** What the whole site has to say: that it is offline, or that a new release is waiting. */
export function Notices() {
  const online = useOnline();
  const update = useWaitingRelease();
  return (
    <div aria-live="polite">
      {!online && <SiteNotice>{t.offline}</SiteNotice>}
      {online && update && (
        <SiteNotice>
          {t.updateReady}{" "}
          <button type="button" onClick={update}>
            {t.update}
          </button>
        </SiteNotice>
      )}
    </div>
  );
}

/** It comes unasked, so it lies over the page and moves nothing. It can be closed, to reach what it covers. */
function SiteNotice({ children }: { children: ComponentChildren }) {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <div class="site-notice">
      <p>{children}</p>
      <IconButton icon="close" label={ui.close} onClick={() => setClosed(true)} />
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
