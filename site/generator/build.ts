/** `build [FOLDER]` writes the site into site/dist/ or FOLDER. Its links are relative, so any base path serves it. */
import { cpSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { readEntries } from '../../src/catalog/files.js';
import { bundleAssets } from './assets.js';
import { describeEntry, groupByArea, splitAtHoles, splitProse } from './entries.js';
import { readManual } from './manual.js';

const SAMPLES = [
  { label: 'A failed e2e job', source: 'examples/failed-job.log' },
  { label: 'Failing unit tests', source: 'site/samples/unit-tests.log' },
  { label: 'A bug report', source: 'examples/issue.md' },
];

const output = resolve(process.argv[2] ?? 'site/dist');
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_REF_NAME, SITE_URL } = process.env;
const repository = {
  url: `${GITHUB_SERVER_URL || 'https://github.com'}/${GITHUB_REPOSITORY || 'OWNER/kops-triage'}`,
  branch: GITHUB_REF_NAME || 'main',
};
/** Only search engines and the page for a missing address need to know where the site is. */
const siteUrl = SITE_URL ? SITE_URL.replace(/\/*$/, '/') : null;

const { problems } = readEntries(['catalog']);
if (problems.length > 0) throw new Error(`The catalog is invalid:\n${problems.join('\n')}`);
const { entries } = compileCatalog();
const manual = readManual(`${repository.url}/blob/${repository.branch}`);
const samples = SAMPLES.map((sample) => ({ ...sample, path: `samples/${basename(sample.source)}` }));

const pages = [
  { path: '', template: 'home', data: { samples } },
  { path: 'errors/', template: 'errors', data: { title: 'kOps errors, by area' } },
  ...entries.map((entry) => ({
    path: `errors/${entry.slug}/`,
    template: 'entry',
    data: describeEntry(entry, entries),
  })),
  ...manual.pages.map((chapter) => ({
    path: chapter.path,
    template: 'manual',
    data: { title: chapter.title, chapter },
  })),
];

rmSync(output, { recursive: true, force: true });
await new Eleventy('site', output, {
  quietMode: true,
  config(setup) {
    setup.setIncludesDirectory('templates');
    setup.setTemplateFormats('njk');
    setup.addFilter('splitProse', splitProse);
    setup.addFilter('splitAtHoles', splitAtHoles);
    const site = { url: siteUrl, repository, areas: groupByArea(entries), entryCount: entries.length };
    setup.addGlobalData('site', { ...site, manual: manual.pages.map(({ path, title }) => ({ path, title })) });
    const add = (permalink: string, template: string, data: object) =>
      setup.addTemplate(`pages/${permalink}.njk`, `{% extends "${template}.njk" %}`, { ...data, permalink });
    for (const { path, template, data } of pages) {
      add(`${path}index.html`, template, { ...data, path, root: path.replace(/[^/]+/g, '..') || './' });
    }
    add('404.html', 'missing', { title: 'No such page', root: siteUrl ? new URL(siteUrl).pathname : '/' });
    if (siteUrl) add('sitemap.xml', 'sitemap', { paths: pages.map(({ path }) => path) });
  },
}).write();

await bundleAssets(entries, manual.pages, output);
for (const { source, path } of [...samples, ...manual.images]) cpSync(source, join(output, path));
console.log(`Built ${pages.length} pages in ${output}`);
