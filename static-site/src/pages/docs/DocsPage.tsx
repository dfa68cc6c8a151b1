import "./docs.css";
import { useEffect } from "preact/hooks";
import { t } from "#text/pages/docs";
import { useLoad } from "../../api";
import { sendRequest } from "../../api/transport";
import { language } from "../../i18n";
import { Icon, Loaded } from "../../ui";
import { Markdown } from "./Markdown";
import { Example, OperationView } from "./OperationView";
import { type Operation, type Reference, referenceOf } from "./openapi";
import page from "./page";

const DOCUMENT = "/openapi.json";

export default function DocsPage() {
  const reference = useLoad(async () => referenceOf(await (await sendRequest(new Request(DOCUMENT))).json()), []);
  return (
    <div class="docs">
      <header class="stack">
        <h1>{page.title}</h1>
        <p class="muted">{t.lead}</p>
        <div>
          <a class="button secondary" href={DOCUMENT} download>
            <Icon name="download" />
            {t.download}
          </a>
        </div>
      </header>
      <Loaded load={reference}>{(loaded) => <Sections {...loaded} />}</Loaded>
    </div>
  );
}

const topicOf = (operation: Operation) => operation.tags?.[0] ?? "API";
const anchorOf = (topic: string) => topic.toLowerCase().replaceAll(" ", "-");

function Sections({ description, operations }: Reference) {
  const topics = [...new Set(operations.map(topicOf))];
  // The browser looked for the address's section before there was one.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);
  return (
    <>
      <nav aria-label={t.topics}>
        {topics.map((topic) => (
          <a key={topic} href={`#${anchorOf(topic)}`}>
            {t.topic(topic)}
          </a>
        ))}
      </nav>
      <section class="stack">
        <h2>{t.quickStart}</h2>
        <ol class="docs-steps">
          {Object.entries(t.steps).map(([operationId, text]) => {
            const operation = operations.find((each) => each.operationId === operationId);
            return (
              <li key={operationId}>
                <Markdown text={text} lang={language} />
                {operation && <Example operation={operation} />}
              </li>
            );
          })}
        </ol>
      </section>
      <section class="stack">
        <h2>{t.basics}</h2>
        <Markdown text={description} />
      </section>
      {topics.map((topic) => (
        <section key={topic} id={anchorOf(topic)} class="docs-topic">
          <h2>{t.topic(topic)}</h2>
          {operations
            .filter((operation) => topicOf(operation) === topic)
            .map((operation) => (
              <OperationView key={operation.operationId} operation={operation} />
            ))}
        </section>
      ))}
    </>
  );
}
