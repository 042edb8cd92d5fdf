import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { diagnoseLog } from '../../src/diagnose/log.js';
import { BATCH_BYTES } from '../../src/logs/batches.js';
import { parseKlogPrefix } from '../../src/logs/record.js';
import { scanLog } from '../../src/logs/scan.js';
import { builtinCatalog, catalogWith, chunksOf, diagnose, EXIT_1, job, klog, noise, step } from '../support/logs.js';

const LOG = readFileSync('examples/failed-job.log', 'utf8').replace('\ufeff', '');
const eachLine = (change) => LOG.replace(/^.+$/gm, change);
const widgets = catalogWith({ slug: 'no-widget', errorMessage: 'no widget in pool %q', captures: ['pool'] });
const NO_WIDGET = 'no widget in pool "east"';

describe('the same log gives the same diagnosis', () => {
  test.each([
    ['CRLF', LOG.replaceAll('\n', '\r\n')],
    ['lone CRs', LOG.replaceAll('\n', '\r')],
    ['byte-order marks', eachLine('\ufeff$&')],
    ['no final line break', LOG.trimEnd()],
    ['UTF-16', Buffer.from(`\ufeff${LOG}`, 'utf16le')],
    ['gzip', gzipSync(LOG)],
    ['colour codes', LOG.replace(/joined|cluster|error/g, '\x1b[31m$&\x1b[0m')],
    ['colour codes spelled ^[', LOG.replaceAll('\x1b', '^[').replaceAll('joined', '^[[1mjoined^[[0m')],
    ['the columns of gh run view', eachLine('e2e\tRolling update\t$&')],
    ['smart quotes', LOG.replace(/"([^"\n]*)"/g, '“$1”')],
    ['no-break spaces', LOG.replaceAll(' ', '\u00a0')],
    ['> quoting', eachLine('> $&')],
    ['a last line that is not UTF-8', Buffer.concat([Buffer.from(LOG), Buffer.from([0xff, 0xe9])])],
  ])('saved with %s', async (_, saved) => {
    const clean = await diagnose(LOG);
    expect(clean.lead.slug).toBe('nodes-not-joined');
    expect(await diagnose(saved)).toEqual(clean);
  });

  test('however it is split into chunks', async () => {
    const bytes = Buffer.from(LOG.replaceAll('\n', '\r\n').replaceAll('"', '”'));
    const whole = await diagnoseLog(chunksOf(bytes), builtinCatalog());
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 200, size: 'max' }), async (cuts) => {
        const ends = [...cuts.sort((a, b) => a - b), bytes.length];
        async function* chunks() {
          for (const [index, end] of ends.entries()) yield bytes.subarray(ends[index - 1] ?? 0, end);
        }
        expect(await diagnoseLog(chunks(), builtinCatalog())).toEqual(whole);
      }),
      { seed: 5, numRuns: 20 },
    );
  });
});

test('any bytes give a diagnosis or are refused as not text', async () => {
  const fragment = fc.oneof(
    fc.constantFrom(...LOG.split('\n').slice(-60), ...step('x'), EXIT_1, '\r', '\x1b[', '> '),
    fc.string(),
  );
  const log = fc.oneof(
    fc.uint8Array(),
    fc.array(fragment, { maxLength: 40, size: 'max' }).map((lines) => lines.join('\n')),
  );
  await fc.assert(
    fc.asyncProperty(log, async (bytes) => {
      const outcome = await diagnose(bytes).catch((error) => error);
      expect(outcome.subject ?? outcome.name).toMatch(/^(log|InputError)$/);
    }),
    { seed: 6, numRuns: 150 },
  );
});

test.each([-30, -1, 0, 5, 400])(
  'an error %d bytes from the end of a block keeps its line and its context',
  async (offset) => {
    const filler = `${'x'.repeat(98)}\r\n`.repeat(10_400);
    const log = `${filler}${'y'.repeat(BATCH_BYTES - filler.length - offset - 2)}\r\nTypeError: bad\r\n  at a (a.js:1)\r\n${filler}`;
    const { lead } = await diagnose(log, { catalog: widgets });
    expect(lead.evidence).toMatchObject({ line: 10_402, count: 1, excerpt: ['TypeError: bad', '  at a (a.js:1)'] });
  },
);

test.each([8185, BATCH_BYTES - 10, 2 * BATCH_BYTES - 700])(
  'a message %d bytes into one long line is found',
  async (offset) => {
    for (const filler of ['x', 'a b']) {
      const padding = filler.repeat(offset).slice(0, offset);
      const { lead } = await diagnose(`first\n${padding}${NO_WIDGET}${padding}\n`, { catalog: widgets });
      expect(lead).toMatchObject({ captures: { pool: 'east' }, evidence: { line: 2 } });
    }
  },
);

