import { diagnoseLog } from '../../src/diagnose/log.js';
import { Catalog, compileCatalog } from '../../src/catalog/catalog.js';
import { parseEntries } from '../../src/catalog/parse.js';
import { leadOf } from '../../src/report/finding.js';

let builtin;

export function builtinCatalog() {
  return (builtin ??= compileCatalog());
}

/** Entries from their fields; `documentation` is filled in. */
export function entriesOf(...fields) {
  const records = fields.map((entry) => ({ documentation: 'Notes.', ...entry }));
  const { entries, problems } = parseEntries(JSON.stringify(records), 'test.json');
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return entries;
}

export function catalogWith(...fields) {
  return new Catalog(entriesOf(...fields));
}

export async function* chunksOf(content, size = 2 ** 16) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export async function diagnose(content, { catalog = builtinCatalog(), ...options } = {}) {
  const text = Array.isArray(content) ? content.join('\n') : content;
  const diagnosis = await diagnoseLog(chunksOf(text), catalog, options);
  return { ...diagnosis, lead: leadOf(diagnosis) };
}

export const EXIT_1 = '##[error]Process completed with exit code 1.';

/** A `run:` step as the runner prints it. */
export function step(script, ...output) {
  const lines = script.split('\n');
  const echoed = lines.map((line) => `\x1b[36;1m${line}\x1b[0m`);
  return [`##[group]Run ${lines[0]}`, ...echoed, 'shell: /usr/bin/bash -e {0}', '##[endgroup]', ...output.flat()];
}

export function actionStep(name, ...output) {
  return [`##[group]Run ${name}`, 'with:', '  fail-on-error: true', '##[endgroup]', ...output.flat()];
}

/** A finished job, with one line a second from 10:00:00. */
export function job(...steps) {
  const lines = [
    "Current runner version: '2.336.0'",
    ...steps.flat(),
    'Post job cleanup.',
    'Cleaning up orphan processes',
  ];
  const time = (index) => new Date(Date.UTC(2026, 0, 15, 10, 0, index)).toISOString().replace('Z', '0000Z');
  return lines.map((line, index) => `${time(index)} ${line}\n`).join('');
}

export function klog(level, file, message) {
  return `${level}0115 10:00:00.000000    4242 ${file}] ${message}`;
}

export function noise(count) {
  return Array.from({ length: count }, (_, index) => `copied file ${index} of the set`);
}
