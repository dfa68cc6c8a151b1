// The real handlers with the template's limits on, and a meter between them and the database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../../..", import.meta.url));
const SERVER = "dev.wordyard.benchmarks.school.LimitedServer";

/** Running totals. Reads and writes are in DynamoDB's units, and bytes are those of its replies.
 * @typedef {{at: number, requests: number, functionMs: number, reads: number, writes: number, bytes: number}} Usage */
/** @typedef {Awaited<ReturnType<typeof startStack>>} Stack */

/** @param {string} scale */
export async function startStack(scale) {
  const data = mkdtempSync(`${tmpdir()}/wordyard-`);
  const dynalite = await start(process.execPath, `${PROJECT}/tools/local/database.js`, `${data}/db`, "127.0.0.1", "0");
  const metered = { reads: 0, writes: 0, bytes: 0 };

  /** @param {string} operation @param {unknown} body */
  const call = (operation, body) =>
    fetch(`http://127.0.0.1:${dynalite.said}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: {
        "Content-Type": "application/x-amz-json-1.0",
        "X-Amz-Target": `DynamoDB_20120810.${operation}`,
        "X-Amz-Date": "20260101T000000Z",
        Authorization: "AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=local",
      },
    });

  const meter = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    try {
      const operation = String(request.headers["x-amz-target"]).replace(/.*\./, "");
      const reply = await call(operation, Object.assign({ ReturnConsumedCapacity: "TOTAL" }, await json(request)));
      const text = await reply.text();
      for (const { CapacityUnits } of [JSON.parse(text).ConsumedCapacity ?? []].flat()) {
        metered[/Get|Query/.test(operation) ? "reads" : "writes"] += CapacityUnits;
      }
      metered.bytes += Buffer.byteLength(text);
      response.writeHead(reply.status, { "Content-Type": "application/x-amz-json-1.0" }).end(text);
    } catch {
      // The function stopped waiting, and will call again.
      response.destroy();
    }
  });
  await once(meter.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (meter.address());
  const target = `${PROJECT}/tools/benchmarks/target`;
  const java = ["-XX:+UseSerialGC", "-cp", `${target}/benchmarks.jar:${target}/lib/*`, SERVER];
  const server = await start("java", ...java, PROJECT, `http://127.0.0.1:${port}`, scale, `${data}/requests.log`);

  return {
    site: server.said,
    /** A call that goes past the meter.
     * @param {string} operation @param {object} body @returns {Promise<Record<string, object>>} */
    database: async (operation, body) => JSON.parse(await (await call(operation, body)).text()),
    /** @returns {Usage} */
    usage() {
      const times = [...readFileSync(`${data}/requests.log`, "utf8").matchAll(/"ms":([\d.]+)/g)];
      const functionMs = times.reduce((sum, [, ms]) => sum + Math.ceil(Number(ms)), 0);
      return { at: performance.now(), requests: times.length, functionMs, ...metered };
    },
    async stop() {
      await server.stop();
      await dynalite.stop();
      meter.close();
      rmSync(data, { recursive: true });
    },
  };
}

/** Starts a program, and waits for its first line.
 * @param {string} program @param {string[]} flags */
async function start(program, ...flags) {
  const child = spawn(program, flags, { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  process.once("exit", () => child.kill());
  for await (const said of createInterface(child.stdout)) return { said, stop: () => child.kill() && ended };
  throw new Error(`${program} did not start.`);
}
