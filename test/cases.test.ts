import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { analyzeIssue, analyzeLog } from '../src/index.js';
import { leadOf } from '../src/report/finding.js';

describe.each([
  ['test/cases/kops-logs', analyzeLog],
  ['test/cases/issues', analyzeIssue],
])('%s', (folder, analyze) => {
  const names = readdirSync(folder).flatMap((file) => /^(.*)\.expected\.json$/.exec(file)?.[1] ?? []);

  test.each(names)('%s gets the expected verdict', async (name) => {
    const {
      cause,
      facts = {},
      kind,
      product,
      mustAsk = [],
      mustNotAsk = [],
    } = JSON.parse(readFileSync(`${folder}/${name}.expected.json`, 'utf8'));
    const input = ['.log', '.md', '.thread.json'].map((extension) => `${folder}/${name}${extension}`).find(existsSync);
    const report = await analyze(readFileSync(input));
    const quoted = leadOf(report)?.evidence.text;

    if (cause?.length === 0) expect(quoted).toBeUndefined();
    else if (cause) expect(quoted).toContain(cause.find((text) => quoted?.includes(text)) ?? cause[0]);
    expect(report).toMatchObject({ facts, ...(kind && { kind }), ...(product && { product }) });
    expect(report.missing).toEqual(expect.arrayContaining(mustAsk));
    expect(report.missing.filter((detail) => mustNotAsk.includes(detail))).toEqual([]);
  });
});
