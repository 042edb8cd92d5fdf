import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_node_util
} from "./chunk-U74UZ6OK.js";
import {
  InputError,
  messageOf
} from "./chunk-7H42GGWU.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/cli/options.ts
var import_node_util = __toESM(require_node_util(), 1);
var FLAGS = {
  json: { type: "boolean" },
  markdown: { type: "boolean" },
  catalog: { type: "string", multiple: true },
  config: { type: "string" },
  source: { type: "string" },
  limit: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" }
};
var USAGE = `Says which error matters in a failed kOps job or a kOps issue, what it means and what to try.

Usage:
  kops-triage log FILE|URL              diagnose a log ("-" is standard input) or a workflow run
  kops-triage issue FILE|URL            diagnose an issue
  kops-triage explain MESSAGE|SLUG      print a catalog entry in full
  kops-triage catalog list              list the entries
  kops-triage catalog check [PATH...]   check your entries, or else the built-in ones
  kops-triage backtest OWNER/REPO       preview the bot on a repository's latest issues

Flags:
  --json                print JSON
  --markdown            print the comment that the bot would post
  --catalog PATH        add the entries in this file or folder (repeatable)
  --config FILE         read this configuration
  --source DIR|github   trace errors to the source code in this checkout, or on GitHub
  --limit N             how many issues backtest previews
  -h, --help            print this text
  --version             print the version
`;
function usageError(problem) {
  return new InputError(`${problem}; see kops-triage --help`);
}
function parseOptions(args) {
  const { values, positionals } = parseFlags(args);
  if (values.json && values.markdown) throw usageError("--json and --markdown exclude each other");
  if (values.limit !== void 0 && !/^[1-9]\d*$/.test(values.limit))
    throw usageError("--limit takes a number above 0");
  return {
    command: values.help ? "help" : values.version ? "version" : positionals[0],
    operands: positionals.slice(1),
    format: values.json ? "json" : values.markdown ? "markdown" : "text",
    catalogPaths: values.catalog ?? [],
    configPath: values.config,
    source: values.source,
    limit: values.limit === void 0 ? void 0 : Number(values.limit)
  };
}
function soleOperand({ command = "", operands }, what) {
  const [operand, extra] = operands;
  if (operand === void 0) throw usageError(`${command} needs ${what}`);
  if (extra !== void 0) throw usageError(`${command} takes one operand, but got ${operands.length}`);
  return operand;
}
function parseFlags(args) {
  try {
    return (0, import_node_util.parseArgs)({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    const [firstSentence = ""] = messageOf(error).split(/\.\s/);
    throw usageError(firstSentence);
  }
}

export {
  USAGE,
  usageError,
  parseOptions,
  soleOperand
};