test('a log whose line breaks were lost gives the same findings', async () => {
  const summary = ({ findings }) => findings.map(({ slug, role, evidence }) => [slug, role, evidence.text]);
  expect(summary(await diagnose(LOG.replaceAll('\n', ' ')))).toEqual(summary(await diagnose(LOG)));
});

test("a page of Prow's is split at klog headers, and its gaps are added up", async () => {
  const page = [
    '... skipping 12 lines ...',
    klog('I', 'a.go:1', 'starting'),
    klog('E', 'a.go:2', NO_WIDGET),
    '+ echo done',
    '... skipping 30 lines ...',
  ];
  const { lead, notes } = await diagnose(page.join(' '), { catalog: widgets });
  expect(lead.evidence.text).toBe(page[2]);
  expect(notes).toEqual([{ type: 'skipped-lines', count: 42 }]);
});

test.each([
  [`Dec  4 08:09:02 ip-10-0-8-187 kubelet: ${klog('E', 'cni.go:171', 'text')}`, 'kubelet'],
  [`nodeup[834]: ${klog('W', 'cni.go:171', 'text')}`, 'nodeup'],
  [klog('I', 'cni.go:171', 'text'), null],
])('the prefix of %s is read', (line, program) => {
  expect(parseKlogPrefix(line)).toEqual({ program, file: 'cni.go', line: 171, message: 'text' });
});

describe('when the digest is full, the middle goes', () => {
  const word = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const errors = (count) => Array.from({ length: count }, (_, index) => `Error: thing ${word(index)} broke`);

  test('of one step with many errors', async () => {
    const { phases } = await scanLog(chunksOf(errors(20_000).join('\n')), widgets, 'a.log');
    const lines = phases[0].blocks.map(({ head }) => head.line);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([160, 1, 20_000]);
  });

  test('but not the first failed test', async () => {
    const { lead } = await diagnose([...errors(500), '--- FAIL: TestFirst (0.1s)', ...errors(5000)], {
      catalog: widgets,
    });
    expect(lead.evidence.text).toContain('TestFirst');
  });

  test('of many steps, but not the one that failed', async () => {
    const steps = Array.from({ length: 400 }, () => step('check', errors(10))).flat();
    const log = job(steps, step('build', NO_WIDGET, EXIT_1), steps);
    const { phases } = await scanLog(chunksOf(log), widgets, 'a.log');
    expect(phases.length).toBeLessThanOrEqual(200);
    expect((await diagnose(log, { catalog: widgets })).lead.slug).toBe('no-widget');
  });
});

describe('a partial scan says so', () => {
  test('where the stream breaks', async () => {
    async function* broken() {
      yield Buffer.from(`${NO_WIDGET}\n`);
      throw new Error('the download stalled');
    }
    const { findings, notes } = await diagnoseLog(broken(), widgets);
    expect([findings[0].slug, notes]).toEqual(['no-widget', [{ type: 'partial', reason: 'the download stalled' }]]);
  });

  test('where gzip data is cut short', async () => {
    const { notes } = await diagnose(gzipSync(noise(90_000).join('\n')).subarray(0, -2000), { catalog: widgets });
    expect(notes).toEqual([{ type: 'partial', reason: expect.stringContaining('gzip data is damaged') }]);
  });

  test('where regular expressions meet their limit, and formats go on matching', async () => {
    const catalog = catalogWith(
      { slug: 'code', messagePattern: String.raw`^Z\d` },
      { slug: 'plain', errorMessage: 'no widget' },
    );
    const { findings, notes } = await diagnose(
      [...noise(3000), 'Z1', ...Array(600).fill('x '.repeat(2000)), NO_WIDGET],
      { catalog },
    );
    expect(findings.map(({ slug }) => slug)).toEqual(['plain', 'code']);
    expect(notes).toEqual([{ type: 'partial', reason: expect.stringContaining('limit of 2 million characters') }]);
  });
});

test('a flood of one error is counted, and hides neither the cause nor a failed test before it', async () => {
  const flood = Array.from({ length: 5000 }, (_, index) => `no widget in pool "east" after ${index} ms`);
  const log = [...flood, 'Error: the gear "a" is stripped', '--- FAIL: TestGear (0.1s)', ...flood];
  const { phases } = await scanLog(chunksOf(log.join('\n')), widgets, 'a.log');
  expect(phases[0].blocks.map(({ head, count }) => [head.line, count])).toEqual([
    [5001, 1],
    [5002, 1],
    [10_002, 10_000],
  ]);
});
