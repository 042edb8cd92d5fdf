import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { analyzeIssue, analyzeLog } from '../../src/index.js';
import { leadOf } from '../../src/report/finding.js';
import { packTarball } from '../../stand-in/archives.js';
import { manifest } from '../../test/manifest/crds.js';
import { scratchFiles } from '../../test/support/cli.js';
import { useSite } from './browser.js';

const site = useSite();
const save = scratchFiles();
const LOG = readFileSync('examples/failed-job.log', 'utf8');
const ISSUE = readFileSync('examples/issue.md', 'utf8');
const MANIFEST = manifest('kubelet: {}');
const ERROR = 'machine "i-0a1b2c3d4e5f60718" has not yet joined cluster';

async function paste(page, text) {
  await page.getByRole('textbox').fill(text);
  await page.getByRole('button', { name: 'Diagnose' }).click();
  await page.locator('#result').waitFor();
}

const choose = (page, name, content) => page.locator('#file').setInputFiles(save(name, content));

async function expectVerdictOf(page, report) {
  const lead = leadOf(report);
  expect(await page.locator('.verdict').innerText()).toContain(lead.title.replaceAll('`', ''));
  expect(await page.locator('.lead span').innerText()).toBe(String(lead.evidence.line));
  expect(await page.locator('.lead mark').innerText()).toContain(lead.evidence.text.slice(-30, -1));
}

test('by keyboard alone, a sample gets the verdict of the library, with its lead in view among its neighbours', async () => {
  const page = await site.open();
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let tabs = 0; tabs < 15 && (await focused()) !== 'A failed e2e job'; tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.locator('#result:focus').waitFor();
  await expectVerdictOf(page, await analyzeLog(LOG));
  const [frame, lead] = [await page.locator('.lines').boundingBox(), await page.locator('.lead').boundingBox()];
  expect([lead.y > frame.y, lead.y + lead.height < frame.y + frame.height]).toEqual([true, true]);
  await page.getByRole('link', { name: 'Read the page on this error' }).press('Enter');
  await page.waitForURL(`${site.url}errors/nodes-not-joined/`);
});

test('the failed tests are listed with their places and reasons', async () => {
  const page = await site.open();
  await page.getByRole('button', { name: 'Failing unit tests' }).click();
  expect(await page.locator('.tests').innerText()).toMatch(
    /TestUtilitySubnetsDoNotOverlap \S*subnets_test\.go:112\s.*overlaps the subnet/,
  );
  expect(await page.locator('.verdict').innerText()).not.toMatch(/other test|TestUtilitySubnets/);
});

test('a lead that runs over several lines is marked whole', async () => {
  const page = await site.open();
  const assertion = ['expect(received).toBe(expected) // Object.is equality', '', 'Expected: "a/"', 'Received: "a"'];
  await paste(
    page,
    [
      'FAIL test/a.test.ts',
      '  ● joins paths',
      '',
      ...assertion.map((line) => `    ${line}`),
      '',
      'Tests: 1 failed, 1 total',
    ].join('\n'),
  );
  expect(await page.locator('.lead span').allInnerTexts()).toEqual(['4', '5', '6', '7']);
});

test('a pasted issue is known as one, and is diagnosed with the network switched off', async () => {
  const page = await site.open();
  await paste(page, ERROR);
  await page.context().setOffline(true);
  await paste(page, ISSUE);
  await expectVerdictOf(page, await analyzeIssue(ISSUE));
  expect(await page.locator('.verdict').innerText()).toMatch(/Read as an issue[^]*kops version/);

  await page.getByLabel('Read as').selectOption('log');
  await page.getByText('Read as a log', { exact: true }).waitFor();
});

test('a log that starts by printing a manifest is still diagnosed', async () => {
  const page = await site.open();
  await paste(page, MANIFEST + ERROR);
  await expectVerdictOf(page, await analyzeLog(MANIFEST + ERROR));
});

test('a paste into the empty box needs no click', async () => {
  const page = await site.open('', { permissions: ['clipboard-write'] });
  await page.evaluate((log) => navigator.clipboard.writeText(log), LOG);
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expectVerdictOf(page, await analyzeLog(LOG));
});

test('a dropped file is diagnosed', async () => {
  const page = await site.open();
  const dataTransfer = await page.evaluateHandle((log) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([log], 'dropped.log'));
    return transfer;
  }, LOG);
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expectVerdictOf(page, await analyzeLog(LOG));
});

test.each([
  ['gzipped', gzipSync(LOG)],
  ['in UTF-16 with CRLF', Buffer.from(LOG.replaceAll('\n', '\r\n'), 'utf16le')],
  ['behind a progress bar', `10%\r50%\r100%\r\r\n${LOG}`],
])('a log that is %s has the right line marked', async (_, content) => {
  const page = await site.open();
  await choose(page, 'job.log', content);
  await expectVerdictOf(page, await analyzeLog(content));
});

test('a large file shows its progress, can be cancelled, and is read to its end', async () => {
  const page = await site.open();
  const filler = 'I0312 09:14:02.101789 2599 apply.go:10] all is well\n'.repeat(2_000_000);
  const path = save('large.log', filler + ERROR);
  await page.locator('#file').setInputFiles(path);
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await page.locator('#working, #result').filter({ visible: true }).count()).toBe(0);

  await page.locator('#file').setInputFiles(path);
  await page.waitForFunction(() => document.querySelector('progress').value > 0);
  expect(await page.getByRole('progressbar').isVisible()).toBe(true);
  expect(await page.locator('.lead').innerText()).toMatch(/^2000001\s+machine/);
});

test.each([
  ['photo.png', Buffer.alloc(5000, 1), 'photo.png: this is a binary file'],
  ['junit.xml', '<?xml version="1.0"?>\n<testsuite name="e2e"/>', 'junit.xml: this is a test report'],
  ['dump.tar.gz', await packTarball({ 'a.log': LOG }), 'dump.tar.gz: this is a tar archive; unpack it'],
  ['cluster.yaml', MANIFEST, 'kops-triage manifest FILE'],
  ['cluster.json', JSON.stringify(parse(MANIFEST), null, 2), 'kops-triage manifest FILE'],
  ['empty.log', '', 'empty.log: there is no text in it'],
  ['broken.gz', Buffer.from([0x1f, 0x8b, 1, 2, 3, 4, 5, 6, 7, 8, 9]), 'broken.gz: its gzip data is damaged'],
])('%s gets a clear message, and the page works on', async (name, content, message) => {
  const page = await site.open();
  await choose(page, name, content);
  expect(await page.getByRole('alert').innerText()).toContain(message);
  await paste(page, ERROR);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('pasted text stays text, and a secret in it is not shown again', async () => {
  const page = await site.open();
  const markup = '<img src=x onerror=alert(1)> [click](https://example.com/x) </summary><script>alert(1)</script>';
  const token = `ghp_${'a1B2c3'.repeat(6)}`;
  await paste(page, `token=${token}\nError: cannot parse ${markup}\n##[error]Process completed with exit code 1.`);
  expect(await page.locator('#result').locator('img, script, a[href*="example.com"]').count()).toBe(0);
  expect(await page.locator('.lead').innerText()).toContain(markup);
  expect(await page.locator('#result').textContent()).not.toContain(token);
});
