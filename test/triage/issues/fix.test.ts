import { describe, expect, test } from '@jest/globals';
import { Octokit } from '@octokit/core';
import { connect } from '../../../src/github/connect.js';
import { historyOf } from '../../../stand-in/index.js';
import { commentOn, fenced, FLUX, NEEDS_INFORMATION, reportOf, useScene, WARP } from './scene.js';

const scene = useScene();
const UNKNOWN = 'Error: error building tachyon lattice: polarity reversed during alignment';

/** 1.27 and 1.28 are branched, and then a pull request to the default branch fixes the earlier issue. */
function fixedUpstream({ body = reportOf(UNKNOWN), title = 'Keep the polarity' } = {}) {
  const { repository } = scene;
  const history = historyOf(repository);
  let count = 0;
  const commit = (branch, tag?) => history.commit({ file: String(count++) }, { branch, tag }).sha;
  for (const minor of ['1.27', '1.28']) {
    commit('main', `v${minor}.0`);
    commit(`release-${minor}`, `v${minor}.1`);
    commit(`release-${minor}`, `v${minor}.2`);
  }
  const earlier = scene.open(body);
  const pull = repository.addPull({ title });
  const sha = commit('main');
  const backport = (minor, tag?, seed = {}) => {
    const baseBranch = `release-${minor}`;
    const picked = repository.addPull({
      title: `Automated cherry pick of #${pull.number}: ${title}`,
      baseBranch,
      ...seed,
    });
    picked.merge(commit(baseBranch));
    if (tag) commit(baseBranch, tag);
    return picked;
  };
  const release = (...tags) => tags.forEach((tag) => commit('main', tag));
  const revert = (seed = {}, baseBranch = 'main') => {
    const reverting = repository.addPull({
      title: `Revert "${title}"`,
      body: `Reverts #${pull.number}`,
      baseBranch,
      ...seed,
    });
    reverting.merge(commit(baseBranch));
    return reverting;
  };
  return { earlier, pull, sha, backport, revert, release, merge: () => pull.merge(sha, { fixes: [earlier] }) };
}

function released(options = {}) {
  const upstream = fixedUpstream(options);
  upstream.merge();
  upstream.release('v1.29.0-alpha.1', 'v1.29.0', 'v1.30.0');
  return upstream;
}

async function answerTo(version, error = UNKNOWN) {
  const issue = await scene.triaged(reportOf(error, { version }));
  return commentOn(issue).split('\n').slice(1).join('\n');
}

