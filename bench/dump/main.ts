/** Times the CLI on dumps of 10 and 100 machines, and counts what is downloaded of a large artifact. */
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { Octokit } from '@octokit/core';
import { diagnoseIncident } from '../../src/diagnose/incident.js';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { connect } from '../../src/github/connect.js';
import { joinedSources } from '../../src/incident/source.js';
import { leadOf } from '../../src/report/finding.js';
import type { Report } from '../../src/report/report.js';
import { type Files, packTarball, packZip, StandIn } from '../../stand-in/index.js';
import { measure } from '../scan/process.js';
import { composeRun, FAILED_FILE } from './inputs.js';

const RUNS = 1;
const MEGABYTE = 1e6;

async function timeDumps(folder: string): Promise<void> {
  const rows = [];
  for (const machines of [10, 100]) {
    const files = composeRun(machines);
    const megabytes = Object.values(files).reduce((sum, { length }) => sum + length, 0) / MEGABYTE;
    for (const [form, path] of Object.entries(await saveEachWay(files, join(folder, String(machines))))) {
      const cost = measure([process.execPath, 'dist/cli.js', 'log', path, '--json'], RUNS);
      rows.push({
        machines,
        form,
        MB: Math.round(megabytes),
        seconds: Number(cost.seconds.toFixed(1)),
        'CPU seconds': Number(cost.cpuSeconds.toFixed(1)),
        'peak MB': Math.round(cost.megabytes),
        'right file': leadOf(JSON.parse(cost.output) as Report)?.evidence.file === FAILED_FILE,
      });
    }
  }
  console.table(rows);
}

async function saveEachWay(files: Files, stem: string): Promise<Record<string, string>> {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(stem, path)), { recursive: true });
    writeFileSync(join(stem, path), content);
  }
  writeFileSync(`${stem}.zip`, await packZip(files));
  writeFileSync(`${stem}.tar.gz`, await packTarball(files));
  return { folder: stem, zip: `${stem}.zip`, tarball: `${stem}.tar.gz` };
}

async function countDownload(): Promise<void> {
  const other = randomBytes(30 * MEGABYTE);
  const logs = { 'vm0/kubelet.log': 'starting\n'.repeat(400), 'vm1/kubelet.log': 'starting\n'.repeat(400) };
  const content = await packZip({ 'disk.img': other, ...logs, 'images.tar': other }, { level: 0 });
  const github = await StandIn.start();
  try {
    const repository = github.addRepository();
    const run = repository.addRun({ jobs: [{ artifacts: [{ name: 'e2e', content }] }] });
    const octokit = new Octokit({ baseUrl: github.url, auth: github.actionsToken(repository) });
    const { artifacts } = connect(octokit, { owner: repository.owner, repo: repository.name });
    const source = joinedSources((await artifacts.list(run.id)).map((artifact) => artifacts.files(artifact)));
    await diagnoseIncident(source, compileCatalog(), {
      jobLog: Readable.from([Buffer.from('Error: exit status 1\n')]),
    });
    const { bytesSent, requests } = github.blobs;
    console.log(
      `7 KB of logs in an artifact of ${content.length} bytes: ${bytesSent} bytes in ${requests.length} requests`,
    );
  } finally {
    await github.close();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'kops-triage-bench-'));
try {
  await countDownload();
  await timeDumps(folder);
} finally {
  rmSync(folder, { recursive: true });
}
