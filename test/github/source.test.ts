import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { Octokit } from '@octokit/core';
import { githubTracer } from '../../src/github/source.js';
import { historyOf, StandIn } from '../../stand-in/index.js';
import { diagnosisOf, findingOf, goFile, newStore, PROJECT, WRAPPED_ERROR } from '../source/support.js';

const ladderAt = (line) => ({
  'pkg/agent/ladder.go': goFile('fmt.Errorf("ladder %q does not reach the tree", a)', line),
});

let github, history, octokit, shared;
beforeEach(async () => {
  github = await StandIn.start();
  history = historyOf(github.addRepository('example/orchard'));
  history.commit({ ...PROJECT, ...ladderAt(10) }, { branch: 'main', tag: '1.1.0' });
  history.commit(ladderAt(20), { branch: 'main', tag: 'v1.2.0' });
  octokit = new Octokit({ baseUrl: github.url, auth: github.userToken('maintainer') });
  shared = newStore();
});
afterEach(() => github.close());

function trace(diagnosis, options = {}) {
  const defaults = { store: shared.store, repository: 'example/orchard', triaged: 'example/clusters' };
  return githubTracer(octokit, { ...defaults, ...options }).trace(diagnosis);
}
const downloads = () => github.requests.filter(({ path }) => path.includes('/tarball/')).length;

/** The line of the innermost site tells which commit was read. */
async function read(build) {
  const { findings, notes } = await trace(diagnosisOf(WRAPPED_ERROR, build));
  return [findings[0].sources[0]?.line, ...notes];
}
const inexact = (ref, kopsVersion) => ({ type: 'inexact-source', ref, kopsVersion });

describe('tracing on GitHub', () => {
  it('links each site by commit, and changes nothing else', async () => {
    const diagnosis = diagnosisOf(['exit status 1', WRAPPED_ERROR], { version: '1.2.0' });
    const before = structuredClone(diagnosis);
    const traced = await trace(diagnosis);
    const { sha } = history.tags.get('v1.2.0');
    expect(traced.findings[1].sources[0].url).toBe(
      `https://github.com/example/orchard/blob/${sha}/pkg/agent/ladder.go#L20`,
    );
    expect({ ...traced, findings: traced.findings.map((finding) => ({ ...finding, sources: [] })) }).toEqual(before);
    expect(diagnosis).toEqual(before);
  });

  it('downloads once for many traces, without sending the token to the second origin', async () => {
    expect(await Promise.all([1, 2, 3].map(() => read({ version: '1.2.0' })))).toEqual([[20], [20], [20]]);
    await read({ version: '1.2.0' });
    expect(github.blobs.requests).toEqual([{ path: expect.any(String), authorization: undefined }]);
  });

  it('costs one request once it is warm, also for a build that is no release', async () => {
    const commit = history.commit(ladderAt(30), { branch: 'release-1.2' }).sha;
    await read({ version: '1.2.0', commit });
    github.clearRequests();
    expect(await read({ version: '1.2.0', commit })).toEqual([30]);
    expect(github.requests.map(({ path }) => path)).toEqual(['/repos/example/orchard']);
  });

  it('gives up on a triage after three failures', async () => {
    const tracer = githubTracer(octokit, { store: shared.store, repository: 'example/orchard', triaged: null });
    history.tags.get('v1.2.0').fault = { kind: 'cut' };
    for (let job = 0; job < 5; job++) await tracer.trace(diagnosisOf(WRAPPED_ERROR, { version: '1.2.0' }));
    expect(downloads()).toBe(3);
  });

  it('asks for nothing without an error or without a version', async () => {
    await trace(diagnosisOf(findingOf(WRAPPED_ERROR, { role: 'recovered' }), { version: '1.2.0' }));
    await trace(diagnosisOf(WRAPPED_ERROR));
    expect(github.requests).toEqual([]);
  });

  it('reads the default branch for a report with no version, if told to', async () => {
    expect((await trace(diagnosisOf(WRAPPED_ERROR), { orDefaultBranch: true })).notes).toEqual([inexact('main', null)]);
  });
});

