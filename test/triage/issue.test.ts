import { describe, expect, test } from '@jest/globals';
import { createCaches } from '../../src/triage/caches.js';
import { triageIssue } from '../../src/triage/issue.js';
import { READ_ONLY, type Fault } from '../../stand-in/index.js';
import { commentOn, FLUX, NEEDS_INFORMATION, reportOf, useScene, VAGUE, WARP } from './issues/scene.js';

const scene = useScene();

describe('the comment', () => {
  test('opens with the answer, under a marker, and the outcome names the entry', async () => {
    const issue = scene.open(reportOf(FLUX));
    expect(await scene.triage(issue)).toMatchObject({ status: 'commented', cause: 'flux-drained', warnings: [] });
    const [marker, answer] = commentOn(issue).split('\n');
    expect(marker).toMatch(/^<!-- kops-triage:issue:v1 \S+ -->$/);
    expect(answer).toContain('The flux capacitor is drained');
    expect(issue.state).toBe('open');
  });

  test('is not written again on the same input, nor for what a bystander adds', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment('bystander', `Same here, and also:\n${WARP}`);
    expect(await scene.triage(issue)).toMatchObject({ status: 'unchanged', cause: 'flux-drained', changes: [] });
    expect(scene.github.writes).toEqual([]);
  });

  test('loses its request, and the issue its label, when the details arrive', async () => {
    const issue = await scene.triaged(`kops update cluster fails:\n\n\`\`\`\n${FLUX}\n\`\`\``);
    const [{ id }] = issue.botComments;
    expect(commentOn(issue)).toContain('`kops version`');
    expect(issue.labels).toContain(NEEDS_INFORMATION);

    issue.comment('reporter', reportOf(FLUX));
    expect((await scene.triage(issue)).status).toBe('edited');
    expect(issue.botComments.map((comment) => comment.id)).toEqual([id]);
    expect(commentOn(issue)).not.toMatch(/`kops version`|Updated after/);
    expect(issue.labels).not.toContain(NEEDS_INFORMATION);
  });

  test.each(['a bot', 'a person'])('does not ask again for a version that was replied, as %s', async (author) => {
    const as = author === 'a person' ? { token: scene.github.userToken('maintainer'), login: undefined } : {};
    const issue = scene.open(
      'Since last week no new node has joined our cluster on AWS. Log: https://example.com/a.log',
    );
    await scene.triage(issue, {}, as);
    expect(issue.comments[0].body).toContain('`kops version`');
    for (const reply of ['1.30.1', 'Any news?']) {
      issue.comment('reporter', reply);
      await scene.triage(issue, {}, as);
      expect(issue.comments[0].body).not.toContain('`kops version`');
    }
  });

  test('goes when it only asked and the answers leave nothing to say', async () => {
    const issue = await scene.triaged(VAGUE);
    issue.edit({ body: reportOf('Error: the frobnicator rejected seven sprockets', { version: 'master' }) });
    expect((await scene.triage(issue)).status).toBe('withdrawn');
    expect(issue.comments).toEqual([]);
    expect(issue.labels).not.toContain(NEEDS_INFORMATION);
  });

  test('is not made where there is nothing useful to say', async () => {
    const issue = scene.open('/kind feature\n\nPlease add support for warm pools.', {
      title: 'Feature request: warm pools',
    });
    expect((await scene.triage(issue)).status).toBe('silent');
    expect(issue.comments).toEqual([]);
    expect(issue.labels).toEqual(['kind/feature']);
  });

  test('says what changed its verdict, and goes on saying so through later edits', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.edit({ body: reportOf(WARP) });
    await scene.triage(issue);
    const revision = 'Updated after an edit to the issue. The earlier verdict was: The flux capacitor is drained';
    expect(commentOn(issue)).toContain('The warp coil is misaligned');
    expect(commentOn(issue)).toContain(revision);

    issue.comment('reporter', 'Thanks, I will try that.');
    await scene.triage(issue);
    expect(commentOn(issue).split(revision)).toHaveLength(2);
  });

  test("links the reporter's comment that changed its verdict", async () => {
    const issue = await scene.triaged(VAGUE);
    const reply = issue.comment('reporter', reportOf(FLUX));
    await scene.triage(issue);
    expect(commentOn(issue)).toMatch(
      new RegExp(`Updated after .*reporter's \\[comments\\]\\(.*issuecomment-${reply.id}\\)`),
    );
  });

  test('follows the configuration, and says so', async () => {
    const issue = await scene.triaged(`kops update cluster fails:\n\n\`\`\`\n${FLUX}\n\`\`\``);
    scene.configure('catalog: { disable: [flux-drained] }');
    await scene.triage(issue);
    expect(commentOn(issue)).toContain('Updated after a change to the configuration');
  });
});

