import type { BaseResult, EarlierFailures } from '../../history/classify.js';
import type { Fault } from '../../history/fault.js';
import { isLately, RUNS_READ, type Base } from '../../history/timeline.js';
import type { ProwAddress } from '../../incident/prow-job.js';
import type { ProwRun } from '../../report/run.js';
import type { Checkout } from '../prow-gateway.js';
import type { Archive, ProwLine, Sought } from './archive.js';
import type { JobPast, Retry } from './inquiry.js';

/** Each look at what a build tested costs a call, and a retest follows soon. */
const BUILDS_COMPARED = 5;
/** What two builds tested, and one log. */
const CALLS_OF_A_RETRY = 3;

/** A build that passed or failed. */
interface FinishedBuild {
  address: ProwAddress;
  passed: boolean;
}

/**
 * The past of a pull request's Prow job. Its base is the builds of that name which are no presubmits. Most presubmits
 * have none, and then other pull requests' builds can show a flake or a sound base, but never a broken one.
 */
export class ProwPast implements JobPast {
  private readonly lines = new Map<ProwLine, Promise<FinishedBuild[] | null>>();

  constructor(
    private readonly archive: Archive,
    private readonly run: ProwRun,
    private readonly address: ProwAddress,
    private readonly target: Base,
    private readonly sought: Sought,
  ) {}

  async base(): Promise<BaseResult> {
    const { branch } = this.target;
    this.archive.budget.widen('greenBaseOnProw');
    const builds = await this.builds('base');
    if (!builds) return { state: 'unreadable' };
    if (builds.length === 0) return this.baseByOtherPulls();
    const start = builds.every(({ passed }) => passed) ? 0 : await this.findTested(builds);
    const tested = builds[start];
    if (!tested) return { state: 'unreadable' };
    const url = this.linkTo(tested);
    const failure = builds.findIndex(({ passed }, index) => index >= start && !passed);
    if (tested.passed) return { state: 'passed', branch, url, runs: (failure < 0 ? builds.length : failure) - start };
    const faults = await this.faults(tested);
    const [latest] = builds;
    const mending = latest?.passed ? { mendedUrl: this.linkTo(latest) } : {};
    return faults ? { state: 'failed', branch, url, faults, ...mending } : { state: 'unreadable' };
  }

  async *retries(): AsyncGenerator<Retry | null> {
    const onBase = (await this.builds('base')) ?? [];
    yield* this.retriesAmong(onBase, this.target.branch);
    const own = await this.builds('own');
    if (!own) yield null;
    yield* this.retriesAmong(own ?? [], null);
    if (onBase.length === 0) yield* this.retriesAmong((await this.builds('others')) ?? [], null);
  }

  async failuresOnPull(count: number): Promise<EarlierFailures> {
    const earlier = ((await this.builds('own')) ?? [])
      .filter(({ address }) => BigInt(address.build) < BigInt(this.address.build))
      .slice(0, count);
    if (earlier.length < count || earlier.some(({ passed }) => passed)) return [];
    for (const { address } of earlier) {
      if ((await this.archive.checkout(address))?.headSha !== this.run.headSha) return [];
    }
    return Promise.all(earlier.map((build) => this.faults(build)));
  }

  async failuresOnBase(count: number): Promise<EarlierFailures> {
    const builds = (await this.builds('base')) ?? [];
    const earlier = builds.slice((await this.findTested(builds)) + 1).slice(0, count);
    if (earlier.length < count || earlier.some(({ passed }) => passed)) return [];
    return Promise.all(earlier.map((build) => this.faults(build)));
  }

  /** -1 where it cannot be told. Prow names the very commit, so only where that never ran does the time decide. */
  private async findTested(builds: readonly FinishedBuild[]): Promise<number> {
    const own = await this.archive.checkout(this.address);
    const sha = this.target.sha ?? own?.baseSha;
    const testedAt = Date.parse(own?.startedAt ?? this.run.createdAt);
    let lastBefore = -1;
    for (const [index, { address }] of builds.entries()) {
      const checkout = await this.archive.checkout(address);
      if (!checkout) break;
      if (sha && checkout.baseSha === sha) return index;
      const isOnBranch = (checkout.baseBranch ?? this.target.branch) === this.target.branch;
      if (lastBefore < 0 && isOnBranch && Date.parse(checkout.startedAt ?? '') <= testedAt) lastBefore = index;
      if (lastBefore >= 0 && index >= lastBefore + BUILDS_COMPARED) break;
    }
    return lastBefore;
  }

