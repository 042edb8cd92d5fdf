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
} from "./chunk-4KZOTLKT.js";

// src/cli/main.ts
var [BROKE, BAD_INPUT] = [1, 2];
var WEB_ADDRESS = /^https?:\/\//;
async function run(options) {
  const { command } = options;
  switch (command) {
    case "log":
    case "issue": {
      const input = soleOperand(options, 'a file, "-" or an address on GitHub');
      if (WEB_ADDRESS.test(input)) return (await import("./online-3WXKC57K.js")).previewCommand(command, input, options);
      if (command === "log") return logCommand(input, options);
      return (await import("./issue-UMXGKEN7.js")).issueCommand(input, options);
    }
    case "backtest":
      return (await import("./online-3WXKC57K.js")).backtestCommand(soleOperand(options, "OWNER/REPO"), options);
    case "explain":
      return (await import("./explain-XHY6GRWR.js")).explainCommand(options);
    case "catalog":
      return (await import("./catalog-JXILHXBG.js")).catalogCommand(options);
    case "version":
      print((await import("./version-VUV7NBLJ.js")).VERSION);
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
