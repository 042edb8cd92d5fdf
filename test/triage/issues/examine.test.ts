import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { packTarball, packZip } from '../../../stand-in/index.js';
import { useLogHost } from '../../download/log-host.js';
import { AWS_KEY_ID, HUGGING_FACE_TOKEN, privateKey } from '../../redact/secrets.js';
import { commentOn, fenced, FLUX, fullReport, reportOf, useScene, WARP } from './scene.js';

const scene = useScene();

describe('a linked log', () => {
  const logs = useLogHost();
  const refused = useLogHost();
  const triage = (issue) => scene.triage(issue, {}, { logHosts: [logs.host] });
  const linking = (...urls: string[]) => scene.open(fullReport(`The output is at ${urls.join(' and ')}`));

  test.each([
    ['plain', '/a.log', `starting\n${FLUX}\n`],
    ['gzipped', '/a.log.gz', gzipSync(`starting\n${FLUX}\n`)],
  ])('that is %s gives the cause, and is fetched without our token', async (_, path, content) => {
    const url = logs.serve(path, content);
    const { cause, report } = await triage(linking(url));
    expect(cause).toBe('flux-drained');
    expect(report).toMatchObject({ missing: [], findings: [{ evidence: { url, line: 2 } }] });
    expect(logs.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test.each([
    ['/user-attachments/files/1/dump.zip', packZip],
    ['/user-attachments/files/1/dump.tar.gz', packTarball],
  ])('that is an archive, %s, gives the cause with its file', async (path, pack) => {
    const archive = await pack({ 'dump/kops.log': `starting\n${FLUX}\n`, 'dump/cluster.yaml': WARP });
    const issue = linking(logs.serve(path, archive));
    expect((await triage(issue)).cause).toBe('flux-drained');
    expect(commentOn(issue)).toContain('From `dump/kops.log`, line 2.');
  });

  test('that is a broken archive is named as such', async () => {
    const { report } = await triage(linking(logs.serve('/user-attachments/files/1/dump.zip', 'PK\x03\x04')));
    expect(report?.notes).toContainEqual(expect.objectContaining({ reason: 'it is not a whole zip archive' }));
  });

  test('that cannot be read is named, and the triage goes on', async () => {
    const [elsewhere, gone] = [refused.serve('/a.log', WARP), logs.urlOf('/gone.log')];
    const issue = linking(elsewhere, gone, logs.serve('/b.log', FLUX));
    expect((await triage(issue)).cause).toBe('flux-drained');
    for (const text of [elsewhere, gone, 'it is private or gone']) expect(commentOn(issue)).toContain(text);
    expect(refused.requests).toEqual([]);
  });

  test('that is binary is named as such', async () => {
    const { report } = await triage(
      linking(logs.serve('/a.log', Buffer.from([0x7f, 69, 76, 70, 0, 0, 0, 1, 0, 0, 2]))),
    );
    expect(report?.notes).toContainEqual(expect.objectContaining({ reason: 'it is not a text file' }));
  });

  test('that cannot be read is no reason to comment on a feature request', async () => {
    const body = `/kind feature\n\nPlease add output like ${logs.urlOf('/gone.log')}`;
    expect((await triage(scene.open(body, { title: 'Feature request: shorter output' }))).status).toBe('silent');
  });

  test('is one of the last three', async () => {
    const urls = [1, 2, 3, 4].map((n) => logs.serve(`/${n}.log`, FLUX));
    const { report } = await triage(linking(...urls));
    expect(logs.requests.map(({ url }) => url)).toEqual(['/2.log', '/3.log', '/4.log']);
    expect(report?.notes).toContainEqual(expect.objectContaining({ type: 'unread-link', url: urls[0] }));
  });

  test("is not read when it is a bystander's, when that is switched off, or when no host is allowed", async () => {
    const url = logs.serve('/a.log', FLUX);
    const commented = scene.open(reportOf(WARP));
    commented.comment('bystander', `Mine: ${url}`);
    await triage(commented);
    await scene.triage(linking(url));
    scene.configure('issues: { linkedLogs: false }');
    await triage(linking(url));
    expect(logs.requests).toEqual([]);
  });

  test("cannot be allowed by a repository's configuration", async () => {
    scene.configure(`issues: { logHosts: ["${refused.host}"] }`);
    await expect(triage(linking(refused.serve('/a.log', FLUX)))).rejects.toThrow('unknown key "issues.logHosts"');
  });

  test('that has since gone changes neither the comment nor the labels', async () => {
    const issue = linking(logs.serve('/a.log', FLUX));
    await triage(issue);
    logs.serve('/a.log', (response) => response.writeHead(500).end());
    const { report } = await scene.triage(issue, { alwaysReport: true }, { logHosts: [logs.host] });
    expect(report?.findings).toEqual([]);
    expect(scene.github.writes).toEqual([]);
  });
});

describe('related issues', () => {
  const relatedTo = async (issue) => (await scene.triage(issue)).report?.related.map(({ number }) => number);

  test('are up to three earlier ones with the same error, closed ones first', async () => {
    const earlier = [1, 2, 3, 4].map((n) => scene.open(fenced(FLUX.replace('main', `spare-${n}`))));
    earlier[0].close('maintainer');
    scene.open('The flux capacitor looks fine, but my battery is drained beyond repair.');
    scene.repository.addPull({ body: FLUX });
    const issue = scene.open(reportOf(FLUX));
    scene.open(FLUX).close('maintainer');
    expect(await relatedTo(issue)).toEqual([1, 4, 3]);
  });

  test('are reason enough to comment on an error that the catalog lacks', async () => {
    scene.open('E0102 10:00:00.000000 1 a.go:1] Error: the frobnicator "b" rejected sprockets from pool-2', {
      title: 'Sprockets',
    });
    const issue = scene.open(reportOf('Error: the frobnicator "a" rejected sprockets from pool-1'));
    expect(await relatedTo(issue)).toEqual([1]);
    expect(commentOn(issue)).toContain('Sprockets');
  });

  test.each(['Error: something gnawed through the cable again', 'Error: failed to run command: unexpected error'])(
    'are not sought for the generic %j',
    async (error) => {
      scene.open(error);
      expect(await relatedTo(scene.open(reportOf(error)))).toEqual([]);
      expect(scene.github.requests.map(({ path }) => path)).not.toContain('/search/issues');
    },
  );

  test('are sought for a generic error by the reason that follows it', async () => {
    const refusal = (reason: string) => `Error: something gnawed through the cable again: ${reason}`;
    const same = scene.open(refusal('squirrels prefer copper wiring'));
    scene.open(refusal('termites hollowed the conduit'));
    const related = await relatedTo(scene.open(reportOf(refusal('squirrels prefer copper wiring'))));
    expect(related).toEqual([same.number]);
  });

  test('can be switched off', async () => {
    scene.configure('issues: { relatedIssues: false }');
    scene.open(FLUX);
    expect(await relatedTo(scene.open(reportOf(FLUX)))).toEqual([]);
  });

  test('are done without when the search fails', async () => {
    scene.github.faults.inject(/search/, '429');
    const outcome = await scene.triage(scene.open(reportOf(FLUX)));
    expect(outcome).toMatchObject({
      status: 'commented',
      warnings: ['Related issues could not be read: GitHub answered 429'],
    });
  });
});

describe('a pasted credential', () => {
  test.each([AWS_KEY_ID, HUGGING_FACE_TOKEN])(
    'is never repeated, and its owner is told to rotate it',
    async (secret) => {
      const issue = scene.open(reportOf(FLUX.replace('main', secret)), { title: `Fails with ${secret}` });
      const outcome = await scene.triage(issue);
      const marker = Buffer.from(commentOn(issue).split(' ')[2], 'base64').toString();
      expect(commentOn(issue)).toMatch(/rotate/i);
      expect(JSON.stringify([outcome, scene.github.requests, marker]).toLowerCase()).not.toContain(
        secret.toLowerCase(),
      );
    },
  );

  test('is reason enough to comment', async () => {
    const body = `/kind feature\n\nPlease add support for such keys:\n\n${fenced(privateKey())}`;
    expect(commentOn(await scene.triaged(body, { title: 'Feature request: EC keys' }))).toContain('a private key');
  });

  test("raises no alarm when it is a placeholder or a bystander's", async () => {
    const issue = scene.open(reportOf(`AWS_ACCESS_KEY_ID=AKIAIOSFODNN7EXAMPLE OS_PASSWORD=***\n${FLUX}`));
    issue.comment('bystander', AWS_KEY_ID);
    await scene.triage(issue);
    expect(commentOn(issue)).not.toMatch(/rotate/i);
  });
});

describe('the note on support', () => {
  function release(...tags: string[]) {
    const { releases } = scene.github.addRepository('kubernetes/kops');
    releases.push(...tags.map((tag) => ({ tag, prerelease: tag.includes('-') })));
  }
  const notesFor = async (body: string) => (await scene.triage(scene.open(body))).report?.notes;

  test('is for releases before the latest two minors, as the source repository lists them', async () => {
    release('v1.42.0-beta.1', 'v1.40.3', 'v1.41.2', 'v1.39.9');
    const note = { type: 'out-of-support', kopsVersion: '1.39.9', latestVersion: '1.41.2' };
    expect(await notesFor(reportOf(FLUX, { version: '1.39.9' }))).toEqual([note]);
    expect(commentOn(scene.repository.issues[0])).toContain('1.41.2');
    expect(await notesFor(reportOf(FLUX, { version: '1.40.0' }))).toEqual([]);
  });

  test('is left out where the releases cannot be read', async () => {
    expect(await notesFor(reportOf(FLUX, { version: '1.26.0' }))).toEqual([]);
    release('v1.41.2');
    scene.github.faults.inject(/releases/, '502');
    expect(await notesFor(reportOf(FLUX, { version: '1.26.0' }))).toEqual([]);
  });

  test('is no reason to comment', async () => {
    release('v1.41.2');
    const issue = await scene.triaged(
      reportOf('Error: the frobnicator rejected seven sprockets', { version: '1.39.9' }),
    );
    expect(issue.comments).toEqual([]);
  });
});

test('the tracer of the configured repository adds its links, unless tracing is off', async () => {
  const tracerFor = (repository: string) => ({
    async trace(diagnosis) {
      const sources = [{ path: 'flux.go', line: 7, url: `https://github.com/${repository}/blob/v1/flux.go#L7` }];
      return { ...diagnosis, findings: diagnosis.findings.map((finding) => ({ ...finding, sources })) };
    },
  });
  const issue = scene.open(reportOf(FLUX));
  scene.configure('source: { repository: example/fork }');
  await scene.triage(issue, {}, { tracerFor });
  expect(commentOn(issue)).toContain('example/fork/blob/v1/flux.go#L7');
  scene.configure('source: { enabled: false }');
  await scene.triage(issue, {}, { tracerFor });
  expect(commentOn(issue)).not.toContain('flux.go');
});
