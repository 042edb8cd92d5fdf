// Checks each entry's `bug` against the tags of a kOps checkout: npm run check:fixes -- CHECKOUT [CATALOG]
import { execFileSync } from 'node:child_process';
import semver from 'semver';
import type { Entry } from '../src/catalog/entry.js';
import { loadEntries } from '../src/catalog/files.js';
import { branchOf, isOlder, NEWEST_RELEASED_BRANCH, satisfies } from '../src/catalog/versions.js';

/** `Merge pull request #14576 from …`, or a squashed `Fix the selector (#14576)` */
const OWN_NUMBER = /^Merge pull request #(\d+) |\(#(\d+)\)$/gm;
/** The subject and title of `Merge pull request #14580 from a/automated-cherry-pick-of-#14576-…` */
const CHERRY_PICK = /^(?!.*revert).*cherry[- ]?pick.*$/gim;
/** `#14576` */
const REFERENCE = /#(\d+)/g;

/** A kOps repository, asked which of its releases hold a pull request. */
class KopsClone {
  /** Oldest first, without the `v`. */
  readonly releases: string[];
  private readonly commitsByPullRequest = new Map<number, string[]>();

  constructor(private readonly folder: string) {
    this.releases = this.listReleases();
    for (const record of this.git('log', '--tags', '--first-parent', '-z', '--format=%H%n%B').split('\0')) {
      const [commit = '', ...lines] = record.split('\n').filter(Boolean);
      for (const number of pullRequestsMergedBy(lines)) {
        this.commitsByPullRequest.set(number, [...(this.commitsByPullRequest.get(number) ?? []), commit]);
      }
    }
  }

  /** Through its own merge, or a cherry-pick that names it. A later revert is not seen. */
  releasesHolding(pullRequest: number): string[] {
    const commits = this.commitsByPullRequest.get(pullRequest);
    return commits ? this.listReleases(...commits.flatMap((commit) => ['--contains', commit])) : [];
  }

  private listReleases(...filters: string[]): string[] {
    const tags = this.git('tag', '--list', ...filters).split('\n');
    return semver.sort([...new Set(tags.flatMap((tag) => semver.valid(tag) ?? []))]);
  }

  private git(...args: string[]): string {
    return execFileSync('git', ['-C', this.folder, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });
  }
}

function pullRequestsMergedBy([subject = '', title = '']: string[]): number[] {
  const own = [...subject.matchAll(OWN_NUMBER)].map(([, merged, squashed]) => merged ?? squashed);
  const picks = `${subject} ${title}`.match(CHERRY_PICK) ?? [];
  const picked = picks.flatMap((line) => [...line.matchAll(REFERENCE)].map(([, number]) => number));
  return [...new Set([...own, ...picked].map(Number))];
}

/** Each branch's first release with the fix. A branch that inherits it from the `.0` before it needs no mention. */
function firstFixedReleases(releases: string[], fixed: ReadonlySet<string>): string[] {
  const branches = [...new Set(releases.map(branchOf))];
  return branches.flatMap((branch, index) => {
    const ofBranch = releases.filter((release) => branchOf(release) === branch);
    const inherits = fixed.has(`${branches[index - 1] ?? ''}.0`) && ofBranch.every((release) => fixed.has(release));
    return inherits ? [] : (ofBranch.find((release) => fixed.has(release)) ?? []);
  });
}

function findProblems({ bug, versions }: Entry, kops: KopsClone): string[] {
  if (!bug) return [];
  const { introducedIn, fixedIn, pullRequests } = bug;
  const holders = pullRequests.map((number) => ({ number, releases: kops.releasesHolding(number) }));
  const fixed = new Set(holders.flatMap(({ releases }) => releases));
  const expected = firstFixedReleases(kops.releases, fixed).join(', ');
  const stated = semver.sort([...fixedIn]).join(', ');
  const firstBroken = kops.releases.find((release) => introducedIn === release || introducedIn === branchOf(release));
  // Whoever runs a release after the last fix is told that they have it.
  const unfixed = kops.releases.filter(
    (release) =>
      !fixed.has(release) &&
      fixedIn.every((fix) => isOlder(fix, release)) &&
      (!versions || satisfies(release, versions)),
  );
  const checks: [boolean, string][] = [
    [pullRequests.length === 0, 'it names no pull request'],
    ...holders.map(({ number, releases }): [boolean, string] => [releases.length === 0, `no release holds #${number}`]),
    [fixed.size > 0 && stated !== expected, `fixedIn is [${stated}], but the tags say [${expected}]`],
    [fixed.size > 0 && unfixed.length > 0, `later releases lack the fix: ${unfixed.join(', ')}`],
    [introducedIn !== undefined && firstBroken === undefined, 'introducedIn is no release'],
    [firstBroken !== undefined && fixed.has(firstBroken), 'introducedIn already holds the fix'],
  ];
  return checks.filter(([fails]) => fails).map(([, problem]) => problem);
}

function check(folder: string, catalog: string): number {
  const kops = new KopsClone(folder);
  if (kops.releases.length === 0) throw new Error(`${folder} has no release tags; run \`git fetch --tags\` there`);
  const bugs = loadEntries([catalog]).filter(({ bug }) => bug);
  const problems = bugs.flatMap((entry) => findProblems(entry, kops).map((problem) => `${entry.slug}: ${problem}`));
  const newest = branchOf(kops.releases.findLast((release) => !semver.prerelease(release)) ?? '');
  if (isOlder(NEWEST_RELEASED_BRANCH, newest)) problems.push(`NEWEST_RELEASED_BRANCH should be ${newest}`);
  for (const problem of problems) console.error(problem);
  console.log(`${bugs.length} bugs checked against ${kops.releases.length} releases, problems: ${problems.length}`);
  return problems.length > 0 ? 1 : 0;
}

try {
  const [folder, catalog = 'catalog'] = process.argv.slice(2);
  if (folder === undefined) throw new Error('name a checkout of kubernetes/kops with its full history and tags');
  process.exitCode = check(folder, catalog);
} catch (error) {
  console.error(`check:fixes: ${error instanceof Error ? error.message.trim() : String(error)}`);
  process.exitCode = 2;
}
