import { t } from "#text/pages/docs";
import { IconButton, toast } from "../../ui";
import { LazyDetails } from "./LazyDetails";
import { Markdown } from "./Markdown";
import { curlOf, type Operation, tokenNeed } from "./openapi";
import { FieldView, SchemaView, typeOf } from "./SchemaView";

export function OperationView({ operation }: { operation: Operation }) {
  const { method, path, summary, description, parameters = [], requestBody, responses } = operation;
  const heading = (
    <>
      <b data-method={method}>{method}</b>
      <code>{path}</code>
      <span class="muted" lang="en">
        {summary}
      </span>
    </>
  );
  return (
    <LazyDetails class="docs-operation" summary={heading}>
      <p class="docs-token">{t.token[tokenNeed(operation)]}</p>
      <Markdown text={description} />
      <h3>{t.example}</h3>
      <Example operation={operation} />
      {parameters.length > 0 && (
        <>
          <h3>{t.parameters}</h3>
          <ul class="docs-fields">
            {parameters.map(({ name, schema, required, description, in: place }) => (
              <FieldView
                key={name}
                name={`${name} (${place})`}
                schema={{ ...schema, description }}
                required={required}
              />
            ))}
          </ul>
        </>
      )}
      <PayloadView title={t.request} payload={requestBody} />
      <PayloadView title={t.reply} payload={responses["200"]} />
    </LazyDetails>
  );
}

function PayloadView({ title, payload }: { title: string; payload: Operation["requestBody"] }) {
  if (!payload) return null;
  const schema = payload.content?.["application/json"]?.schema;
  return (
    <>
      <h3>{title}</h3>
      <p class="muted" lang="en">
        {[...Object.keys(payload.content ?? {}), ...(schema?.items ? [typeOf(schema)] : [])].join(" · ")}
      </p>
      <Markdown text={payload.description} />
      {schema && <Markdown text={schema.description} />}
      {schema && <SchemaView schema={schema} />}
    </>
  );
}

export function Example({ operation }: { operation: Operation }) {
  const command = curlOf(operation, location.origin);
  const copy = () => navigator.clipboard.writeText(command).then(() => toast(t.copied));
  return (
    <div class="docs-example">
      <pre>{command}</pre>
      {navigator.clipboard && <IconButton icon="copy" label={t.copy} onClick={copy} />}
    </div>
  );
}
