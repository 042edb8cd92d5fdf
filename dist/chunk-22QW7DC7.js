import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_picocolors,
  safeForTerminal,
  withoutRunnerCommands
} from "./chunk-F2ACJWH7.js";
import {
  redact,
  writeRedacted
} from "./chunk-IQOGXMDR.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var MAX_WIDTH = 100;
var BAR_WIDTH = 20;
function terminal() {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const { isTTY = false, columns } = process.stdout;
  return {
    colours: import_picocolors.default.createColors(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTTY)),
    width: isTTY ? Math.min(columns || MAX_WIDTH, MAX_WIDTH) : Infinity
  };
}
function print(text) {
  process.stdout.write(withoutRunnerCommands(text.endsWith("\n") ? text : `${text}
`));
}
function printJson(value) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(writeRedacted(value, (safe) => JSON.stringify(safe, null, 2).replace(/[\u007f-\u009f]|(?<=##)\[/g, escape)));
}
function printProblem(message) {
  process.stderr.write(`kops-triage: ${safeForTerminal(redact(message).replace(/\s*\n\s*/g, " "))}
`);
}
function progressBar(total, stream = process.stderr) {
  const fifthsOf = (done) => Math.floor(5 * done / total);
  return (done) => {
    const bar = `[${"#".repeat(Math.floor(BAR_WIDTH * done / total)).padEnd(BAR_WIDTH, "-")}] ${done}/${total}`;
    if (stream.isTTY) stream.write(`\r${bar}${done === total ? "\n" : ""}`);
    else if (fifthsOf(done) > fifthsOf(done - 1)) stream.write(`${bar}
`);
  };
}

export {
  terminal,
  print,
  printJson,
  printProblem,
  progressBar
};
