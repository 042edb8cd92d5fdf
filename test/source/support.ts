import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { parseKlogPrefix } from '../../src/logs/record.js';
import { buildIndex } from '../../src/source/index/build.js';
import { DEFAULT_LIMITS } from '../../src/source/limits.js';
import { SourceStore } from '../../src/source/store.js';

const root = mkdtempSync(join(tmpdir(), 'kops-triage-source-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(root, 'scratch-'));

/** A Go file whose first statement is on line `firstLine`. */
export function goFile(statements, firstLine = 3) {
  return `package main${'\n'.repeat(firstLine - 2)}func run() error {\n${[statements].flat().join('\n')}\n}\n`;
}

/** A small project in which `WRAPPED_ERROR` passes through three files. */
export const PROJECT = {
  'go.mod': 'module example.org/orchard\n',
  'cmd/agent/main.go': goFile('klog.Warningf("agent run has failed (will retry in %s): %v", interval, err)'),
  'pkg/agent/plan.go': goFile('return fmt.Errorf("error planning the harvest: %w", err)'),
  'pkg/agent/ladder.go': goFile('return fmt.Errorf("ladder %q does not reach the tree", name)'),
};
export const WRAPPED_ERROR =
  'W0102 03:04:05.000006 7 main.go:3] agent run has failed (will retry in 30s): error planning the harvest: ladder "oak" does not reach the tree';

export function writeTree(files, directory = scratch()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
  return directory;
}

export function git(directory, ...args) {
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', ['-C', directory, ...settings, ...args], { env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function newClone() {
  const directory = scratch();
  git(directory, 'init', '-b', 'main');
  return directory;
}

export function commit(directory, files) {
  git(writeTree(files, directory), 'add', '.');
  git(directory, 'commit', '-m', 'Change');
  return git(directory, 'rev-parse', 'HEAD');
}

export async function* sourceFiles(files) {
  for (const [path, text] of Object.entries(files)) yield { path, text };
}

export const indexOf = (files, limits = {}) =>
  buildIndex(sourceFiles(files), { ...DEFAULT_LIMITS, ...limits }, new AbortController().signal);

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** A store with an empty cache of its own, and the failures that it was told of. */
export function newStore(limits = {}, cacheDirectory = scratch()) {
  const failures = [];
  const store = new SourceStore({ cacheDirectory, limits, onFailure: (reason) => failures.push(reason) });
  return { store, failures, cacheDirectory };
}

export function findingOf(text, { excerpt, ...rest } = {}) {
  const evidence = { text, line: 1, count: 1, ...(excerpt && { excerpt }) };
  const undocumented = { slug: null, title: text, area: null, captures: {}, otherCaptures: {}, advice: null };
  return { role: 'cause', ...undocumented, evidence, sources: [], ...rest };
}

export function diagnosisOf(findings, { version = null, commit = null, cloud = null, log = [] } = {}) {
  return {
    subject: 'log',
    findings: [findings].flat().map((each) => (typeof each === 'string' ? findingOf(each) : each)),
    facts: { kopsVersion: version, kubernetesVersion: null, cloud },
    missing: [],
    followUps: [],
    notes: [],
    related: [],
    clues: { kopsCommit: commit, clusterName: null, prefixes: log.map(parseKlogPrefix) },
  };
}

export const placesOf = (sites = []) => sites.map(({ path, line }) => `${path}:${line}`);
