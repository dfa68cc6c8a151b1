import { useEffect } from "preact/hooks";
import { t } from "#text/app";
import { href } from "../i18n";
import { Button } from "../ui/Button";
import { Tiles } from "../ui/Tiles";

export function NotFound() {
  useEffect(() => {
    document.title = `${t.notFound} · Wordyard`;
  }, []);
  return (
    <div class="dead-end hue-amber">
      <Tiles letters={["404"]} tones={["oxo"]} />
      <h1>{t.notFound}</h1>
      <p class="muted">{t.notFoundHelp}</p>
      <a class="button primary" href={href("/")}>
        {t.home}
      </a>
    </div>
  );
}

export function PageFailed() {
  return (
    <div class="dead-end hue-coral">
      <Tiles letters={["?!?"]} tones={["oxo"]} />
      <h1>{t.broken}</h1>
      <p class="muted">{t.brokenHelp}</p>
      <Button variant="primary" onClick={() => location.reload()}>
        {t.reload}
      </Button>
    </div>
  );
}
