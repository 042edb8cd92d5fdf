import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { useSite } from './browser.js';

const site = useSite();
const { entries } = compileCatalog();
const read = (path) => readFileSync(path, 'utf8');

test('every entry has a page, and every link leads to a file and an anchor that exist, by a relative path', () => {
  const pages = readdirSync('site/dist', { recursive: true }).filter((file) => file.endsWith('index.html'));
  expect(pages).toEqual(expect.arrayContaining(entries.map(({ slug }) => `errors/${slug}/index.html`)));
  const broken = pages.flatMap((page) =>
    [...read(join('site/dist', page)).matchAll(/ (?:href|src)="(?!https?:)([^"#]*)(?:#([^"]*))?"/g)]
      .filter(([, path, anchor]) => {
        const target = join('site/dist', dirname(page), path, /(?:^|\/)$/.test(path) ? 'index.html' : '');
        return path.startsWith('/') || !existsSync(target) || (anchor && !read(target).includes(`id="${anchor}"`));
      })
      .map(([link]) => `${page}:${link}`),
  );
  expect(broken).toEqual([]);
});

test('an entry shows its message, its advice with placeholders intact, its causes and where to edit it', async () => {
  const page = await site.open('errors/nodes-not-joined');
  const text = await page.locator('main').innerText();
  expect(text).toMatch(/"i-0a1b2c3d4e5f60718" has not yet joined cluster[^]*What it means[^]*What to try[^]*<machine>/);
  expect(await page.getByRole('link', { name: 'Edit this page' }).getAttribute('href')).toMatch(
    /\/edit\/.+\/catalog\/validation\/nodes-not-joined\.yaml$/,
  );
  await page.locator('[data-slug="etcd-no-quorum"] a').click();
  expect(await page.locator('[data-slug="nodes-not-joined"] a').innerText()).toContain('never joined');
});

test('a cause that holds only for some reports comes after the others', async () => {
  const page = await site.open('errors/nodes-not-joined/');
  expect(await page.innerText('main')).toMatch(/nodeup is stuck[^]*skips a minor version[^]*What to try/);
});

test('a warning stands before its step, a change comes with its preview, and a bug with its fix', async () => {
  const textOf = async (isWanted) => (await site.open(`errors/${entries.find(isWanted).slug}/`)).innerText('main');
  expect(await textOf(({ slug }) => slug === 'etcd-needs-restore')).toMatch(/Warning\. [^]*restore-backup NAME/);
  expect(await textOf(({ solutions }) => solutions.some(({ applies }) => applies === 'update'))).toMatch(
    /preview with kops update cluster --name <cluster>[^]*terraform plan/,
  );
  expect(await textOf(({ bug }) => bug?.pullRequests.length > 0)).toMatch(/Fixed in kOps 1\.\d+.*kubernetes\/kops#\d+/);
});

test('search starts from any page, and goes on with the network switched off', async () => {
  const page = await site.open('docs/');
  await page.getByRole('searchbox').fill('etcd quorum');
  await page.keyboard.press('Enter');
  await page.locator('#matches [data-slug="etcd-no-quorum"]').waitFor();
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);

  const first = async (query) => {
    await page.getByRole('searchbox').fill(query);
    return page.locator('#matches a').first().getAttribute('href');
  };
  expect(await first('W0312 09:28:13.6 2599 x.go:566] machine "i-07e3b1d" has not yet joined cluster')).toContain(
    'nodes-not-joined',
  );
  expect(await first('etcd-needs-restore')).toContain('etcd-needs-restore');
  expect(await first('REDIS_URL')).toContain('docs/');
  await page.getByRole('searchbox').fill('zzyzx');
  expect(await page.getByRole('status').innerText()).toContain('Nothing matches');
});

test.each(['', 'errors/', 'errors/nodes-not-joined/', 'docs/catalog/'])(
  'on a phone in dark mode, /%s is dark and no wider than the screen',
  async (path) => {
    const page = await site.open(path, { viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
    if (path === '') {
      await page.getByRole('button', { name: 'A failed e2e job' }).click();
      await page.locator('.lead').waitFor();
    }
    const { width, background } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      background: getComputedStyle(document.body).backgroundColor,
    }));
    expect(width).toBe(360);
    expect(Math.max(...background.match(/\d+/g).map(Number))).toBeLessThan(50);
  },
);
