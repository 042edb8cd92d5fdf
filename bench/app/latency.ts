import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { issueEvent, signedDelivery } from '../../stand-in/index.js';
import { inTurn, withFleet, type FleetOptions } from './fleet.js';
import { ordinaryReport, SLOW_TO_PARSE } from './reports.js';
import type { Volley } from './sender.js';

const BARE_PROBOT = fileURLToPath(new URL('bare-probot.js', import.meta.url));
const SENDER = fileURLToPath(new URL('sender.ts', import.meta.url));
const GAP_MS = 25;

export interface LatencySetting extends FleetOptions {
  /** After one that is not counted. */
  rounds: number;
  webhooksPerRound: number;
  redisUrl?: string;
}

export type Latencies = Record<'bare' | 'app', { count: number; medianMs: number; p99Ms: number }>;

/**
 * The same webhooks go to a bare Probot and to the App, in alternating rounds. The App triages them meanwhile, among
 * them one text in each round that is slow to parse; it is idle during Probot's rounds. The sender is a process of its
 * own, so that the stand-in's work does not count towards the times.
 */
export function measureLatency(setting: LatencySetting): Promise<Latencies> {
  return withFleet(setting, async ({ app, repositories, start }) => {
    const servers = {
      bare: await start({}, BARE_PROBOT),
      app: await start({ CATCH_UP_HOURS: '0', REDIS_URL: setting.redisUrl }),
    };
    const times = { bare: [] as number[], app: [] as number[] };
    const sender = fork(SENDER, { execArgv: ['--import', 'tsx'] });
    const failed = once(sender, 'exit').then(() => [null]);
    try {
      for (let round = 0; round <= setting.rounds; round++) {
        const deliveries = Array.from({ length: setting.webhooksPerRound }, (_, index) => {
          const repository = inTurn(repositories, index);
          const text = index === 1 ? SLOW_TO_PARSE : ordinaryReport(round * setting.webhooksPerRound + index);
          return signedDelivery(app, issueEvent(repository, repository.addIssue(text)));
        });
        for (const name of ['bare', 'app'] as const) {
          sender.send({ url: servers[name].webhookUrl, deliveries, gapMs: GAP_MS } satisfies Volley);
          const [measured] = z
            .tuple([z.array(z.number())], 'The sender failed.')
            .parse((await Promise.race([once(sender, 'message'), failed])).slice(0, 1));
          if (round > 0) times[name].push(...measured);
        }
        await servers.app.idle();
      }
    } finally {
      sender.kill();
    }
    return { bare: summaryOf(times.bare), app: summaryOf(times.app) };
  });
}

function summaryOf(times: number[]): Latencies['app'] {
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (share: number) => inTurn(sorted, Math.ceil(share * sorted.length) - 1);
  return { count: sorted.length, medianMs: percentile(0.5), p99Ms: percentile(0.99) };
}