describe('the fix of an earlier issue', () => {
  test.each([
    ['1.28.2', 'This was fixed in kOps 1.28.3, and you run 1.28.2'],
    ['1.27.1', 'This was fixed in kOps 1.28.3, and you run 1.27.1'],
    ['1.28.3', 'This was fixed in kOps 1.28.3, but you run 1.28.3: it may have returned'],
    ['1.30.0', 'This was fixed in kOps 1.29.0, but you run 1.30.0: it may have returned'],
  ])('is placed against kOps %s in the first line', async (version, answer) => {
    released().backport('1.28', 'v1.28.3');
    expect((await answerTo(version)).split('\n')[0]).toContain(answer);
  });

  test('comes with a link to each step of its evidence, for ten calls', async () => {
    released().backport('1.28', 'v1.28.3');
    expect(await answerTo('1.28.2')).toMatch(
      /reported in .*\/issues\/1\) and fixed by .*\/pull\/2\), backported in .*\/pull\/3\)\./,
    );
    const calls = scene.github.requests.filter(({ path }) => /graphql|timeline|tags|compare/.test(path));
    expect(calls.length).toBeLessThanOrEqual(10);
  });

  test('is given for each branch where the version is unknown, which is then the only question', async () => {
    released().backport('1.28', 'v1.28.3');
    scene.configure('source: {repository: example/clusters}');
    const { report } = await scene.triage(scene.open(fenced(UNKNOWN)));
    expect(report.comment).toContain('fixed in kOps 1.28.3 and 1.29.0');
    expect(report.missing).toEqual(['kops-version']);
  });

  test('ends the questions', async () => {
    released();
    const issue = await scene.triaged(`On kops 1.28.2:\n${fenced(UNKNOWN)}`);
    expect(issue.labels).not.toContain(NEEDS_INFORMATION);
  });

  test('passes over a backport that is not released, not merged, or a revert', async () => {
    const { backport, pull } = released();
    backport('1.28', 'v1.28.3', { title: `Revert "Cherry pick of #${pull.number}"` });
    backport('1.28', 'v1.28.4').mergeCommit = null;
    backport('1.28');
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.29.0, and you run 1.28.2');
  });

  test('passes over a backport that was reverted on its branch', async () => {
    const { backport, revert } = released();
    backport('1.28', 'v1.28.3');
    revert({}, 'release-1.28');
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.29.0, and you run 1.28.2');
  });

  test('stands while its revert is not merged', async () => {
    released().revert().mergeCommit = null;
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.29.0');
  });

  test('may itself be a revert, with its backport', async () => {
    released({ title: 'Revert "Reverse the polarity"' }).backport('1.28', 'v1.28.3');
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.28.3');
  });

  test('follows a backport that was titled by hand', async () => {
    const { backport, pull } = released();
    backport('1.28', 'v1.28.3', { title: '[1.28] Polarity', body: `Manual backport of #${pull.number}.` });
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.28.3');
  });

  test('names a pre-release while there is nothing later', async () => {
    const { merge, release } = fixedUpstream();
    merge();
    release('v1.29.0-alpha.1');
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.29.0-alpha.1, and');
  });

  test('is followed from a closing commit to the backport of its pull request', async () => {
    const { earlier, pull, sha, backport } = fixedUpstream();
    pull.merge(sha);
    earlier.close('maintainer', 'completed', sha);
    backport('1.28', 'v1.28.3');
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.28.3');
  });

  test('is followed from a closing commit where GraphQL fails', async () => {
    const { earlier, sha, release } = fixedUpstream();
    earlier.close('maintainer', 'completed', sha);
    release('v1.29.0');
    scene.github.faults.inject(/graphql/, '502');
    expect(await answerTo('1.28.2')).toContain('fixed in kOps 1.29.0');
  });

  test("comes after an entry's advice where the reporter has it already", async () => {
    released({ body: reportOf(FLUX) });
    expect(await answerTo('1.28.2', FLUX)).toMatch(/^\*\*This was fixed in kOps 1\.29\.0/);
    expect(await answerTo('1.30.0', FLUX)).toMatch(/^\*\*The flux capacitor[^]*may have returned/);
  });

  test('is asked for beside /api/v3 on an Enterprise Server', async () => {
    const { github, repository } = scene;
    const { earlier, sha } = released();
    const octokit = new Octokit({ baseUrl: `${github.url}/api/v3`, auth: github.actionsToken(repository) });
    const closer = await connect(octokit, { owner: 'example', repo: 'clusters' }).fixes.closer(earlier.number);
    expect([closer.commit, github.requests.at(-1).path]).toEqual([sha, '/api/graphql']);
  });
});

describe('no fix is claimed, and the earlier issue is only listed,', () => {
  const closedByHand = () => {
    const { earlier, pull, release } = fixedUpstream();
    earlier.linkedPulls.push(pull);
    earlier.close('maintainer');
    release('v1.29.0');
  };
  const failing = (calls) => () => {
    released().backport('1.28', 'v1.28.3');
    scene.github.faults.inject(calls, '502');
  };

  test.each([
    ['where a person closed it and its pull request is not merged', closedByHand],
    ['where no release holds the fix', () => fixedUpstream().merge()],
    ['where the fix was reverted', () => released().revert()],
    ['where it was reverted under another title', () => released().revert({ title: 'Restore the old alignment' })],
    ['where it was reverted on the branch of its first release', () => released().revert({}, 'release-1.29')],
    ['where the change is to the docs', () => released({ title: 'docs: explain the polarity' })],
    ['where it was about another error', () => released({ body: reportOf(`${WARP}\n${UNKNOWN}`) })],
    ['where GraphQL fails', failing(/graphql/)],
    ['where the tags cannot be listed', failing(/tags/)],
    ['where a comparison fails', failing(/compare/)],
  ])('%s', async (_, arrange) => {
    arrange();
    const answer = await answerTo('1.28.2');
    expect(answer).not.toContain('fixed');
    expect(answer).toContain('/issues/1) (closed)');
  });

  test("where the repository's tags are not those of kOps", async () => {
    released();
    expect(await answerTo('1.26.4')).not.toContain('fixed');
  });
});

test('open issues are listed before those that were closed without an answer', async () => {
  scene.open(reportOf(UNKNOWN)).close('maintainer');
  scene.open(reportOf(UNKNOWN));
  scene.open(reportOf(UNKNOWN), { labels: ['lifecycle/rotten'] }).close('k8s-ci-robot');
  scene.open(reportOf(UNKNOWN)).close('maintainer', 'not_planned');
  expect(await answerTo('1.28.2')).toMatch(
    /issues\/1\) \(closed\)\n.*issues\/2\) \(open\)\n.*issues\/3\) \(closed as stale\)/,
  );
});