describe('a maintainer', () => {
  test('who has replied first leaves only the labels to us', async () => {
    const issue = scene.open(reportOf(FLUX));
    issue.comment('maintainer', 'Looking into it.');
    expect((await scene.triage(issue)).status).toBe('maintainer-replied');
    expect(issue.botComments).toEqual([]);
    expect(issue.labels).toContain('kind/bug');
  });

  test('who replies later does not freeze our comment', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.comment('maintainer', 'Looking into it.');
    issue.edit({ body: reportOf(WARP) });
    expect((await scene.triage(issue)).status).toBe('edited');
  });

  test.each([
    ['a bystander', 'bystander', 'Me too.'],
    ["a maintainer's commands to Prow", 'maintainer', '/assign\r\n/area nodeup'],
    ["Prow's own account", 'k8s-ci-robot', 'This issue is awaiting triage.'],
  ])('is not mistaken for %s', async (_, author, body) => {
    scene.repository.collaborators.set('k8s-ci-robot', 'write');
    const issue = scene.open(reportOf(FLUX));
    issue.comment(author, body);
    expect((await scene.triage(issue)).status).toBe('commented');
  });
});

describe('nothing is written', () => {
  const body = reportOf(FLUX);
  const closed = () => {
    const issue = scene.open(body);
    issue.close('maintainer');
    return issue;
  };

  test.each([
    ['pull-request', () => scene.repository.addPull({ body })],
    ['bot', () => scene.open(body, { author: 'renovate[bot]' })],
    ['closed', closed],
    ['locked', () => scene.open(body, { locked: true })],
    ['gone', () => ({ number: 404 })],
  ])('where the status is %s', async (status, make) => {
    expect((await scene.triage(make())).status).toBe(status);
    expect(scene.github.writes).toEqual([]);
  });

  test('where the configuration switches issues off', async () => {
    scene.configure('issues: { enabled: false }');
    expect((await scene.triage(scene.open(body))).status).toBe('disabled');
    expect(scene.github.writes).toEqual([]);
  });

  test('in a dry run, whose plan is the one that a real run carries out', async () => {
    const issue = scene.open(body);
    const { changes } = await scene.triage(issue, {}, { dryRun: true });
    expect(scene.github.writes).toEqual([]);
    expect(changes.map(({ type }) => type)).toEqual(expect.arrayContaining(['create-comment', 'add-labels']));
    expect((await scene.triage(issue)).changes).toEqual(changes);
  });

  test('on an old issue, though a comment that we began is kept up', async () => {
    const old = scene.open(body);
    expect((await scene.triage(old, { noFirstComment: true })).status).toBe('backlog');
    expect(scene.github.writes).toEqual([]);

    await scene.triage(old);
    old.edit({ body: reportOf(WARP) });
    expect((await scene.triage(old, { noFirstComment: true })).status).toBe('edited');
  });
});

describe('our comment', () => {
  test('is found on any page of a long thread', async () => {
    const issue = scene.open(reportOf(FLUX));
    for (let n = 0; n < 230; n++) issue.comment('bystander', `+${n}`);
    await scene.triage(issue);
    issue.edit({ body: reportOf(WARP) });
    await scene.triage(issue);
    expect(commentOn(issue)).toContain('The warp coil is misaligned');
  });

  test('is not one that a person copied or a bot quoted', async () => {
    const genuine = commentOn(await scene.triaged(reportOf(FLUX)));
    const issue = scene.open(reportOf(FLUX));
    const forgeries = [issue.comment('bystander', genuine), issue.comment('echo[bot]', `> ${genuine}`)];
    expect((await scene.triage(issue)).status).toBe('commented');
    expect(issue.comments).toHaveLength(3);
    expect(forgeries.map(({ body }) => body)).toEqual([genuine, `> ${genuine}`]);
  });

  test('is rewritten, not repeated, when its marker is of another version', async () => {
    const issue = scene.open(reportOf(FLUX));
    issue.comment('github-actions[bot]', '<!-- kops-triage:issue:v2 e30= -->\nFrom the future');
    await scene.triage(issue);
    expect(commentOn(issue)).toContain('The flux capacitor is drained');
  });

  test("is known by its author when the token is a person's", async () => {
    const asPerson = { token: scene.github.userToken('maintainer'), login: undefined };
    const issue = scene.open(reportOf(FLUX));
    await scene.triage(issue, {}, asPerson);
    expect((await scene.triage(issue, {}, asPerson)).status).toBe('unchanged');
    expect(issue.comments).toHaveLength(1);
  });
});

