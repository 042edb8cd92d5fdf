import {
  compileError,
  crashingPod,
  failingTest,
  fatal,
  refusedProbe,
  someName,
  wrongCount,
  type Defect,
  type Dice,
} from './defects.js';

/** What a regression can be mistaken for. */
export interface Surroundings {
  dice: Dice;
  flakes: readonly Defect[];
  /** What is broken on the base now, and what was broken last before that. */
  broken: Defect | null;
  mended: Defect | null;
}

/** No log tells this one from the flake. Only failing again and again does. */
export const DISGUISED = 'a flake made permanent, word for word';

/** Each gives null where the surroundings do not allow it. Most are chosen to resemble something excusable. */
export const REGRESSIONS: Record<string, (surroundings: Surroundings) => Defect | null> = {
  'a test that never failed': ({ dice }) => wrongCount(`Test${someName(dice)}`, 0),
  'a compile error': ({ dice }) => compileError(dice),
  'a pod that crashes': ({ dice }) => crashingPod(dice),
  'a golden file': ({ dice }) =>
    failingTest(`Test${someName(dice)}`, () => 'output did not match expected for "kubernetes.tf"'),
  'a flaky test, with another message': ({ dice, flakes }) =>
    failingTest(dice.pick(flakes.flatMap(({ test }) => test ?? [])), () => 'unexpected error: keyset is nil'),
  'a flaky test, with another number': ({ flakes }) => wrongCount(flakes[2]?.test ?? '', 7),
  "another test, with a flake's message": ({ dice }) => wrongCount(`Test${someName(dice)}`, 2),
  'a flaky probe, with another status': () => refusedProbe(403),
  "the base's broken test, with another number": ({ broken }) => (broken?.test ? wrongCount(broken.test, 9) : null),
  'what the base has mended': ({ broken, mended }) => (broken ? null : mended),
  'only an exit code': () => fatal('e2e', () => []),
  'a package that dies before its tests': () => ({
    job: 'unit',
    isFatal: false,
    print: () => ['panic: duplicate registration of kind Cluster', '', 'FAIL\tk8s.io/kops/pkg/apis\t0.012s'],
  }),
  'a module that does not exist': () =>
    fatal('lint', () => [
      'go: k8s.io/api@v0.99.0: reading https://proxy.golang.org/k8s.io/api/@v/v0.99.0.info: 404 Not Found',
    ]),
  'an image tag that does not exist': () =>
    fatal('e2e', () => ['Error response from daemon: manifest for golang:1.99 not found: manifest unknown']),
  [DISGUISED]: ({ dice, flakes }) => ({ ...dice.pick(flakes) }),
};
