import { Octokit } from '@octokit/core';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { connect } from '../../src/github/connect.js';
import type { Classification } from '../../src/report/vocabulary.js';
import { hasFailed } from '../../src/report/run.js';
import { createCaches } from '../../src/triage/caches.js';
import { History } from '../../src/triage/history/history.js';
import { readJobLog } from '../../src/triage/runs/reading.js';
import type { Services } from '../../src/triage/services.js';
import { compileSettings } from '../../src/triage/settings.js';
import { seededRandom, StandIn } from '../../stand-in/index.js';
import { Dice } from './defects.js';
import { Project, type SimulatedCase, type FailedAttempt } from './project.js';

/** Each repository draws its own flake rates. */
const PULLS_OF_A_REPOSITORY = 50;

export interface Judged extends SimulatedCase {
  classification: Classification;
}

export interface TriageCost {
  isBaseGreen: boolean;
  /** Requests and downloads for history: with nothing remembered, as in the Action, and with the App's caches. */
  cold: number;
  warm: number;
}

const settings = compileSettings(DEFAULT_CONFIG, []);

/** Triages every failed attempt of `pulls` pull requests over HTTP, with the product's own reading and classifying. */
export async function simulate(seed: number, pulls: number): Promise<{ judged: Judged[]; costs: TriageCost[] }> {
  const github = await StandIn.start();
  const [dice, filesDice] = [new Dice(seededRandom(seed)), new Dice(seededRandom(-seed))];
  const [judged, costs]: [Judged[], TriageCost[]] = [[], []];
  try {
    for (let first = 0; first < pulls; first += PULLS_OF_A_REPOSITORY) {
      const repository = github.addRepository(`example/project-${first}`);
      const project = new Project(repository, dice, filesDice);
      const octokit = new Octokit({ baseUrl: github.url, auth: github.actionsToken(repository) });
      const name = { owner: repository.owner, repo: repository.name };
      const app = connect(octokit, name, { caches: createCaches() });
      for (let pull = first; pull < Math.min(pulls, first + PULLS_OF_A_REPOSITORY); pull++) {
        for (const attempt of project.openPullRequest()) {
          const classify = await prepare(github, app, attempt);
          const cold = await classify(connect(octokit, name));
          const warm = await classify(app);
          judged.push(...cold.judged);
          costs.push({ isBaseGreen: attempt.isBaseGreen, cold: cold.calls, warm: warm.calls });
        }
      }
    }
  } finally {
    await github.close();
  }
  return { judged, costs };
}

/** Reads the attempt's own logs, as any triage must, and gives the step whose calls are counted. */
async function prepare(github: StandIn, reader: Services, { run: { id }, base, cases }: FailedAttempt) {
  github.rateLimits.reset();
  const run = await reader.runs.run(id);
  if (!run) throw new Error(`Run ${id} is gone.`);
  const failed = (await reader.runs.jobs(id, run.attempt)).filter(hasFailed);
  const jobs = await Promise.all(
    failed.map(async (job) => ({ name: job.name, verdict: (await readJobLog(reader, settings, run, job)).diagnosis })),
  );
  return async (services: Services) => {
    github.clearRequests();
    github.blobs.requests.length = 0;
    const attributions = await new History(services, settings).attribute(run, base, jobs);
    const judged = cases.map((each): Judged => {
      const attribution = attributions[jobs.findIndex(({ name }) => name === each.job)];
      return { ...each, classification: attribution?.whole.classification ?? 'unknown' };
    });
    return { judged, calls: github.requests.length + github.blobs.requests.length };
  };
}