describe('with both the Action and the App', () => {
  function asApp() {
    const app = scene.github.addApp();
    return { token: scene.github.installationToken(app.install([scene.repository])), login: app.bot.login };
  }

  test('starting together still leaves one comment', async () => {
    const issue = scene.open(reportOf(FLUX));
    const posts = () =>
      scene.github.requests.filter(({ method, path }) => method === 'POST' && path.endsWith('/comments'));
    const app = scene.services(asApp());
    const hold = scene.github.faults.hold(() => posts().length === 1 && scene.github.requests.at(-1) === posts()[0]);
    const slow = scene.triage(issue);
    await hold.reached;
    const quick = await triageIssue(app, { number: issue.number });
    hold.release();
    await slow;
    expect(quick.status).toBe('commented');
    expect(posts()).toHaveLength(2);
    expect(issue.comments.map(({ author }) => author.login)).toEqual(['kops-triage[bot]']);
  });

  test('only its author edits the comment', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    issue.edit({ body: reportOf(WARP) });
    expect((await scene.triage(issue, {}, asApp())).status).toBe('other-writer');
    expect(commentOn(issue)).toContain('The flux capacitor is drained');
  });
});

describe('when GitHub fails', () => {
  test.each<[RegExp, Fault]>([
    [/^POST .*comments$/, '502'],
    [/^POST .*comments$/, '502-after'],
    [/^POST .*comments$/, 'drop-after'],
    [/^POST .*clusters\/labels$/, '502-after'],
    [/^POST .*\d\/labels$/, 'drop'],
    [/^POST .*\d\/labels$/, '502-after'],
    [/^GET .*events$/, 'secondary-limit'],
  ])('at %s with %s, a second try ends with one comment and all labels', async (request, fault) => {
    const issue = scene.open(reportOf(FLUX));
    scene.github.faults.inject(request, fault);
    await expect(scene.triage(issue)).rejects.toHaveProperty('status');
    await scene.triage(issue);
    expect(commentOn(issue)).toContain('The flux capacitor is drained');
    expect(issue.labels.toSorted()).toEqual(['area/nodeup', 'area/provider/aws', 'kind/bug']);
  });

  test('a duplicate that was left behind is removed by the next triage', async () => {
    const issue = await scene.triaged(reportOf(FLUX));
    const [original] = issue.comments;
    issue.comment(original.author, original.body);
    await scene.triage(issue);
    expect(issue.comments).toEqual([original]);
  });

  test('the error carries the status and the headers that a queue needs', async () => {
    scene.github.faults.inject(/^POST .*comments$/, '429');
    const failure = { status: 429, response: { headers: { 'retry-after': '60' } } };
    await expect(scene.triage(scene.open(VAGUE))).rejects.toMatchObject(failure);
  });

  test('a refusal names the missing permission, and a rate limit is not taken for one', async () => {
    const issue = scene.open(VAGUE);
    const token = scene.github.actionsToken(scene.repository, READ_ONLY);
    await expect(scene.triage(issue, {}, { token })).rejects.toMatchObject({
      permission: 'issues: write',
      status: 403,
    });
    scene.github.faults.inject(/^POST/, 'secondary-limit');
    await expect(scene.triage(issue)).rejects.not.toHaveProperty('permission');
  });
});

test('with warm caches a new issue costs 7 calls, and one whose comment is current 3', async () => {
  const caches = createCaches();
  for (const name of ['kind/bug', 'area/nodeup', 'area/provider/aws']) scene.repository.ensureLabel(name);
  await scene.triage(scene.open(reportOf(FLUX)), {}, { caches });
  expect(scene.github.requests).toHaveLength(13);

  const issue = scene.open(reportOf(FLUX));
  await scene.triage(issue, {}, { caches });
  expect(scene.github.requests).toHaveLength(7);
  await scene.triage(issue, {}, { caches });
  expect(scene.github.requests).toHaveLength(3);
});
