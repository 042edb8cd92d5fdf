import { deliver, issueEvent } from '../../stand-in/index.js';
import { inTurn, withFleet, type FleetOptions } from './fleet.js';
import { ordinaryReport } from './reports.js';

const BATCH = 100;

export interface MemorySetting extends FleetOptions {
  events: number;
  redisUrl?: string;
}

/** For each tenth of the events, the highest resident size seen, in bytes. Every event is a new issue. */
export function measureMemory(setting: MemorySetting): Promise<number[]> {
  return withFleet(setting, async ({ github, app, repositories, start }) => {
    const server = await start({ CATCH_UP_MINUTES: '10080', REDIS_URL: setting.redisUrl });
    const resident = () => server.metric('process_resident_memory_bytes');
    const batch = Math.min(BATCH, setting.events / 10);
    const peaks = Array<number>(10).fill(0);
    for (let index = 0; index < setting.events; index++) {
      const repository = inTurn(repositories, index + Math.floor(index / 5));
      await deliver(app, issueEvent(repository, repository.addIssue(ordinaryReport(index))));
      if ((index + 1) % batch !== 0) continue;
      const busy = await resident();
      await server.idle(10 * 60_000);
      const tenth = Math.floor((index * 10) / setting.events);
      peaks[tenth] = Math.max(peaks[tenth] ?? 0, busy, await resident());
      github.clearRequests();
    }
    const triaged = await server.metric('kops_triage_job_latency_seconds_count', 'kind="issue"');
    if (triaged < setting.events) throw new Error(`Only ${triaged} of ${setting.events} events were triaged.`);
    return peaks;
  });
}
