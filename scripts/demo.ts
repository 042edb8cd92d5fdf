import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import colours from 'picocolors';
import { withoutMarker } from '../src/plan/marker.js';
import {
  AppProcess,
  deliver,
  issueEvent,
  runAction,
  runEvent,
  StandIn,
  until,
  packZip,
  type Issue,
  type Repository,
} from '../stand-in/index.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const DIST = join(ROOT, 'dist');

/** The steps of examples/failed-job.log, as GitHub's API would list them. */
const STEPS = [
  step('Set up job', '09:14:02', '09:14:02'),
  step('Check out', '09:14:04', '09:14:04'),
  step('Delete leftovers', '09:14:05', '09:14:06'),
  step('Create', '09:14:07', '09:14:38'),
  step('Validate', '09:14:39', '09:18:50'),
  step('Change the nodes', '09:18:52', '09:19:01'),
  step('Rolling update', '09:19:02', '09:28:55', 'failure'),
  step('Delete', '09:28:57', '09:30:27'),
];

const DUMP = [
  '172.20.41.7/kops-configuration.log',
  '172.20.44.19/kops-configuration.log',
  '172.20.52.8/kops-configuration.log',
];

function step(name: string, from: string, to: string, conclusion: 'success' | 'failure' = 'success') {
  return { name, conclusion, startedAt: `2026-03-12T${from}Z`, completedAt: `2026-03-12T${to}Z` };
}

const example = (name: string) => readFile(join(ROOT, 'examples', name), 'utf8');

async function failPullRequest(github: StandIn, repository: Repository): Promise<void> {
  heading('The Action (dist/action.js): a pull request fails with examples/failed-job.log');
  const pull = repository.addPull();
  const job = { name: 'rolling-update (aws)', log: await example('failed-job.log'), steps: STEPS };
  const event = runEvent(repository, repository.addRun({ pull, jobs: [job] }));
  const { outputs, log } = await runAction(join(DIST, 'action.js'), github, repository, { event });
  showComment(pull, log);
  fact('output "cause"', outputs.cause ?? '');

  github.clearRequests();
  await runAction(join(DIST, 'action.js'), github, repository, { event });
  fact('writes when run a second time', String(github.writes.length));
}

async function failWithDump(github: StandIn, repository: Repository): Promise<void> {
  heading('The same job on another pull request, which uploads examples/dump as an artifact');
  const name = 'rolling-update (aws)';
  for (let night = 0; night < 3; night++) repository.addRun({ jobs: [{ name, conclusion: 'success' }] });
  const dump = await Promise.all(DUMP.map(async (path) => [path, await example(join('dump', path))] as const));
  const artifacts = [{ name: 'dump', content: await packZip(Object.fromEntries(dump)) }];
  const pull = repository.addPull();
  const job = { name, log: await example('failed-job.log'), steps: STEPS, artifacts };
  const event = runEvent(repository, repository.addRun({ pull, jobs: [job] }));
  const { outputs, log } = await runAction(join(DIST, 'action.js'), github, repository, { event });
  showComment(pull, log);
  fact('output "cause"', outputs.cause ?? '');
  fact('output "classification"', outputs.classification ?? '');
}

async function openIssue(github: StandIn, repository: Repository): Promise<void> {
  heading('The App (dist/app.js): someone opens examples/issue.md');
  const app = github.addApp();
  app.install([repository]);
  const server = await AppProcess.start(join(DIST, 'app.js'), github, app);
  try {
    const [title, ...body] = (await example('issue.md')).split('\n');
    const issue = repository.addIssue({ title, body: body.join('\n') });
    await deliver(app, issueEvent(repository, issue));
    await until(() => issue.labels.length > 0);
    await server.idle();
    showComment(issue, server.output.join('\n'));
    fact('labels', issue.labels.join(', '));
  } finally {
    await server.stop();
  }
}

function heading(text: string): void {
  console.log(`\n${colours.bold(text)}\n`);
}

function fact(name: string, value: string): void {
  console.log(`  ${colours.dim(`${name}:`)} ${value}`);
}

function showComment({ number, botComments: [comment] }: Issue, output: string): void {
  if (!comment) throw new Error(`No comment was posted. The process printed:\n${output}`);
  const lines = withoutMarker(comment.body).trim().split('\n');
  console.log(`  ${colours.cyan(comment.author.login)} commented on #${number}:\n`);
  console.log(`${lines.map((line) => `  ${colours.dim('│')} ${line}`).join('\n')}\n`);
}

const github = await StandIn.start();
try {
  console.log('GitHub is played by a stand-in on loopback. Nothing leaves this machine.');
  const repository = github.addRepository('example/clusters');
  await failPullRequest(github, repository);
  await failWithDump(github, repository);
  await openIssue(github, repository);
} finally {
  await github.close();
}
