import { type Candidate, isLive } from './candidates.js';

/** `FAIL<tab>k8s.io/kops/pkg/apis<tab>0.012s` */
const PACKAGE_VERDICT = /^FAIL\t(\S+)/;
/** The end of `FAIL<tab>k8s.io/kops/pkg/apis [build failed]` */
const BUILD_FAILED = /\[(?:build|setup) failed\]$/;

/** Whether `go test` could not compile a package, whatever the tests of the others did. */
export function hasUnbuiltPackage(candidates: Candidate[]): boolean {
  return candidates.some((each) => isVerdict(each) && BUILD_FAILED.test(each.head.text));
}

/** `go test` gives the compiler's errors for such a package first, and goes on to test the others. */
export function opensGoTest({ kind }: Candidate, neighbours: Candidate[]): boolean {
  return kind === 'diagnostic' && hasUnbuiltPackage(neighbours);
}

/**
 * For each package that died without naming a test, as in its `init`, its panic or else its verdict. The tests that
 * failed in other packages would hide it. `-json` mixes the packages' lines, so nothing can be told from it.
 */
export function listDeadPackages(candidates: Candidate[]): Candidate[] {
  const own = candidates.filter((each) => each.inFailedStep && isLive(each)).sort((a, b) => a.first - b.first);
  const tests = own.filter(({ kind }) => kind === 'test');
  if (tests.length === 0 || tests.some(({ head }) => head.test !== undefined)) return [];
  const verdicts = own.filter(isVerdict);
  const hasDiagnostics = own.some(({ kind }) => kind === 'diagnostic');
  return verdicts.flatMap((verdict, index) => {
    const isOwn = (position: number) => position > (verdicts[index - 1]?.first ?? -1) && position < verdict.first;
    const isTold = BUILD_FAILED.test(verdict.head.text) && hasDiagnostics;
    if (isTold || tests.some(({ first, last }) => isOwn(first) || isOwn(last))) return [];
    return own.find(({ kind, first }) => kind === 'exception' && isOwn(first)) ?? verdict;
  });
}

/** `go test` names a package after its tests. `-json` mixes the packages' lines, so nothing can be told from it. */
export function packageFinder(candidates: Candidate[]): (test: Candidate) => string | undefined {
  const verdicts = candidates.filter(isVerdict).sort((a, b) => a.first - b.first);
  return ({ shape, head, file, first }) => {
    if (shape?.tool !== 'go' || head.test !== undefined) return undefined;
    const verdict = verdicts.find((other) => other.file === file && other.first > first);
    return PACKAGE_VERDICT.exec(verdict?.head.text ?? '')?.[1];
  };
}

function isVerdict({ head, inFailedStep }: Candidate): boolean {
  return inFailedStep && PACKAGE_VERDICT.test(head.text);
}
