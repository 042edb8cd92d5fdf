import { deliver, issueEvent, type RequestRecord } from '../../stand-in/index.js';
import { inTurn, withFleet, type FleetOptions } from './fleet.js';
import { ordinaryReport } from './reports.js';

/** Every combination of error, cloud and completeness that `ordinaryReport` has. */
const VARIANTS = 60;

export interface CallCounts {
  /** The first issue of a new process, in a repository that has none of the labels. */
  cold: string[];
  /** The dearest of the new issues, once each kind has been seen. */
  warm: string[];
  /** A pass at start, apart from the triages: for the installation's one repository. */
  passListing: number;
  /** For each issue in the window that has nothing new. */
  passPerIssue: number;
}

/** Counts on the stand-in's side, so that no call can go unreported. */
export function measureCalls(setting: Omit<FleetOptions, 'installations'>, variants = VARIANTS): Promise<CallCounts> {
  return withFleet({ ...setting, installations: 1 }, async ({ github, app, repositories, start }) => {
    const repository = inTurn(repositories, 0);
    const server = await start({ CATCH_UP_HOURS: '0' });
    // Creating a label empties the cache of labels, and the next issue fills it again.
    const warmUp = variants + 1;
    const costs: string[][] = [];
    for (let index = 0; index < warmUp + variants; index++) {
      github.rateLimits.reset();
      await deliver(app, issueEvent(repository, repository.addIssue(ordinaryReport(index % variants))));
      await server.idle();
      costs.push(github.requests.map(describe));
      github.clearRequests();
    }
    await server.stop();

    await (await start({ CATCH_UP_MINUTES: '10080' })).idle();
    const pass = github.requests.map(describe);
    const perIssue = pass.filter((call) => call.includes('/issues/')).length;
    return {
      cold: inTurn(costs, 0),
      warm: inTurn(
        costs.slice(warmUp).sort((a, b) => b.length - a.length),
        0,
      ),
      passListing: pass.length - perIssue,
      passPerIssue: perIssue / repository.issues.length,
    };
  });
}

function describe({ method, path }: RequestRecord): string {
  return `${method} ${path}`;
}
