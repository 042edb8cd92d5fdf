import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { analyzeIssue, analyzeLog } from '../src/index.js';
import { ActionResult } from '../src/action/result.js';
import { triageIssue } from '../src/triage/issue.js';
import { packZip } from '../stand-in/archives.js';
import { triageRun } from '../src/triage/runs/run.js';
import { issueEvent, runEvent } from '../stand-in/index.js';
import { act } from './action/scene.js';
import { AWS_KEY_ID, generated, HUGGING_FACE_TOKEN, privateKey } from './redact/secrets.js';
import { failedLog } from './triage/runs/logs.js';
import { github, repository, servicesWith, triage } from './triage/runs/scene.js';

/* The door as a whole: a secret planted anywhere in the input comes out nowhere, not even in part. */

const KEY_LINE = privateKey().split('\n')[2];
/** Most are secrets only by what precedes them, which a cut or a capture could part them from. */
const FORMS = [
  ['%s', `ghp_${generated(36)}`],
  ['%s', AWS_KEY_ID],
  ['%s', HUGGING_FACE_TOKEN],
  ['deploy | %s', KEY_LINE],
  ['AWS_SECRET_ACCESS_KEY=%s', generated(40)],
  ['DB_PASS=%s', generated(18)],
  ['password: %s', generated(19)],
  ['map[X-Auth-Token:[%s]]', generated(23)],
  ['http.Header{"X-Api-Key":[]string{"a", "%s"}}', generated(25)],
  ['password = "" -> "%s"', generated(17)],
  ['- Name: "DB_PASSWORD", - Value: "%s",', generated(16)],
  ['--token %s', generated(33)],
  ['Bearer %s', generated(34)],
  ['curl -u admin:%s', generated(21)],
  ['https://admin:%s@proxy.internal/a', generated(22)],
];
const SECRETS = FORMS.map(([, secret]) => secret);
const TELLING_LENGTH = 10;

/** A secret among words, so that it falls on either side of each length at which something is cut. */
const planted = fc
  .tuple(
    fc.constantFrom(...FORMS),
    fc.oneof(fc.constant(0), fc.nat(40), fc.nat(200)),
    fc.oneof(fc.constant(0), fc.nat(120)),
  )
  .map(
    ([[form, secret], before, after]) => `${'so '.repeat(before)}${form.replace('%s', secret)}${' on'.repeat(after)}`,
  );

const ERRORS = [
  'Error: the sprocket refused %s',
  'Error: machine "%s" has not yet joined cluster',
  'Error: cluster not found "%s"',
  'Error: unknown flag: %s',
  'W0102 03:04:05.000006 7 executor.go:139] error running task "%s" (9m remaining to succeed): %s',
  'Pod\tkube-system/%s\tsystem-node-critical pod "%s" is pending',
  'An error occurred (AccessDenied): User: %s is not authorized to perform: %s',
  'dial tcp: lookup %s on 10.0.0.2:53: no such host',
  '=== RUN   TestA/%s\n    a_test.go:9: got %s\n--- FAIL: TestA/%s (0.00s)\nFAIL',
  'FAILED tests/test_a.py::test_b[%s] - AssertionError: %s',
  '  ● signs in with %s\n\n    Expected: %s',
  '[FAIL] [sig-node] %s\n  test/e2e/a.go:9',
  'pkg/a.go:3:1: undefined: %s',
  'panic: %s\n\ngoroutine 1 [running]:\nmain.run(%s)\n\t/src/main.go:3 +0x1',
  '│ Error: Invalid value\n│\n│   on main.tf line 3:\n│    3: %s',
  '{"level":"error","msg":"it broke: %s"}',
  '##[group]Run %s\n##[endgroup]\n%s',
  '+ kops update cluster --name %s\n%s',
];
const error = fc.tuple(fc.constantFrom(...ERRORS), planted).map(([shape, text]) => shape.replaceAll('%s', text));
const output = fc.array(error, { minLength: 1, maxLength: 3 }).map((errors) => errors.join('\n'));
const post = fc
  .tuple(planted, output)
  .map(([words, log]) => `kOps 1.30.1 fails with ${words}\n\n\`\`\`\n${log}\n\`\`\``);

const job = fc.record({
  name: planted,
  step: planted,
  output,
  annotation: planted,
  file: planted,
  conclusion: fc.constantFrom('failure', 'failure', 'timed_out'),
  logFault: fc.constantFrom(null, null, null, 'missing'),
});
const run = fc.record({ workflow: planted, branch: planted, jobs: fc.array(job, { minLength: 2, maxLength: 4 }) });
const issue = fc.record({ title: planted, body: post, reply: post, earlierTitle: planted });

async function addRun({ workflow, jobs }, pull?) {
  const seeds = jobs.map(async ({ step, output, annotation, file, ...job }) => {
    const junit = `<testsuite><testcase name="${file}"><failure message="${annotation}"/></testcase></testsuite>`;
    const content = await packZip({ [`${file}/journal.log`]: output, 'junit.xml': junit });
    return {
      ...job,
      log: failedLog(...output.split('\n')),
      steps: [{ name: step, conclusion: 'failure' }],
      annotations: [`Error: ${annotation}`],
      artifacts: [{ name: file, content }],
    };
  });
  return repository.addRun({ workflow, pull, jobs: await Promise.all(seeds) });
}

