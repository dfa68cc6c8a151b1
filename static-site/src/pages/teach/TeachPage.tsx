import { t } from "#text/pages/teach";
import { Cards } from "../../app/Cards";
import page from "./page";

export default function TeachPage() {
  return (
    <div class="stack">
      <h1>{page.title}</h1>
      <p class="muted">{t.lead}</p>
      <Cards section="teach" Heading="h2" />
    </div>
  );
}
