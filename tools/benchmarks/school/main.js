// Usage: see ../school.sh
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { arrivals } from "./arrivals.js";
import { history } from "./history.js";
import { lesson } from "./lesson.js";
import { playing } from "./playing.js";
import { report } from "./report.js";
import { PROJECT, startStack } from "./stack.js";
import { SimulatedTime } from "./time.js";

const MOST_DOLLARS_FOR_A_MILLION_MOVES = 2.5;

/** @type {Record<string, (stack: import("./stack.js").Stack) => Promise<void>>} */
const PARTS = {
  arrivals: simulated(arrivals),
  playing: simulated(playing),
  lesson,
  history,
  moves,
};

/** @param {(stack: import("./stack.js").Stack, time: SimulatedTime) => Promise<void>} part
 * @returns {(stack: import("./stack.js").Stack) => Promise<void>} */
function simulated(part) {
  return (stack) => {
    const time = new SimulatedTime();
    return time.run(() => part(stack, time));
  };
}

async function moves() {
  const line = execFileSync(`${PROJECT}/scripts/bench`, ["moves", "cost"], { encoding: "utf8" }).trim();
  report(Number(line.match(/\$([\d.]+)/)?.[1]) <= MOST_DOLLARS_FOR_A_MILLION_MOVES, line);
}

const { values, positionals } = parseArgs({
  options: { scale: { type: "string", default: "school" } },
  allowPositionals: true,
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part called ${unknown}. There are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const stack = await startStack(values.scale);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name](stack);
} finally {
  await stack.stop();
}
