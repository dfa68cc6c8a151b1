import { t } from "#text/pages/docs";
import { LazyDetails } from "./LazyDetails";
import { Markdown } from "./Markdown";
import { merged, type Schema } from "./openapi";

/** The fields of an object, or of an array's items, and each of its alternative forms. */
export function SchemaView({ schema }: { schema: Schema }) {
  const { properties = {}, required = [], variants } = structureOf(schema);
  return (
    <>
      {Object.keys(properties).length > 0 && (
        <ul class="docs-fields">
          {Object.entries(properties).map(([name, field]) => (
            <FieldView key={name} name={name} schema={field} required={required.includes(name)} />
          ))}
        </ul>
      )}
      {variants.map((variant, index) => (
        <LazyDetails key={index} summary={variant.name ?? t.variant(index + 1)}>
          <Markdown text={merged(variant).description} />
          <SchemaView schema={variant} />
        </LazyDetails>
      ))}
    </>
  );
}

export function FieldView({ name, schema, required }: { name: string; schema: Schema; required?: boolean }) {
  return (
    <li>
      <div class="docs-field">
        <code>{name}</code>
        <span class="muted" lang="en">
          {typeOf(schema)}
        </span>
        {required && <em>{t.required}</em>}
      </div>
      <Markdown text={merged(schema).description} />
      {hasFields(schema) && (
        <LazyDetails summary={t.fields}>
          <SchemaView schema={schema} />
        </LazyDetails>
      )}
    </li>
  );
}

function structureOf(schema: Schema): Schema & { variants: Schema[] } {
  if (schema.items) return structureOf(schema.items);
  const whole = merged(schema);
  return { ...whole, variants: (whole.oneOf ?? whole.anyOf ?? []).filter(hasFields) };
}

function hasFields(schema: Schema): boolean {
  const { properties = {}, variants } = structureOf(schema);
  return Object.keys(properties).length + variants.length > 0;
}

export function typeOf(schema: Schema): string {
  const { type = "object", items, minimum, maximum, oneOf, anyOf, ...whole } = merged(schema);
  const values = whole.const === undefined ? whole.enum : [whole.const];
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (items) return `array of ${typeOf(items)}`;
  const types = (oneOf ?? anyOf)?.map(typeOf) ?? [type].flat();
  const range = minimum !== undefined && maximum !== undefined ? `, ${minimum}–${maximum}` : "";
  return [...new Set(types)].join(" | ") + range;
}
