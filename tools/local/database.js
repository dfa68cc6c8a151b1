// Serves the DynamoDB protocol from a folder. Usage: node database.js FOLDER HOST PORT
// It prints its port, and ends when its input closes, so it outlives its parent under no signal.
import dynalite from "dynalite";

const [path, host, port] = process.argv.slice(2);

process.on("uncaughtException", (error) => {
  // dynalite drops the reason why a folder did not open, which is nearly always its lock.
  const unopened = /** @type {NodeJS.ErrnoException} */ (error).code === "LEVEL_DATABASE_NOT_OPEN";
  console.log(
    unopened
      ? `Another Wordyard is using ${path}, or it cannot be read. Stop that one, or choose another folder with --data.`
      : `The database did not start: ${error.message}`,
  );
  process.exit(1);
});
// Ctrl-C reaches the whole process group, but requests in flight still need the database.
process.on("SIGINT", () => {});
process.stdin.on("close", () => process.exit(0)).resume();

const server = dynalite({ path, createTableMs: 0, deleteTableMs: 0, updateTableMs: 0 });
server.keepAliveTimeout = 60_000;
server.listen(Number(port), host, async () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address()).port;
  // The folder opens lazily, so one call is made to learn that it can be.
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
  console.log(reply.ok ? String(bound) : `The database could not open ${path}.`);
});
