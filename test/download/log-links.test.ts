import { expect, test } from '@jest/globals';
import { isAllowed, parseLogHosts, PUBLIC_LOG_HOSTS } from '../../src/download/allow-list.js';
import { logLinksIn, toRawAddress } from '../../src/download/log-links.js';

const GIST = 'https://gist.github.com/someone/6cad326836d38bd3a7ae';
const ATTACHMENT = 'https://github.com/user-attachments/files/123/out.txt';
const RUN = 'kubernetes-ci-logs/logs/e2e-kops-aws/1790000000000000000';

const linksIn = (text: string) => logLinksIn(text, PUBLIC_LOG_HOSTS);

test.each([
  [`Logs: ${GIST}#file-a-log.`, GIST, `${GIST}/raw`],
  [`\`\`\`\n${GIST}\n\`\`\``, GIST, `${GIST}/raw`],
  [`http${GIST.slice(5)}`, GIST, `${GIST}/raw`],
  [`[out.txt](${ATTACHMENT})`, ATTACHMENT, ATTACHMENT],
  [
    `<https://prow.k8s.io/view/gs/${RUN}>`,
    `https://prow.k8s.io/view/gs/${RUN}`,
    `https://storage.googleapis.com/${RUN}/build-log.txt`,
  ],
])('%j links a log that may be read by default', (text, link, raw) => {
  expect(linksIn(text)).toEqual([link]);
  expect(toRawAddress(new URL(link)).href).toBe(raw);
  expect(isAllowed(new URL(raw), PUBLIC_LOG_HOSTS)).toBe(true);
});

test('a log elsewhere is found too, so that it can be named, but without its password', () => {
  expect(linksIn('See https://me:pw@logs.example/nodeup.log')).toEqual(['https://logs.example/nodeup.log']);
});

test.each([
  `> ${GIST}`,
  'https://github.com/user-attachments/assets/7f3e1c52-9ab4-4d6e-8c21-5b0fa9d3e847',
  'https://github.com/kubernetes/kops/files/123/screen.png',
  'https://github.com/kubernetes/kops/blob/master/build-log.txt',
  'https://github.com/kubernetes/kops/issues/123',
  'https://storage.googleapis.com/kubernetes-release/release/stable.txt',
  'https://docs.example/changelog.txt',
  '```\nerror fetching https://bucket.example/build-log.txt\n```',
])('%j links no log', (text) => {
  expect(linksIn(text)).toEqual([]);
});

test.each([
  ['https://logs.example/a', true],
  ['https://LOGS.example:443/a', true],
  ['http://other.example:8080/a', true],
  ['http://logs.example/a', false],
  ['https://logs.example:8443/a', false],
  ['https://logs.example.other.example/a', false],
  ['https://logs.example@other.example/a', false],
  ['ftp://other.example:8080/a', false],
])('by the list "logs.example, other.example:8080", %s is allowed: %s', (url, expected) => {
  expect(isAllowed(new URL(url), parseLogHosts('Logs.Example, other.example:8080', 'hosts')!)).toBe(expected);
});

test('a blank list means the default, "none" means none, and a URL is a mistake', () => {
  expect(parseLogHosts(' \n', 'hosts')).toBeUndefined();
  expect(parseLogHosts('none', 'hosts')).toEqual([]);
  expect(() => parseLogHosts('https://a.example', 'hosts')).toThrow('hosts: "https://a.example" is not a host');
});
