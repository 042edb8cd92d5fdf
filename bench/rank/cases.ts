import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod';
import type { Catalog } from '../../src/catalog/catalog.js';
import { surveyRun } from '../../src/diagnose/log/diagnose.js';
import type { Measured } from '../../src/diagnose/log/rank.js';
import type { Scene } from '../../src/diagnose/log/scene.js';
import { readIncident } from '../../src/incident/incident.js';
import { bytesSource, pathsSource } from '../../src/incident/local.js';
import type { RunSource } from '../../src/incident/source.js';

/** A log or a run whose cause is known, with the features of its candidates. */
export interface Case {
  name: string;
  /** The folder that it is from; with ` + wrapper` where an empty wrapper line was put in. */
  set: string;
  /** Cases of one project are held out together. */
  project: string;
  /** Texts of which the lead must hold one. None where the job passed. */
  cause: string[];
  measured: Measured[];
  scene: Scene;
}

const EXPECTED = '.expected.json';
/** Cases take these in turn. */
const WRAPPERS = [
  'ERROR: the pipeline did not succeed',
  'Error: the release helper stopped early',
  'FATAL: cannot continue with the nightly run',
  '##[error]One or more quality gates were not met',
  'ci-wrapper: error: giving up on this shard',
  'ERROR: ci/run.sh: failure in stage 3 of 5',
  'Error: the checks are unhappy, please look at the output',
];
/** The runner's exit line. Group 1 is what stands before each line. */
const EXIT_LINE = /^(.*)##\[error\]Process completed with exit code/m;
/** `LogChunks Go/owner@repo/failed/1.log`, or `owner/repo` before a path or a commit */
const PROJECT_IN_ORIGIN = /^LogChunks \S+?\/([^/]+)|^([\w.-]+\/[\w.-]+)[:@]/;
const MAX_EVIDENCE = 500;

const expectation = z.object({ cause: z.array(z.string()).optional(), origin: z.string().default('') });

export async function readCases(folder: string, catalog: Catalog): Promise<Case[]> {
  const cases: Case[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(EXPECTED))) {
    const stem = join(folder, file.slice(0, -EXPECTED.length));
    const { cause, origin } = expectation.parse(JSON.parse(readFileSync(join(folder, file), 'utf8')));
    if (!cause) continue;
    const [, travis, github] = PROJECT_IN_ORIGIN.exec(origin) ?? [];
    const name = basename(stem);
    for (const [variant, source] of sourcesAt(stem, WRAPPERS[cases.length % WRAPPERS.length] ?? '')) {
      const { logs, failed } = await readIncident(source, catalog, { name });
      const { measured, scene } = surveyRun(logs, { failed });
      cases.push({ name, set: basename(folder) + variant, project: travis ?? github ?? name, cause, measured, scene });
    }
  }
  return cases;
}

function sourcesAt(stem: string, wrapper: string): [variant: string, RunSource][] {
  if (existsSync(stem)) return [['', pathsSource([stem])]];
  const path = [`${stem}.log`, `${stem}.log.gz`].find((candidate) => existsSync(candidate));
  if (path === undefined) return [];
  const bytes = path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
  const text = bytes.toString('latin1');
  const wrapped = Buffer.from(text.replace(EXIT_LINE, `$1${wrapper}\n$&`), 'latin1');
  const plain: [string, RunSource] = ['', bytesSource(bytes, 'job.log')];
  return EXIT_LINE.test(text) ? [plain, [' + wrapper', bytesSource(wrapped, 'job.log')]] : [plain];
}

/** White space, and the marks that Markdown adds, do not count. */
export function holdsCause({ cause }: Case, { candidate }: Measured): boolean {
  const squeeze = (text: string): string => text.replace(/[\s\\`*]/g, '');
  const { text } = candidate.key;
  const quoted = squeeze(
    text.length > MAX_EVIDENCE ? `${text.slice(0, MAX_EVIDENCE / 2)}…${text.slice(-MAX_EVIDENCE / 2)}` : text,
  );
  return cause.some((part) => quoted.includes(squeeze(part)));
}
