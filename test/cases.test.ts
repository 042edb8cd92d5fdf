import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { analyzeIssue, analyzeLog, analyzeRun } from '../src/index.js';
import { leadOf } from '../src/report/finding.js';

function analyze(stem) {
  if (existsSync(stem)) return analyzeRun([stem]);
  if (existsSync(`${stem}.log`)) return analyzeLog(readFileSync(`${stem}.log`));
  return analyzeIssue(readFileSync([`${stem}.md`, `${stem}.thread.json`].find(existsSync)));
}

const squeezed = (text) => text.replace(/[\s\\`*]/g, '');
const holds = (text, parts) => parts.some((part) => squeezed(text).includes(squeezed(part)));

const folders = readdirSync('test/cases', { withFileTypes: true }).filter((entry) => entry.isDirectory());

describe.each(folders.map(({ name }) => `test/cases/${name}`))('%s', (folder) => {
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.expected\.json$/.exec(file)?.[1] ?? []);

  test.each(names)('%s gets the expected verdict', async (name) => {
    const expected = JSON.parse(readFileSync(`${folder}/${name}.expected.json`, 'utf8'));
    const { cause, missed = false, file = [], tests = [], mustSay, facts = {}, kind, product } = expected;
    const report = await analyze(`${folder}/${name}`);
    const { text, file: path } = leadOf(report)?.evidence ?? {};

    if (cause?.length === 0) expect(text).toBeUndefined();
    else if (cause) expect({ text, right: holds(text ?? '', cause) }).toEqual({ text, right: !missed });
    if (file.length > 0 && !missed) expect(file.filter((ending) => path.endsWith(ending))).not.toEqual([]);
    expect(tests.filter((part) => !report.failedTests.some((each) => holds(each.name, [part])))).toEqual([]);
    // What the manifest check says needs kOps' source.
    if (mustSay && report.subject === 'log') expect(holds(report.comment, mustSay)).toBe(true);
    expect(report).toMatchObject({ facts, ...(kind && { kind }), ...(product && { product }) });
    expect(report.missing).toEqual(expect.arrayContaining(expected.mustAsk ?? []));
    expect(report.missing.filter((detail) => expected.mustNotAsk?.includes(detail))).toEqual([]);
  });
});
