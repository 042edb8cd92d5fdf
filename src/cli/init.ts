import { existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import * as z from 'zod';
import { mayTestPullRequest } from '../plan/runs/selection.js';
import { safeForTerminal } from '../render/terminal.js';
import { InputError } from '../report/input-error.js';
import { fileProblem, readTextFile } from '../text/read-file.js';
import { isObject } from '../text/typed-data.js';
import { parseYaml } from '../text/yaml.js';
import { type Options, usageError } from './options.js';
import { print, printProblem } from './output.js';

const FOLDER = '.github/workflows';
const OWN_NAME = 'kops-triage';
const UNKNOWN_ACTION = 'OWNER/kops-triage@v1';

/** `e2e.yml` or `e2e.yaml` */
const WORKFLOW_FILE = /\.ya?ml$/;
/** `example/kops-triage@v1` */
const ACTION_REFERENCE = /^\w[\w-]*\/[\w./-]+@[\w./-]+$/;
/** GitHub reads the names under `workflow_run` as patterns, and refuses the file for an unescaped `C++` or `[e2e]`. */
const PATTERN_CHARACTER = /[\\*?+![\]]/g;

const workflowSchema = z.object({
  name: z.union([z.string(), z.number(), z.boolean()]).nullish(),
  on: z.union([
    z.string().transform((event) => [event]),
    z.array(z.string()),
    z
      .record(z.string(), z.unknown())
      .transform((events) => Object.keys(events).filter((event) => event !== 'push' || !isForTagsOnly(events.push))),
  ]),
  jobs: z
    .record(z.string(), z.object({ steps: z.array(z.object({ uses: z.string().optional() })).default([]) }))
    .catch({}),
});

interface WorkflowFile {
  path: string;
  name: string;
  events: string[];
  usesAction: boolean;
}

/** Writes the workflow that comments on pull requests whose other workflows fail. */
export async function initCommand({ operands, action = UNKNOWN_ACTION }: Options): Promise<void> {
  const [start = '.', extra] = operands;
  if (extra !== undefined) throw usageError('init takes one folder at most');
  if (!ACTION_REFERENCE.test(action)) throw usageError(`--action takes OWNER/REPO@REF, such as ${UNKNOWN_ACTION}`);
  if (!existsSync(start)) throw new InputError(`${start}: no such folder`);
  const folder = relative('.', join(findRepository(resolve(start)) ?? start, FOLDER)) || '.';
  const files = (await readdir(folder).catch(() => [])).filter((file) => WORKFLOW_FILE.test(file)).sort();
  const taken = files.find((file) => file.replace(WORKFLOW_FILE, '') === OWN_NAME);
  if (taken) throw new InputError(`${join(folder, taken)} exists already, and was left as it is`);

  const workflows = await readWorkflows(folder, files, action);
  const triage = workflows.find(({ usesAction, events }) => usesAction && events.includes('workflow_run'));
  if (triage) throw new InputError(`${triage.path} triages runs already; name any others under its \`workflows\``);
  for (const workflow of workflows) {
    const reason = whyLeftOut(workflow);
    if (reason) printProblem(`${workflow.path}: ${reason}; it was left out`);
  }
  const names = [...new Set(workflows.filter((workflow) => !whyLeftOut(workflow)).map(({ name }) => name))];
  if (names.length === 0) throw new InputError(`${folder}: there is no workflow whose runs could be triaged`);
  const path = join(folder, `${OWN_NAME}.yml`);
  await writeFile(path, composeWorkflow(names, action), { flag: 'wx' }).catch((error: unknown) => {
    throw fileProblem(path, error);
  });
  print(safeForTerminal(`Wrote ${path}, which triages ${names.map((name) => JSON.stringify(name)).join(', ')}.`));
  if (action === UNKNOWN_ACTION)
    print(safeForTerminal('Replace OWNER in it with the owner of your copy of kops-triage.'));
  print(safeForTerminal('It works once it is on the default branch.'));
}

function findRepository(folder: string): string | null {
  if (existsSync(join(folder, '.git')) || existsSync(join(folder, FOLDER))) return folder;
  return dirname(folder) === folder ? null : findRepository(dirname(folder));
}

/** A workflow with no name goes by its path. */
async function readWorkflows(folder: string, files: string[], action: string): Promise<WorkflowFile[]> {
  const repositoryIn = (reference: string): string => reference.replace(/@.*/, '').toLowerCase();
  const isAction = (uses = ''): boolean =>
    repositoryIn(uses) === repositoryIn(action) || repositoryIn(uses).endsWith(`/${OWN_NAME}`);
  const workflows: WorkflowFile[] = [];
  for (const file of files) {
    const path = join(folder, file);
    try {
      const workflow = workflowSchema.safeParse(parseYaml(await readTextFile(path), path).value).data;
      if (!workflow) throw new InputError(`${path}: not a workflow`);
      const name = String(workflow.name ?? '').trim() || `${FOLDER}/${file}`;
      const usesAction = Object.values(workflow.jobs).some(({ steps }) => steps.some(({ uses }) => isAction(uses)));
      workflows.push({ path, name, events: workflow.on, usesAction });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printProblem(`${error.message}; it was left out`);
    }
  }
  return workflows;
}

/** GitHub runs a workflow for no branch where `push` names tags and no branches. */
function isForTagsOnly(push: unknown): boolean {
  const filters = isObject(push) ? Object.keys(push) : [];
  return filters.some((key) => key.startsWith('tags')) && !filters.some((key) => key.startsWith('branches'));
}

/** One that tests a change may use the Action too, for its own log or its manifests. A triage may be started by hand. */
function whyLeftOut({ events, usesAction }: WorkflowFile): string | null {
  const testing = events.filter((event) => mayTestPullRequest({ event }));
  if (usesAction && testing.every((event) => event === 'workflow_dispatch')) return `it runs ${OWN_NAME} itself`;
  return testing.length === 0 ? 'it has no runs of its own for pull requests' : null;
}

function composeWorkflow(names: string[], action: string): string {
  // A JSON string is a YAML string too, whatever it holds.
  const items = names.map((name) => `      - ${JSON.stringify(name.replace(PATTERN_CHARACTER, '\\$&'))}`);
  return `# One comment on each pull request whose workflows fail, from forks too. It checks out nothing.
name: ${OWN_NAME}

on:
  workflow_run:
    workflows:
${items.join('\n')}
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
