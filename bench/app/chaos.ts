import { setTimeout as sleep } from 'node:timers/promises';
import {
  deliver,
  issueEvent,
  seededRandom,
  until,
  type AppProcess,
  type Issue,
  type WebhookEvent,
} from '../../stand-in/index.js';
import { inTurn, withFleet, type Fleet, type FleetOptions } from './fleet.js';
import { bugReport, expectationOf, ordinaryReport } from './reports.js';

const FAULT_RATE = 0.1;
const KILLS = 3;
const SHARE = { duplicated: 0.3, edited: 0.5, duringAnOutage: 0.02 };
/** A webhook is held back until up to this many more issues have been opened. */
const REORDERING = 20;
/** The gap between new issues at GitHub's own pace. */
const GAP_MS = 2000;

export interface ChaosSetting extends FleetOptions {
  issues: number;
  seed: number;
  processes: number;
  redisUrl?: string;
  /** For the queue to empty after the last webhook. */
  limitMs: number;
}

export interface ChaosResult {
  meriting: number;
  /** Each issue whose comments or labels differ from what they should be. */
  wrong: string[];
  webhooks: { sent: number; lost: number };
  calls: { made: number; failed: number; failedAfterLanding: number };
  kills: number;
  droppedJobs: number;
}

/** Opens issues while webhooks are duplicated and reordered, calls fail and servers are killed. Nothing is redelivered. */
export function measureChaos(setting: ChaosSetting): Promise<ChaosResult> {
  return withFleet(setting, async (fleet) => {
    fleet.github.faults.injectAtRandom({ rate: FAULT_RATE, seed: setting.seed });
    const storm = new Storm(fleet, setting);
    await storm.blow();
    const expected = fleet.repositories.flatMap(({ fullName, issues }) =>
      issues.map((issue) => ({ name: `${fullName}#${issue.number}`, issue, ...expectationOf(issue) })),
    );
    const wrong = () => expected.flatMap(({ name, issue, ...expectation }) => faultOf(name, issue, expectation));
    // A job that used up its attempts is found again by the next regular pass. Nothing else may need one.
    await until(
      async () => (await storm.isOver()) && (storm.droppedJobs === 0 || wrong().length === 0),
      setting.limitMs,
    );

    const { requests, writes } = fleet.github;
    return {
      meriting: expected.filter(({ comments }) => comments > 0).length,
      wrong: wrong(),
      webhooks: storm.webhooks,
      calls: {
        made: requests.length,
        failed: requests.filter(({ fault }) => fault).length,
        failedAfterLanding: writes.filter(({ fault }) => fault).length,
      },
      kills: storm.killed.length,
      droppedJobs: storm.droppedJobs,
    };
  });
}

function faultOf(name: string, issue: Issue, expected: ReturnType<typeof expectationOf>): string[] {
  const actual = JSON.stringify({ comments: issue.comments.length, labels: issue.labels.toSorted() });
  return actual === JSON.stringify(expected) ? [] : [`${name} has ${actual}, not ${JSON.stringify(expected)}`];
}

class Storm {
  readonly webhooks = { sent: 0, lost: 0 };
  readonly killed: AppProcess[] = [];
  readonly #random: () => number;
  /** What happens at each step besides the opening of an issue. */
  readonly #agenda: (() => Promise<void> | void)[][] = [];
  #servers: AppProcess[] = [];

  constructor(
    private readonly fleet: Fleet,
    private readonly setting: ChaosSetting,
  ) {
    this.#random = seededRandom(setting.seed);
  }

  get droppedJobs(): number {
    return [...this.killed, ...this.#servers]
      .flatMap(({ output }) => output)
      .filter((line) => line.includes('job dropped')).length;
  }

  async blow(): Promise<void> {
    const { issues, processes, timeScale } = this.setting;
    this.#servers = await Promise.all(Array.from({ length: processes }, () => this.#start()));
    for (let kill = 0; kill < KILLS; kill++) this.#planOutage(kill);
    for (let step = 0; step < Math.max(issues, this.#agenda.length); step++) {
      if (step < issues) this.#open(step);
      for (const happen of this.#agenda[step] ?? []) await happen();
      await sleep(GAP_MS * timeScale);
    }
  }

  async isOver(): Promise<boolean> {
    await sleep(250);
    return (await Promise.all(this.#servers.map((server) => server.isIdle()))).every(Boolean);
  }

  #start(): Promise<AppProcess> {
    return this.fleet.start({ REDIS_URL: this.setting.redisUrl });
  }

  #planOutage(kill: number): void {
    const { issues, processes } = this.setting;
    const step = Math.floor((issues * (kill + 1)) / (KILLS + 1));
    this.#at(step, async () => {
      const victim = inTurn(this.#servers, kill);
      this.killed.push(victim);
      await victim.stop('SIGKILL');
    });
    this.#at(step + Math.ceil(issues * SHARE.duringAnOutage) + 1, async () => {
      this.#servers[kill % processes] = await this.#start();
    });
  }

  #open(step: number): void {
    const repository = inTurn(this.fleet.repositories, Math.floor(this.#random() * this.fleet.repositories.length));
    const issue = repository.addIssue(ordinaryReport(step));
    this.#post(step, issueEvent(repository, issue));
    const lacksDetails = issue.body === bugReport(step, { complete: false }).body;
    if (!lacksDetails || this.#random() >= SHARE.edited) return;
    const editedAt = this.#soonAfter(step);
    this.#at(editedAt, () => {
      issue.edit(bugReport(step, { complete: true }));
      this.#post(editedAt, issueEvent(repository, issue, 'edited'));
    });
  }

  #post(step: number, event: WebhookEvent): void {
    const send = async () => {
      const { webhookUrl } = inTurn(this.#servers, this.webhooks.sent++);
      if ((await deliver(this.fleet.app, event, webhookUrl)) !== 200) this.webhooks.lost++;
    };
    this.#at(this.#soonAfter(step), send);
    if (this.#random() < SHARE.duplicated) this.#at(this.#soonAfter(step), send);
  }

  #soonAfter(step: number): number {
    return step + 1 + Math.floor(this.#random() * REORDERING);
  }

  #at(step: number, happen: () => Promise<void> | void): void {
    (this.#agenda[step] ??= []).push(happen);
  }
}