describe('the choice of ref', () => {
  it('takes the tag, with or without v, on any page', async () => {
    for (let patch = 0; patch < 120; patch++) history.tags.set(`v1.9.${patch}`, history.tags.get('v1.2.0'));
    expect([await read({ version: '1.1.0' }), await read({ version: '1.2.0' })]).toEqual([[10], [20]]);
  });

  it.each([
    ['1.2.7', 20, 'v1.2.0'],
    ['1.2.0-beta.1', 20, 'v1.2.0'],
    ['1.2', 20, 'v1.2.0'],
    ['1.5.0', 20, 'v1.2.0'],
    ['1.0.3', 10, '1.1.0'],
  ])('takes the nearest release for %s, and says so', async (version, line, ref) => {
    expect(await read({ version })).toEqual([line, inexact(ref, version)]);
  });

  it('keeps quiet about the ref where nothing was traced', async () => {
    expect((await trace(diagnosisOf('something else broke', { version: '1.2.7' }))).notes).toEqual([]);
  });

  it.each(['main', 'release-1.2'])("prefers the build's commit where %s contains it", async (branch) => {
    for (let minor = 3; minor < 12; minor++) history.branches.set(`release-1.${minor}`, history.tags.get('v1.2.0'));
    const { sha } = history.commit(ladderAt(30), { branch });
    history.commit(ladderAt(40), { branch });
    expect(await read({ version: '1.2.0', commit: sha.slice(0, 10) })).toEqual([30]);
  });

  it.each([undefined, 'proposal', 'release-notes'])('never reads a commit whose branch is %s', async (branch) => {
    const commit = history.commit(ladderAt(30), { branch }).sha.slice(0, 10);
    expect(await read({ version: '1.2.0', commit })).toEqual([20, inexact('v1.2.0', '1.2.0')]);
    expect(await read({ commit })).toEqual([undefined]);
    expect(downloads()).toBe(1);
  });

  it('falls back on the tag where the commit is unknown', async () => {
    expect(await read({ version: '1.1.0', commit: 'abcdef012' })).toEqual([10, inexact('1.1.0', '1.1.0')]);
  });
});

describe('the comparison of klog prefixes', () => {
  const words = 'apple birch cedar damson elder fig gum hazel ivy juniper'.split(' ');
  const stepsAt = (line) => ({
    'pkg/agent/steps.go': goFile(
      words.map((word) => `klog.Infof("pruning ${word} %d", n)`),
      line,
    ),
  });
  const logAt = (lineOf, program = 'agent[7]: ') =>
    words.map((word, at) => `${program}I0102 03:04:05.000006 7 steps.go:${lineOf(at) + at}] pruning ${word} 1`);
  const traceLog = (log, findings = `agent[7]: ${WRAPPED_ERROR}`) =>
    trace(diagnosisOf(findings, { version: '1.5.3', log }));

  beforeEach(() => {
    for (const [tag, line] of Object.entries({
      'v1.2.0': 200,
      'v1.3.0': 300,
      'v1.4.0': 400,
      'v1.5.0': 500,
      'v1.5.3': 530,
    })) {
      history.commit({ ...stepsAt(line), ...ladderAt(line) }, { branch: 'main', tag });
    }
  });

  it('names the release that a program fits, and traces only that program there', async () => {
    const log = [...logAt((at) => (at === 0 ? 530 : 300)), ...logAt(() => 530, '')];
    const { notes, findings } = await traceLog(log, [`agent[7]: ${WRAPPED_ERROR}`, WRAPPED_ERROR]);
    const counts = { reported: { version: '1.5.3', fitting: 1 }, likely: { version: '1.3.0', fitting: 9 } };
    expect(notes).toEqual([{ type: 'version-mismatch', program: 'agent', prefixes: 10, ...counts }]);
    expect(findings.map(({ sources }) => sources[0].line)).toEqual([300, 530]);
  });

  it('stops at a release that every prefix fits', async () => {
    expect((await traceLog(logAt(() => 500))).notes).toMatchObject([{ likely: { version: '1.5.0', fitting: 10 } }]);
    expect(downloads()).toBe(2);
  });

  it.each([
    ['70% fit', logAt((at) => (at < 7 ? 530 : 400))],
    ['there are fewer than ten', logAt(() => 400).slice(1)],
    ['they are the lines of another project', logAt(() => 400).map((line) => line.replace('pruning', 'syncing'))],
  ])('tries no other release where %s', async (_, log) => {
    expect((await traceLog(log)).notes).toEqual([]);
    expect(downloads()).toBe(1);
  });

  it.each([
    ['no release fits most of them', logAt((at) => (at < 6 ? 400 : 900))],
    ['only a release three minors back fits', logAt(() => 200)],
  ])('says nothing where %s', async (_, log) => {
    expect((await traceLog(log)).notes).toEqual([]);
    expect(downloads()).toBe(4);
  });
});

