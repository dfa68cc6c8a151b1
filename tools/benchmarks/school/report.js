/** Prints a result beside whether it meets its target, and fails the run if not.
 * @param {boolean} met @param {string} result @param {string[]} details */
export function report(met, result, ...details) {
  console.log([`${met ? "ok    " : "MISSED"}  ${result}`, ...details].join("\n        "));
  if (!met) process.exitCode = 1;
}

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
