import { describe, expect, test } from '@jest/globals';
import { commentOn, FLUX, reportOf, useScene, WARP } from './scene.js';

const MUTED = 'kops-triage/muted';
const scene = useScene();

describe('mute', () => {
  test.each(['reporter', 'maintainer'])('from the %s stops all writes until unmute', async (author) => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment(author, 'Not helpful.\r\n/kops-triage mute\r\n');
    await scene.triage(issue);
    expect(issue.labels).toContain(MUTED);

    issue.edit({ body: reportOf(WARP) });
    expect((await scene.triage(issue)).status).toBe('muted');
    expect(scene.github.writes).toEqual([]);

    issue.comment(author, '/kops-triage unmute');
    await scene.triage(issue);
    expect(issue.labels).not.toContain(MUTED);
    expect(commentOn(issue)).toContain('The warp coil is misaligned');

    issue.comment(author, '/kops-triage mute');
    expect((await scene.triage(issue)).status).toBe('muted');
  });

  test.each([
    ['a bystander', 'bystander', '/kops-triage mute'],
    ['a collaborator who cannot write', 'triager', '/kops-triage mute'],
    ['a bot', 'echo[bot]', '/kops-triage mute'],
    ['a code block', 'reporter', '```\n/kops-triage mute\n```'],
    ['a quote', 'maintainer', '> /kops-triage mute'],
  ])('from %s is ignored', async (_, author, body) => {
    scene.repository.collaborators.set('triager', 'triage');
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment(author, body);
    expect((await scene.triage(issue)).status).not.toBe('muted');
    expect(issue.labels).not.toContain(MUTED);
  });

  test('is undone by removing the label, and done by adding it', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment('reporter', '/kops-triage mute');
    await scene.triage(issue);
    issue.unlabel(MUTED, 'maintainer');
    expect((await scene.triage(issue)).status).toBe('unchanged');

    issue.comment('reporter', '/kops-triage unmute');
    issue.label(MUTED, 'maintainer');
    expect((await scene.triage(issue)).status).toBe('muted');
  });

  test('works though labels are switched off', async () => {
    scene.configure('labels: { enabled: false, create: false }');
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment('reporter', '/kops-triage mute');
    await scene.triage(issue);
    expect(issue.labels).toEqual([MUTED]);
  });
});

describe('deleting our comment', () => {
  test('mutes, in spite of an earlier unmute', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment('reporter', '/kops-triage unmute', new Date(Date.now() - 60_000));
    issue.deleteComment(issue.botComments[0]);
    await scene.triage(issue, { commentDeleted: true });
    expect((await scene.triage(issue)).status).toBe('muted');
    expect(issue.labels).toContain(MUTED);
    expect(issue.botComments).toEqual([]);
  });

  test('mutes though word of it comes late, but not a second time after an unmute', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.deleteComment(issue.botComments[0]);
    await scene.triage(issue);
    expect((await scene.triage(issue, { commentDeleted: true })).status).toBe('muted');
    issue.unlabel(MUTED, 'maintainer');
    expect((await scene.triage(issue, { commentDeleted: true })).status).toBe('unchanged');
  });
});

describe('recheck', () => {
  test('looks again at what lies outside the issue, once', async () => {
    const earlier = scene.open('Nothing yet.', { title: 'An earlier report' });
    const issue = await scene.triaged(reportOf(FLUX));
    earlier.edit({ body: FLUX });
    expect((await scene.triage(issue)).status).toBe('unchanged');

    issue.comment('reporter', '/kops-triage recheck');
    expect((await scene.triage(issue)).status).toBe('edited');
    expect(commentOn(issue)).toContain('An earlier report');
    expect((await scene.triage(issue)).status).toBe('unchanged');
  });

  test("brings a first comment after a maintainer's reply only when a maintainer asks", async () => {
    const issue = scene.open(reportOf(FLUX));
    issue.comment('maintainer', 'Looking into it.');
    issue.comment('reporter', '/kops-triage recheck');
    expect((await scene.triage(issue)).status).toBe('maintainer-replied');
    issue.comment('maintainer', 'Let us ask the bot.\n/kops-triage recheck');
    expect((await scene.triage(issue)).status).toBe('commented');
  });

  test("brings a first comment on an old issue, unless it is a bystander's", async () => {
    const issue = scene.open(reportOf(FLUX));
    issue.comment('bystander', '/kops-triage recheck');
    expect((await scene.triage(issue, { noFirstComment: true })).status).toBe('backlog');
    issue.comment('maintainer', '/kops-triage recheck');
    expect((await scene.triage(issue, { noFirstComment: true })).status).toBe('commented');
  });
});

test('a crowd of commands costs at most ten checks of access', async () => {
  const issue = scene.open(reportOf(FLUX));
  for (let n = 0; n < 30; n++) issue.comment(`bystander-${n}`, '/kops-triage mute');
  await scene.triage(issue);
  expect(scene.github.requests.filter(({ path }) => path.endsWith('/permission'))).toHaveLength(10);
});

test('no line of our comment is a command to Prow or to us, whatever the report holds', async () => {
  const issue = await scene.triaged(reportOf(`${FLUX}\n/close\n/kops-triage mute`));
  expect(commentOn(issue)).not.toMatch(/^\//m);
});