function addIssue({ title, body, reply, earlierTitle }) {
  repository.addIssue({ title: earlierTitle, body });
  const added = repository.addIssue({ title, body, author: 'reporter' });
  added.comment('reporter', reply);
  return added;
}

/** The places where a piece of a secret shows in the data, or in a marker within it. */
function leaksIn(data) {
  const json = JSON.stringify(data);
  const markers = [...json.matchAll(/<!-- kops-triage:\S+ (\S+) -->/g)].map(([, payload]) => atob(payload));
  const text = [json, ...markers].join('\n').toLowerCase();
  return SECRETS.flatMap((secret) => {
    const starts = Array.from({ length: secret.length - TELLING_LENGTH + 1 }, (_, at) => at);
    const found = starts
      .map((at) => text.indexOf(secret.slice(at, at + TELLING_LENGTH).toLowerCase()))
      .find((at) => at >= 0);
    return found === undefined ? [] : text.slice(Math.max(0, found - 100), found + 50);
  });
}

const sent = () => github.requests.map(({ query, body }) => ({ search: query.q, body }));
const holds = (arbitrary, numRuns, predicate) =>
  fc.assert(fc.asyncProperty(arbitrary, predicate), { seed: 11, numRuns, endOnFailure: true });

test('the search for leaks finds half a secret, even inside a marker', () => {
  expect(leaksIn(`<!-- kops-triage:runs:v2 ${btoa(AWS_KEY_ID.slice(10))} -->`)).toHaveLength(1);
});

test("a secret in a log is not in the log's Report", () =>
  holds(output, 60, async (text) => {
    expect(leaksIn(await analyzeLog(failedLog(...text.split('\n'))))).toEqual([]);
  }));

test.each([
  ['a failed test', '--- FAIL: TestEnv (0.00s)\n    a_test.go:9: mismatch (-want +got):'],
  ['an error', 'Error: the variables differ:'],
])('a value on the line below its name is in no Report of %s', async (_, head) => {
  const diff = `          \tName: "DB_PASSWORD",\n        - \tValue: "${generated(16)}",\n        + \tValue: "${generated(17)}",`;
  const text = `${head}\n${diff}\nFAIL`;
  const reports = [await analyzeLog(failedLog(...text.split('\n'))), await analyzeIssue(`\`\`\`\n${text}\n\`\`\``)];
  expect(leaksIn(reports)).toEqual([]);
});

test("a secret in an issue is not in the issue's Report, and the reporter is told to rotate it", () =>
  holds(post, 25, async (text) => {
    const report = await analyzeIssue(`${text}\n${AWS_KEY_ID}`);
    expect([leaksIn(report), report.notes[0].type]).toEqual([[], 'credential-pasted']);
  }));

test('a secret in a thread or an earlier issue is sent to GitHub in no comment, marker or search', () =>
  holds(issue, 3, async (seed) => {
    const added = addIssue(seed);
    github.clearRequests();
    const first = await triageIssue(servicesWith(), { number: added.number });
    added.edit({ body: 'Error: cluster not found "a.example.com"' });
    const second = await triageIssue(servicesWith(), { number: added.number });
    expect(added.botComments).not.toEqual([]);
    expect(leaksIn([sent(), first.report, second.report])).toEqual([]);
  }));

test("a secret in a run's names, logs, annotations or artifacts is in no comment, tracking issue or marker", () =>
  holds(run, 2, async (seed) => {
    for (const pull of [repository.addPull({ headBranch: seed.branch }), undefined]) {
      await triage(await addRun(seed, pull), { trackingIssues: true });
      expect(github.writes).not.toEqual([]);
      expect(leaksIn(sent())).toEqual([]);
    }
  }));

test("a secret in GitHub's error messages is in no comment or warning", () =>
  holds(planted, 3, async (message) => {
    const refuse = () => Promise.reject(new Error(message));
    async function* brokenLog() {
      yield Buffer.from('Validating the cluster\n');
      await refuse();
    }
    const services = servicesWith();
    const failing = {
      ...services,
      issues: { ...services.issues, search: refuse },
      runs: { ...services.runs, log: brokenLog },
    };
    const result = new ActionResult();
    const { number } = repository.addIssue({ body: 'kOps 1.30.1\n```\nError: cluster not found "a.example.com"\n```' });
    const { warnings } = await triageIssue(failing, { number });
    const { id } = repository.addRun({ pull: repository.addPull(), jobs: [{}] });
    await result.attempt('The run was not read.', () => triageRun(failing, { runId: id }));
    await result.attempt('Nothing was posted.', refuse);
    expect(warnings).not.toEqual([]);
    expect(leaksIn([sent(), warnings, result.warnings])).toEqual([]);
  }));

test("no secret is in the Action's log, annotations, summary, outputs or Report", () =>
  holds(fc.tuple(run, issue), 1, async ([runSeed, issueSeed]) => {
    const events = [runEvent(repository, await addRun(runSeed)), issueEvent(repository, addIssue(issueSeed))];
    for (const event of events) {
      const result = await act({ event, inputs: { 'tracking-issues': 'true', 'dry-run': 'true' } });
      expect(result.summary).toContain('[redacted]');
      expect(leaksIn(result)).toEqual([]);
    }
  }));
