#!/usr/bin/env node
import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  InputError,
  USAGE,
  logCommand,
  messageOf,
  parseOptions,
  print,
  printProblem,
  soleOperand,
  usageError
} from "./chunk-GNBMGRKR.js";

// src/cli/main.ts
var [BROKE, BAD_INPUT] = [1, 2];
var WEB_ADDRESS = /^https?:\/\//;
async function run(options) {
  const { command } = options;
  switch (command) {
    case "log":
    case "issue": {
      const input = soleOperand(options, 'a file, "-" or an address on GitHub');
      if (WEB_ADDRESS.test(input)) return (await import("./online-EZJS5EWB.js")).previewCommand(command, input, options);
      if (command === "log") return logCommand(input, options);
      return (await import("./issue-SM5WRA7S.js")).issueCommand(input, options);
    }
    case "backtest":
      return (await import("./online-EZJS5EWB.js")).backtestCommand(soleOperand(options, "OWNER/REPO"), options);
    case "explain":
      return (await import("./explain-TEHT7ET2.js")).explainCommand(options);
    case "catalog":
      return (await import("./catalog-VFLMLKBX.js")).catalogCommand(options);
    case "version":
      print((await import("./version-EIKTT5XB.js")).VERSION);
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