describe('a private repository', () => {
  const diagnosis = diagnosisOf(WRAPPED_ERROR, { version: '1.0.0' });
  beforeEach(() => {
    historyOf(github.addRepository('example/secret', { private: true })).commit(PROJECT, {
      branch: 'main',
      tag: 'v1.0.0',
    });
  });

  it('is read for its own reports, and for no others even once it is cached', async () => {
    const own = await trace(diagnosis, { repository: 'example/secret', triaged: 'Example/Secret' });
    expect(own.findings[0].sources).toHaveLength(3);
    github.clearRequests();
    expect(await trace(diagnosis, { repository: 'example/secret' })).toBe(diagnosis);
    expect(github.requests.map(({ path }) => path)).toEqual(['/repos/example/secret']);
  });

  it('is refused in the same words as one that does not exist', async () => {
    await trace(diagnosis, { repository: 'example/secret' });
    await trace(diagnosis, { repository: 'example/absent' });
    expect(shared.failures.map((reason) => reason.replace('absent', 'secret'))).toEqual([
      shared.failures[0],
      shared.failures[0],
    ]);
  });
});

describe('a failure leaves the diagnosis as it was', () => {
  const diagnosis = diagnosisOf(WRAPPED_ERROR, { version: '1.2.0' });

  it.each([/orchard$/, /tags$/, /tarball/])('when %s is not answered, and the next trace works', async (request) => {
    github.faults.inject(request, '502');
    expect(await trace(diagnosis)).toBe(diagnosis);
    expect(shared.failures).toHaveLength(1);
    expect(await read({ version: '1.2.0' })).toEqual([20]);
  });

  it.each([
    ['cut', {}, 'terminated'],
    ['stalled', { traceMilliseconds: 500 }, 'longer than the limit'],
  ])('when the download is %s', async (kind, limits, reason) => {
    history.tags.get('v1.2.0').fault = { kind };
    const { store, failures } = newStore(limits);
    expect(await trace(diagnosis, { store })).toBe(diagnosis);
    expect(failures).toEqual([expect.stringContaining(reason)]);
  });

  it("when the hour's downloads are used up, though a cached version still works", async () => {
    shared = newStore({ downloadsPerHour: 1 });
    await read({ version: '1.1.0' });
    expect(await trace(diagnosis)).toBe(diagnosis);
    expect(await read({ version: '1.1.0' })).toEqual([10]);
    expect(downloads()).toBe(1);
  });

  it.each(['orchard', 'example/..', 'example/orchard/tags'])(
    'when the repository is given as %s',
    async (repository) => {
      expect(await trace(diagnosis, { repository })).toBe(diagnosis);
      expect(github.requests).toEqual([]);
    },
  );
});
