import { expect, test } from '@jest/globals';
import { runCli, scratchFiles } from '../support/cli.js';

const save = scratchFiles();
const input = 'machine "i-0a1b2c3d4e5f60718" has not yet joined cluster';
const comment = (subject, config, ...flags) =>
  runCli([subject, '-', '--markdown', '--config', save('config.yml', config), ...flags], { input: `Help\n${input}` });

test.each([
  ['log', 'https://example.github.io/triage'],
  ['issue', 'https://example.github.io/triage/'],
])("the comment on a %s links to the entry's page at %s", (subject, site) => {
  expect(comment(subject, `site: ${site}`).stdout).toContain(
    '(https://example.github.io/triage/errors/nodes-not-joined/)',
  );
  expect(comment(subject, 'site:').stdout).toMatch(/^(?![^]*errors\/nodes-not-joined)[^]*never joined/);
});

test("a repository's own entry has no page, even under a built-in slug", () => {
  const own = save('own.yaml', 'slug: nodes-not-joined\nerrorMessage: not yet joined cluster\ndocumentation: Our own.');
  const { stdout } = comment('log', 'site: https://example.com', '--catalog', own);
  expect(stdout).toContain('Our own.');
  expect(stdout).not.toContain('example.com');
});

test.each(['example.com', 'javascript:alert(1)', 'https://example.com/?a=b'])('%s is refused as the site', (site) => {
  expect(comment('log', `site: ${site}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('site') });
});