  /** Another pull request's failure may be its own, or one that it shares with this one. Its pass clears the base. */
  private async baseByOtherPulls(): Promise<BaseResult> {
    this.archive.budget.widen('atWorst');
    const builds = await this.builds('others');
    if (!builds) return { state: 'unreadable' };
    for (const build of builds.filter(({ passed }) => passed).slice(0, BUILDS_COMPARED)) {
      const vouches = build === builds[0] || (await this.archive.checkout(build.address))?.baseSha === this.target.sha;
      if (vouches) return { state: 'passed-under-other-pull', url: this.linkTo(build) };
    }
    return { state: 'no-history' };
  }

  private async *retriesAmong(builds: readonly FinishedBuild[], branch: string | null): AsyncGenerator<Retry | null> {
    for (const [index, build] of builds.entries()) {
      const later = builds.slice(0, index).filter(({ address }) => address.pull === build.address.pull);
      const passes = later.slice(-BUILDS_COMPARED).filter(({ passed }) => passed);
      const pass = passes.at(-1);
      if (build.passed || !pass) continue;
      if (!this.archive.budget.has(CALLS_OF_A_RETRY)) return;
      const [failedOn, passedOn] = [
        await this.archive.checkout(build.address),
        await this.archive.checkout(pass.address),
      ];
      if (!failedOn || !passedOn) yield null;
      const failedAt = failedOn?.startedAt ?? '';
      if (
        !failedOn ||
        !passedOn ||
        !isSameCode(failedOn, passedOn, build.address) ||
        !isLately(failedAt, this.run.createdAt)
      )
        continue;
      const laterPass = () => Promise.resolve(this.linkTo(pass));
      yield { branch, url: this.linkTo(build), failedAt, faults: () => this.faults(build), laterPass };
    }
  }

  /** Newest first. */
  private builds(line: ProwLine): Promise<FinishedBuild[] | null> {
    const builds = this.lines.get(line) ?? this.readBuilds(line);
    this.lines.set(line, builds);
    return builds;
  }

  /** Each result costs a call, so a line that shows no failure is read only as far as a green base's budget goes. */
  private async readBuilds(line: ProwLine): Promise<FinishedBuild[] | null> {
    const { archive } = this;
    const listed = await archive.prowBuilds(this.address, line);
    if (!listed) return null;
    const mayHaveFlakedHere = line !== 'own' && (await this.builds('own'))?.some(({ passed }) => !passed);
    const spared = line === 'own' ? 0 : CALLS_OF_A_RETRY * (mayHaveFlakedHere ? 2 : 1);
    const builds: FinishedBuild[] = [];
    for (const locate of listed.slice(0, line === 'own' ? BUILDS_COMPARED : RUNS_READ)) {
      if (builds.length > 0 && !archive.budget.has(spared + 1)) break;
      const address = await locate();
      const isElsewhere = line === 'others' && address?.pull === this.address.pull;
      if (address && (isElsewhere || address.build === this.address.build)) continue;
      const ending = address && (await archive.prowResult(address));
      if (!address || !ending) return builds.length > 0 ? builds : null;
      if (ending.result === 'failure' && line === 'base') archive.budget.widen('atWorst');
      if (ending.result === 'failure' || ending.result === 'success') {
        builds.push({ address, passed: ending.result === 'success' });
      }
    }
    return builds;
  }

  private faults({ address }: FinishedBuild): Promise<Fault[] | null> {
    return this.archive.prowFaults(address, this.sought);
  }

  /** On the same viewer as the pull request's own build. */
  private linkTo({ address }: FinishedBuild): string {
    const [viewer = ''] = this.run.url.split(`${this.address.bucket}/${this.address.prefix}`);
    return `${viewer}${address.bucket}/${address.prefix}`;
  }
}

/** A retest is merged with the base as it is then, and a pass on a newer base may be that base's mending. */
function isSameCode(a: Checkout, b: Checkout, { pull }: ProwAddress): boolean {
  return a.baseSha === b.baseSha && a.headSha === b.headSha && (pull === null ? a.baseSha : a.headSha) !== null;
}
