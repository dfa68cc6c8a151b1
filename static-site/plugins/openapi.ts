import { fileURLToPath } from "node:url";
import { bundle, createConfig } from "@redocly/openapi-core";
import type { Plugin } from "vite";

const SOURCE = fileURLToPath(new URL("../../docs/openapi.yaml", import.meta.url));

/** Publishes docs/openapi.yaml and the files that it refers to as one document, /openapi.json, which /docs shows. */
export function openApi(): Plugin {
  return {
    name: "openapi",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: "openapi.json", source: await bundled() });
    },
    configureServer(server) {
      server.middlewares.use("/openapi.json", async (_, response) => response.end(await bundled()));
    },
  };
}

async function bundled(): Promise<string> {
  const result = await bundle({ ref: SOURCE, config: await createConfig({}) });
  const errors = result.problems.filter((problem) => problem.severity === "error");
  if (errors.length > 0) throw new Error(`docs/openapi.yaml: ${errors.map((error) => error.message).join("; ")}`);
  return JSON.stringify(result.bundle.parsed, (key, value) => (key === "content" ? withPlainBytes(value) : value));
}

/** Client generators drop a reply that is only a PDF or a zip, unless it is also offered as plain bytes. */
function withPlainBytes(content: object): object {
  const onlyFiles = Object.keys(content).every((type) => /^(application\/(pdf|zip)$|image\/)/.test(type));
  return onlyFiles
    ? { ...content, "application/octet-stream": { schema: { type: "string", format: "binary" } } }
    : content;
}
