import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findTellingLead } from '../diagnose/signature.js';
import type { Redacted } from '../redact/redact.js';
import { quoteError } from '../render/finding.js';
import { failureTitle } from '../render/runs/failure.js';
import { isExcused } from '../report/attribution.js';
import { type Failure, verdictOf } from '../report/failure.js';
import type { FailedTest } from '../report/report.js';
import type { AnnotationOptions } from './runner.js';

/** Of each level. The runner drops the rest. */
export const MAX_ANNOTATIONS = 10;
/** However many files are complained of, this many failures are still named. */
const KEPT_FOR_FAILURES = 3;
const JOBS_NAMED = 5;

/** `/home/runner/work/kops/kops/`, `/__w/kops/kops/` in a container, `D:/a/kops/kops/`, `/github/workspace/` */
const WORKSPACE = /^(?:.{0,200}?\/(?:_?work|__w|a)\/([^/]+)\/\1|\/github\/workspace)\//;
/** `/etc/hosts`, `C:/tools/x.go`, `../x.go`, a Go module's `x@v1.2.3/y.go`, `node_modules/x/y.js` */
const OUTSIDE = /^(?:[a-z]:)?\/|(?:^|\/)(?:\.\.|node_modules)\/|@v\d/i;
/** The start of `./pkg/x.go` */
const HERE = /^(?:\.\/)+/;
/** What stands before the repository's name in `/home/prow/go/src/k8s.io/kops/` or `github.com/example/kops/` */
const IMPORT_PATH = /^((?:.{0,200}?\/)?src\/)?[a-z\d-]+\.[a-z]{2,}\/(?:[^/]+\/)?$/;
/** `gear_test.go`, `GearTest.java`: these runners leave out the folder. */
const WITHOUT_FOLDER = /^[^/\\]+\.(?:go|java|kt|scala|groovy)$/;
/** The start of `v2/gear_test.go`, which as a rule is no folder */
const MAJOR_VERSION = /^v\d+\//;

interface Annotation extends AnnotationOptions {
  message: string;
}

type Runner = NodeJS.ProcessEnv;

/** One for each failure, and one on each line that a compiler, a linter or a test without an excuse points at. */
export function listAnnotations(failures: readonly Redacted<Failure>[], runner: Runner): Annotation[] {
  const onLines = new Map<string, Annotation>();
  for (const { file, line, ...text } of failures.flatMap((failure) => listComplaints(failure, runner))) {
    const path = file && pathInRepository(file, runner);
    const key = JSON.stringify([path, line]);
    if (path && line && !onLines.has(key)) onLines.set(key, { ...text, file: path, line });
  }
  const named = failures.slice(0, Math.max(KEPT_FOR_FAILURES, MAX_ANNOTATIONS - onLines.size));
  return [...named.map(annotateFailure), ...onLines.values()].slice(0, MAX_ANNOTATIONS);
}

function annotateFailure(failure: Redacted<Failure>): Annotation {
  const { jobs } = failure;
  const title = failureTitle(failure);
  const verdict = verdictOf(failure);
  const lead = verdict && findTellingLead(verdict);
  const evidence = lead && quoteError(lead);
  const names = jobs.slice(0, JOBS_NAMED).map(({ name }) => name);
  const more = jobs.length > JOBS_NAMED ? ` and ${jobs.length - JOBS_NAMED} more` : '';
  const lines = [
    evidence?.includes(title) ? null : title,
    evidence,
    `Failed in ${names.join(', ')}${more}`,
    jobs[0]?.url,
  ];
  return { title, message: lines.filter(Boolean).join('\n') };
}

function listComplaints(failure: Failure, runner: Runner): Annotation[] {
  const { diagnostics = [], failedTests = [] } = verdictOf(failure) ?? {};
  const tests = failedTests
    .filter((test) => !isExcused(test))
    .map((test) => ({
      title: test.name,
      message: test.message ?? 'The test failed.',
      file: findTestFile(test, runner),
      line: test.line ?? undefined,
    }));
  return [...diagnostics, ...tests];
}

/** A package's test files lie in its folder. Any other file that a test names may be a helper's, from anywhere. */
function findTestFile({ file, package: importPath }: FailedTest, runner: Runner): string | undefined {
  if (file === null || !WITHOUT_FOLDER.test(file)) return file ?? undefined;
  if (importPath === undefined || !file.endsWith('_test.go')) return undefined;
  const { GITHUB_WORKSPACE: workspace, GITHUB_REPOSITORY: repository = '' } = runner;
  const whole = `${importPath}/${file}`;
  const tails = whole.split('/').map((_, start, parts) => parts.slice(start).join('/'));
  const checkedOut = tails.find((tail) => workspace !== undefined && existsSync(join(workspace, tail)));
  const inModule = withoutImportPath(whole, repository.split('/')[1] ?? '');
  return checkedOut ?? (inModule === whole || MAJOR_VERSION.test(inModule) ? undefined : inModule);
}

/** The job that failed may have run on another machine, with another workspace. Null for a file that is not the project's. */
function pathInRepository(
  printed: string,
  { GITHUB_WORKSPACE: workspace, GITHUB_REPOSITORY: repository = '' }: Runner,
): string | null {
  const slashed = (path: string) => path.replaceAll('\\', '/');
  const whole = slashed(printed);
  const own = workspace === undefined ? null : `${slashed(workspace)}/`;
  const inWorkspace = own !== null && whole.startsWith(own) ? whole.slice(own.length) : whole.replace(WORKSPACE, '');
  const path = withoutImportPath(inWorkspace.replace(HERE, ''), repository.split('/')[1] ?? '');
  return OUTSIDE.test(path) ? null : path;
}

function withoutImportPath(path: string, repositoryName: string): string {
  const start = path.indexOf(`/${repositoryName}/`) + 1;
  return start > 0 && IMPORT_PATH.test(path.slice(0, start)) ? path.slice(start + repositoryName.length + 1) : path;
}
