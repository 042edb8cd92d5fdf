/** Installs the package outside the checkout, as users do, and uses each part. It needs the npm registry. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  AppProcess,
  deliver,
  issueEvent,
  packTarball,
  packZip,
  runAction,
  runEvent,
  StandIn,
  until,
} from '../stand-in/index.js';

const ERROR = 'machine "i-0a1b2c3d4e5f60718" has not yet joined cluster';
const SLUG = 'nodes-not-joined';
const TSC = resolve('node_modules/typescript/bin/tsc');

const LIBRARY_USER = `
import { analyzeIssue, analyzeLog, InputError, loadCatalog, type Report } from 'kops-triage';
const catalog = await loadCatalog();
const reports: Report[] = [await analyzeLog('${ERROR}', { catalog }), await analyzeIssue('Help\\n${ERROR}')];
const refused = await loadCatalog(['absent.yaml']).catch((error: unknown) => error instanceof InputError);
console.log(...reports.map(({ findings }) => findings[0]?.slug), refused);
`;

/** In the shape of kOps' own, with one key below `spec`. */
const CRD = `spec:
  versions:
    - name: v1alpha2
      schema:
        openAPIV3Schema:
          type: object
          properties:
            apiVersion: { type: string }
            kind: { type: string }
            spec: { type: object, properties: { sshKeyName: { type: string } } }
`;
const RUN = {
  'build-log.txt': `Error: ${ERROR}\n`,
  'junit.xml': '<testsuite><testcase name="TestJoin"><failure message="no nodes"/></testcase></testsuite>',
};

const root = mkdtempSync(join(tmpdir(), 'kops-triage-install-'));
const github = await StandIn.start();
const repository = github.addRepository('example/clusters');

function run(cwd: string, command: string, args: string[], input = ''): string {
  return execFileSync(command, args, { cwd, input, encoding: 'utf8' }).trim();
}

function install(name: string, source: string): string {
  const project = join(root, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(project, 'npm', ['install', '--loglevel=error', '--no-audit', '--prefer-offline', source]);
  return project;
}

function checkCliAndLibrary(project: string): void {
  assert.match(run(project, 'node_modules/.bin/kops-triage', ['log', '-', '--json'], ERROR), new RegExp(SLUG));
  writeFileSync(join(project, 'user.ts'), LIBRARY_USER);
  run(project, process.execPath, [TSC, '--strict', '--module', 'nodenext', '--target', 'es2023', 'user.ts']);
  assert.equal(run(project, process.execPath, ['user.js']), `${SLUG} ${SLUG} true`);
}

async function checkCommands(project: string): Promise<void> {
  const files = {
    ...Object.fromEntries(Object.entries(RUN).map(([name, text]) => [`run/${name}`, text])),
    'run.zip': await packZip(RUN),
    'run.tar.gz': await packTarball(RUN),
    'kops/k8s/crds/kops.k8s.io_clusters.yaml': CRD,
    'kops/k8s/crds/kops.k8s.io_instancegroups.yaml': CRD,
    'cluster.yaml': 'apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\nspec:\n  sshKeyNam: a\n',
    '.github/workflows/e2e.yml': 'name: End to end\non: pull_request\n',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), content);
  }
  // Not with `run`, which would block the stand-in in this process.
  const cli = async (args: string, expected: RegExp, status = 0): Promise<void> => {
    const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: github.actionsToken(repository), HOME: root };
    const child = new AppProcess(join(project, 'node_modules/.bin/kops-triage'), env, {
      args: args.split(' '),
      cwd: project,
    });
    assert.equal(await child.exited, status, `${args}: ${child.output.join('\n')}`);
    assert.match(child.output.join('\n'), expected);
  };
  for (const path of ['run', 'run.zip', 'run.tar.gz']) {
    await cli(`log ${path} --json`, new RegExp(`^(?=[^]*"${SLUG}")(?=[^]*"TestJoin")`));
  }
  await cli('manifest cluster.yaml --source kops', /^cluster\.yaml:4: .*sshKeyName/, 2);
  repository.addRun({ jobs: [{ name: 'e2e', log: ERROR }] });
  await cli(`health ${repository.fullName} --json`, /never joined/);
  await cli('init', /^Wrote/);
  assert.match(readFileSync(join(project, '.github/workflows/kops-triage.yml'), 'utf8'), /End to end/);
}

async function checkApp(project: string): Promise<void> {
  const app = github.addApp();
  app.install([repository]);
  const bin = join(project, 'node_modules/.bin/kops-triage-app');
  const server = await AppProcess.start(bin, github, app, { CATCH_UP_HOURS: '0' });
  try {
    const issue = repository.addIssue({ title: 'Help', body: ERROR });
    await deliver(app, issueEvent(repository, issue));
    await until(() => issue.botComments.length === 1);
  } finally {
    await server.stop();
  }
}

async function checkAction(): Promise<void> {
  const copy = join(root, 'action');
  for (const path of ['action.yml', 'dist']) cpSync(path, join(copy, path), { recursive: true });
  const pull = repository.addPull();
  const event = runEvent(repository, repository.addRun({ pull, jobs: [{ name: 'e2e', log: ERROR }] }));
  const { outputs } = await runAction(join(copy, 'dist/action.js'), github, repository, { event });
  assert.deepEqual([outputs.cause, pull.botComments.length], [SLUG, 1]);
}

try {
  const sources = {
    tarball: join(root, run('.', 'npm', ['pack', '--silent', '--pack-destination', root])),
    git: `git+${pathToFileURL(resolve('.')).href}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const project = install(name, source);
    checkCliAndLibrary(project);
    await checkCommands(project);
    await checkApp(project);
    console.log(`From the ${name} install, the CLI's commands, the library with its types and the App run.`);
  }
  await checkAction();
  console.log('A copy of action.yml and dist/ alone runs the Action.');
} finally {
  await github.close();
  rmSync(root, { recursive: true });
}
