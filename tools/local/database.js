// Serves the DynamoDB protocol from a folder. Usage: node database.js FOLDER HOST PORT
// It prints one line, its port or why it cannot start. It ends when its input closes, so it never outlives its parent.
import { once } from "node:events";
import dynalite from "dynalite";
import { Level } from "level";

const [path, host, port] = process.argv.slice(2);

/** @param {string} reason */
function refuse(reason) {
  console.log(reason);
  process.exit(1);
}

/** dynalite opens the folder in the background and drops the reason for a failure, so the folder is tried first. */
async function tryFolder() {
  const folder = new Level(path);
  try {
    await folder.open();
  } catch (error) {
    const cause = /** @type {NodeJS.ErrnoException} */ (/** @type {Error} */ (error).cause ?? error);
    refuse(
      cause.code === "LEVEL_LOCKED"
        ? `Another Wordyard is using ${path}. Stop that one, or choose another folder with --data.`
        : `The database in ${path} cannot be opened (${cause.message}). Choose another folder with --data.`,
    );
  }
  await folder.close();
}

/** Gives the port once a call has been answered, which shows that dynalite holds the folder. */
async function serve() {
  const server = dynalite({ path, createTableMs: 0, deleteTableMs: 0, updateTableMs: 0 });
  server.keepAliveTimeout = 60_000;
  // dynalite's own listener throws when a caller hangs up in mid-request. Without one, Node just drops the request.
  server.on("request", (request) => request.removeAllListeners("error"));
  await once(server.listen(Number(port), host), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  const reply = await fetch(`http://${host}:${bound}`, {
    method: "POST",
    body: "{}",
    headers: {
      "Content-Type": "application/x-amz-json-1.0",
      "X-Amz-Target": "DynamoDB_20120810.ListTables",
      "X-Amz-Date": "20260101T000000Z",
      Authorization: "AWS4-HMAC-SHA256 Credential=local, SignedHeaders=host, Signature=local",
    },
  });
  if (!reply.ok) throw new Error(await reply.text());
  return bound;
}

/** @param {Error} error */
const failToStart = (error) => refuse(`The database did not start: ${error.message}`);

// Ctrl-C reaches the whole process group, but requests in flight still need the database.
process.on("SIGINT", () => {});
process.stdin.on("close", () => process.exit(0)).resume();

process.on("uncaughtException", failToStart);
await tryFolder();
console.log(String(await serve()));
// Nobody reads a second line, so a later crash is left to Node, which reports it on standard error.
process.off("uncaughtException", failToStart);
