#!/usr/bin/env node
import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  USAGE,
  parseOptions,
  soleOperand,
  usageError
} from "./chunk-2QOW3RU4.js";
import "./chunk-U74UZ6OK.js";
import {
  InputError,
  logCommand,
  messageOf,
  print,
  printProblem
} from "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";

// src/cli/main.ts
var [BROKE, BAD_INPUT] = [1, 2];
var WEB_ADDRESS = /^https?:\/\//;
async function run(options) {
  const { command } = options;
  switch (command) {
    case "log":
    case "issue": {
      const input = soleOperand(options, 'a file, "-" or an address on GitHub');
      if (WEB_ADDRESS.test(input)) return (await import("./online-IEWLVCRO.js")).previewCommand(command, input, options);
      if (command === "log") return logCommand(input, options);
      return (await import("./issue-ZFUI4AMO.js")).issueCommand(input, options);
    }
    case "backtest":
      return (await import("./online-IEWLVCRO.js")).backtestCommand(soleOperand(options, "OWNER/REPO"), options);
    case "explain":
      return (await import("./explain-OW2HJIT3.js")).explainCommand(options);
    case "catalog":
      return (await import("./catalog-B4BB2H2C.js")).catalogCommand(options);
    case "version":
      print((await import("./package-GS7EC7V5.js")).default.version);
      return;
    case "help":
      print(USAGE);
      return;
    default:
      throw usageError(command === void 0 ? "no command given" : `unknown command "${command}"`);
  }
}
try {
  await run(parseOptions(process.argv.slice(2)));
} catch (error) {
  printProblem(error instanceof InputError ? error.message : `unexpected error: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? BAD_INPUT : BROKE;
}
