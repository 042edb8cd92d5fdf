import { describe, expect, test } from '@jest/globals';
import { measureCalls } from '../../bench/app/calls.js';
import { measureChaos } from '../../bench/app/chaos.js';
import { measureLatency } from '../../bench/app/latency.js';
import { measureMemory } from '../../bench/app/memory.js';
import { RedisServer } from '../../stand-in/index.js';
import { bundlePath } from '../support/bundles.js';
import { describeWithRedis } from './with-redis.js';

const LIMIT_MS = 240_000;
const setting = { script: bundlePath('app.js'), timeScale: 0.005, installations: 4 };
const NAME = 'through duplicates, reordering, failing calls and three kills, every issue ends right';

async function expectToWeatherChaos(servers: { processes: number; redisUrl?: string }) {
  const result = await measureChaos({ ...setting, ...servers, issues: 40, seed: 7, limitMs: LIMIT_MS / 2 });
  expect(result).toMatchObject({ wrong: [], meriting: 32, kills: 3 });
  expect(result.calls.failed).toBeGreaterThan(10);
}

describe('one process', () => {
  test(NAME, () => expectToWeatherChaos({ processes: 1 }), LIMIT_MS);
});

describeWithRedis('three processes on Redis', () => {
  test(
    NAME,
    async () => {
      const redis = await RedisServer.start();
      await expectToWeatherChaos({ processes: 3, redisUrl: redis.url }).finally(() => redis.stop());
    },
    LIMIT_MS,
  );
});

test('a new issue costs at most 9 calls with warm caches and a check of write access, and a pass 3 for an issue with nothing new', async () => {
  const { warm, passPerIssue } = await measureCalls(setting, 5);
  expect(warm).toContainEqual(expect.stringMatching(/^POST .*comments$/));
  expect(warm.length).toBeLessThanOrEqual(9);
  expect(passPerIssue).toBe(3);
});

// Their figures depend on the machine, so only the benchmark judges them.
test(
  'the benchmarks of latency and memory get an answer to every webhook',
  async () => {
    const latencies = await measureLatency({ ...setting, rounds: 1, webhooksPerRound: 5 });
    expect(latencies).toMatchObject({ app: { count: 5 }, bare: { count: 5 } });
    expect((await measureMemory({ ...setting, events: 10 })).filter((bytes) => bytes > 0)).toHaveLength(10);
  },
  LIMIT_MS,
);
