import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium, type Browser, type BrowserContext } from 'playwright-core';

/** Chromium can then reach loopback, and nothing else. */
const FLAGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('Install chromium, or set CHROMIUM to the path of a browser.');
  return path;
}

/** The built site under a base path, in Chromium. A test fails if a page throws or asks for more than the site's files. */
export function useSite() {
  let server;
  let browser: Browser;
  let contexts: BrowserContext[] = [];
  let faults: string[] = [];
  const site = {
    url: '',
    async open(path = '', options = {}) {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('request', (request) => {
        if (request.method() !== 'GET' || !request.url().startsWith(site.url)) faults.push(request.url());
      });
      const page = await context.newPage();
      page.on('pageerror', ({ message }) => faults.push(message));
      page.on('console', (line) => {
        const { url } = line.location();
        // The browser fetches fonts and the icon when it sees fit, which may be after a test has gone offline.
        const isLateOrnament = /\.(?:woff2|svg)$/.test(url) && line.text().includes('ERR_INTERNET_DISCONNECTED');
        if (line.type() === 'error' && !isLateOrnament) faults.push(`${url}: ${line.text()}`);
      });
      await page.goto(site.url + path);
      return page;
    },
  };
  beforeAll(async () => {
    const args = ['--import', 'tsx', 'site/generator/preview.ts', '--port', '0', '--base', '/some/prefix'];
    server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    const [line] = await once(createInterface({ input: server.stdout }), 'line');
    site.url = line.split(' ').at(-1);
    browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  });
  afterEach(async () => {
    const seen = [...faults];
    await Promise.all(contexts.map((context) => context.close()));
    [contexts, faults] = [[], []];
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    server.kill();
    await browser?.close();
  });
  return site;
}
