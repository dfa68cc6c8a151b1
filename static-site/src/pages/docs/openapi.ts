/** The parts of an OpenAPI document that the reference shows, once its `$ref`s are followed. */
export interface Schema {
  /** The component's name, where the schema was referred to by one. */
  name?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  minimum?: number;
  maximum?: number;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Payload {
  description?: string;
  content?: Record<string, { schema?: Schema; example?: unknown; examples?: Record<string, { value: unknown }> }>;
}

export interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  description?: string;
  schema?: Schema;
  example?: unknown;
}

export interface Operation {
  method: string;
  path: string;
  operationId: string;
  tags?: string[];
  summary?: string;
  description?: string;
  security?: object[];
  parameters?: Parameter[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface Reference {
  description: string;
  operations: Operation[];
}

interface Document {
  info: { description: string };
  paths: Record<string, Record<string, Omit<Operation, "method" | "path">> & { parameters?: Parameter[] }>;
}

const METHODS = ["get", "post", "put", "patch", "delete"];

export function referenceOf(source: unknown): Reference {
  const { info, paths } = resolved(source, source) as Document;
  const operations = Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([method]) => METHODS.includes(method))
      .map(([method, found]) => {
        const operation = found as Operation;
        const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])];
        return { ...operation, method: method.toUpperCase(), path, parameters };
      }),
  );
  return { description: info.description, operations };
}

/** A copy with each `$ref` replaced by what it refers to. No schema of this API contains itself. */
function resolved(node: unknown, root: unknown): unknown {
  if (Array.isArray(node)) return node.map((each) => resolved(each, root));
  if (node === null || typeof node !== "object") return node;

  const { $ref, ...rest } = node as { $ref?: string };
  const own = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, resolved(value, root)]));
  if (!$ref) return own;
  const steps = $ref.split("/").slice(1);
  const target = steps.reduce((parent, step) => (parent as Record<string, unknown>)[step], root);
  return { name: steps.at(-1), ...(resolved(target, root) as object), ...own };
}

/** One schema with the fields of all that `allOf` lists. */
export function merged(schema: Schema): Schema {
  const parts = [...(schema.allOf ?? []).map(merged), schema];
  return {
    ...Object.assign({}, ...parts),
    name: schema.name,
    description: [...new Set(parts.flatMap((part) => part.description ?? []))].join("\n\n"),
    required: parts.flatMap((part) => part.required ?? []),
    properties: Object.assign({}, ...parts.map((part) => part.properties)),
  };
}

export function tokenNeed({ security = [] }: Operation): "required" | "optional" | "none" {
  if (security.length === 0) return "none";
  return security.some((way) => Object.keys(way).length === 0) ? "optional" : "required";
}

/** The operation's example as a shell command, with `$TOKEN` and `$ID` left for the reader to set. */
export function curlOf(operation: Operation, origin: string): string {
  const { method, path, parameters = [], requestBody } = operation;
  const json = requestBody?.content?.["application/json"];
  const example = json?.example ?? Object.values(json?.examples ?? {})[0]?.value;
  const query = parameters
    .filter((parameter) => parameter.in === "query" && parameter.example !== undefined)
    .map(({ name, example }) => `${name}=${example}`)
    .join("&");
  const address =
    origin + path.replace(/\{(\w+)\}/g, (_, name: string) => `$${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`);
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}"${address}${query && `?${query}`}"`,
    tokenNeed(operation) !== "none" && '-H "Authorization: Bearer $TOKEN"',
    example !== undefined && "-H 'Content-Type: application/json'",
    example !== undefined && `-d '${JSON.stringify(example).replaceAll("'", "'\\''")}'`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}
