import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  usageError
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printProblem
} from "./chunk-22QW7DC7.js";
import {
  safeForTerminal
} from "./chunk-F2ACJWH7.js";
import {
  mayTestPullRequest
} from "./chunk-SLJYQ4GD.js";
import "./chunk-GF7TD7TH.js";
import {
  parseYaml
} from "./chunk-TRL7H3AA.js";
import "./chunk-L3UC3SYL.js";
import {
  isObject
} from "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-NR5RSQ4D.js";
import "./chunk-IQOGXMDR.js";
import {
  fileProblem,
  readTextFile
} from "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import {
  array,
  boolean,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-BFUT3UHR.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// src/cli/init.ts
import { existsSync } from "node:fs";
import { readdir, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
var FOLDER = ".github/workflows";
var OWN_NAME = "kops-triage";
var UNKNOWN_ACTION = "OWNER/kops-triage@v1";
var WORKFLOW_FILE = /\.ya?ml$/;
var ACTION_REFERENCE = /^\w[\w-]*\/[\w./-]+@[\w./-]+$/;
var PATTERN_CHARACTER = /[\\*?+![\]]/g;
var workflowSchema = object({
  name: union([string(), number(), boolean()]).nullish(),
  on: union([
    string().transform((event) => [event]),
    array(string()),
    record(string(), unknown()).transform((events) => Object.keys(events).filter((event) => event !== "push" || !isForTagsOnly(events.push)))
  ]),
  jobs: record(string(), object({ steps: array(object({ uses: string().optional() })).default([]) })).catch({})
});
async function initCommand({ operands, action = UNKNOWN_ACTION }) {
  const [start = ".", extra] = operands;
  if (extra !== void 0) throw usageError("init takes one folder at most");
  if (!ACTION_REFERENCE.test(action)) throw usageError(`--action takes OWNER/REPO@REF, such as ${UNKNOWN_ACTION}`);
  if (!existsSync(start)) throw new InputError(`${start}: no such folder`);
  const folder = relative(".", join(findRepository(resolve(start)) ?? start, FOLDER)) || ".";
  const files = (await readdir(folder).catch(() => [])).filter((file) => WORKFLOW_FILE.test(file)).sort();
  const taken = files.find((file) => file.replace(WORKFLOW_FILE, "") === OWN_NAME);
  if (taken) throw new InputError(`${join(folder, taken)} exists already, and was left as it is`);
  const workflows = await readWorkflows(folder, files, action);
  const triage = workflows.find(({ usesAction, events }) => usesAction && events.includes("workflow_run"));
  if (triage) throw new InputError(`${triage.path} triages runs already; name any others under its \`workflows\``);
  for (const workflow of workflows) {
    const reason = whyLeftOut(workflow);
    if (reason) printProblem(`${workflow.path}: ${reason}; it was left out`);
  }
  const names = [...new Set(workflows.filter((workflow) => !whyLeftOut(workflow)).map(({ name }) => name))];
  if (names.length === 0) throw new InputError(`${folder}: there is no workflow whose runs could be triaged`);
  const path = join(folder, `${OWN_NAME}.yml`);
  await writeFile(path, composeWorkflow(names, action), { flag: "wx" }).catch((error) => {
    throw fileProblem(path, error);
  });
  print(safeForTerminal(`Wrote ${path}, which triages ${names.map((name) => JSON.stringify(name)).join(", ")}.`));
  if (action === UNKNOWN_ACTION)
    print(safeForTerminal("Replace OWNER in it with the owner of your copy of kops-triage."));
  print(safeForTerminal("It works once it is on the default branch."));
}
function findRepository(folder) {
  if (existsSync(join(folder, ".git")) || existsSync(join(folder, FOLDER))) return folder;
  return dirname(folder) === folder ? null : findRepository(dirname(folder));
}
async function readWorkflows(folder, files, action) {
  const repositoryIn = (reference) => reference.replace(/@.*/, "").toLowerCase();
  const isAction = (uses = "") => repositoryIn(uses) === repositoryIn(action) || repositoryIn(uses).endsWith(`/${OWN_NAME}`);
  const workflows = [];
  for (const file of files) {
    const path = join(folder, file);
    try {
      const workflow = workflowSchema.safeParse(parseYaml(await readTextFile(path), path).value).data;
      if (!workflow) throw new InputError(`${path}: not a workflow`);
      const name = String(workflow.name ?? "").trim() || `${FOLDER}/${file}`;
      const usesAction = Object.values(workflow.jobs).some(({ steps }) => steps.some(({ uses }) => isAction(uses)));
      workflows.push({ path, name, events: workflow.on, usesAction });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printProblem(`${error.message}; it was left out`);
    }
  }
  return workflows;
}
function isForTagsOnly(push) {
  const filters = isObject(push) ? Object.keys(push) : [];
  return filters.some((key) => key.startsWith("tags")) && !filters.some((key) => key.startsWith("branches"));
}
function whyLeftOut({ events, usesAction }) {
  const testing = events.filter((event) => mayTestPullRequest({ event }));
  if (usesAction && testing.every((event) => event === "workflow_dispatch")) return `it runs ${OWN_NAME} itself`;
  return testing.length === 0 ? "it has no runs of its own for pull requests" : null;
}
function composeWorkflow(names, action) {
  const items = names.map((name) => `      - ${JSON.stringify(name.replace(PATTERN_CHARACTER, "\\$&"))}`);
  return `# One comment on each pull request whose workflows fail, from forks too. It checks out nothing.
name: ${OWN_NAME}

on:
  workflow_run:
    workflows:
${items.join("\n")}
    types: [completed]

permissions:
  actions: read
  checks: read
  contents: read
  pull-requests: write

jobs:
  # Passing runs count too: they mark the comment resolved.
  triage:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: ${action}
`;
}
export {
  initCommand
};
