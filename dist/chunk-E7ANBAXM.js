import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// src/cli/options.ts
import { parseArgs } from "node:util";
var FLAGS = {
  json: { type: "boolean" },
  markdown: { type: "boolean" },
  why: { type: "boolean" },
  catalog: { type: "string", multiple: true },
  config: { type: "string" },
  source: { type: "string" },
  "kops-version": { type: "string" },
  limit: { type: "string" },
  action: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" }
};
var USAGE = `Says which error matters in a failed kOps job or a kOps issue, what it means and what to try.

Usage:
  kops-triage log PATH...               diagnose a run: logs, folders, archives, JUnit XML ("-" is standard input)
  kops-triage log URL                   diagnose a workflow run or a Prow job
  kops-triage issue FILE|URL            diagnose an issue
  kops-triage manifest FILE...          check Clusters and InstanceGroups against kOps' schema; exits 2 on a problem
  kops-triage explain MESSAGE|SLUG      print a catalog entry in full
  kops-triage catalog list              list the entries
  kops-triage catalog check [PATH...]   check your entries, or else the built-in ones
  kops-triage backtest OWNER/REPO       preview the bot on a repository's latest issues and failed runs
  kops-triage health OWNER/REPO         show what to mend first in a repository's CI
  kops-triage init [FOLDER]             write the workflow that triages this repository's failed runs

Flags:
  --json                print JSON
  --markdown            print the comment that the bot would post
  --why                 print each candidate for a log's lead, with its features and score
  --catalog PATH        add the entries in this file or folder (repeatable)
  --config FILE         read this configuration
  --source DIR|github   read kOps' source in this checkout, or on GitHub, to trace errors and check manifests
  --kops-version V      the release that manifest checks against; by default the newest source, on GitHub
  --limit N             how many issues and runs backtest or health reads
  --action REPO@REF     the copy of this Action that init's workflow uses
  -h, --help            print this text
  --version             print the version
`;
var COUNT = /^[1-9]\d*$/;
var COMMAND_LINE = { options: FLAGS, allowPositionals: true };
function usageError(problem) {
  return new InputError(`${problem}; see kops-triage --help`);
}
function parseOptions(args) {
  const { values, positionals } = parseFlags(args);
  if (values.json && values.markdown) throw usageError("--json and --markdown exclude each other");
  if (values.limit !== void 0 && !COUNT.test(values.limit)) throw usageError("--limit takes a number above 0");
  return {
    ...values,
    command: values.help ? "help" : values.version ? "version" : positionals[0],
    operands: positionals.slice(1),
    format: values.json ? "json" : values.markdown ? "markdown" : "text",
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
    return parseArgs({ args, ...COMMAND_LINE });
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
