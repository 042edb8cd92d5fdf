/** Measures the built App against the stand-in for GitHub, and exits with 1 if it misses a target. */
import { availableParallelism, loadavg } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { isRedisInstalled, RedisServer } from '../../stand-in/index.js';
import { measureCalls } from './calls.js';
import { measureChaos } from './chaos.js';
import { measureLatency } from './latency.js';
import { measureMemory } from './memory.js';

const PARTS = ['chaos', 'chaos-redis', 'latency', 'latency-redis', 'memory', 'calls'] as const;
const USAGE = `Usage: npm run bench:app -- [--size 0.1] [--seed N] [--time-scale 0.01] [${PARTS.join('|')}]...`;
const TARGETS = { latencyRatio: 3, residentMb: 250, growth: 1.1, warmCalls: 9 };

const flags = { size: { type: 'string' }, seed: { type: 'string' }, 'time-scale': { type: 'string' } } as const;
const { values, positionals } = parseArgs({ options: flags, allowPositionals: true, strict: false });
const positive = z.coerce.number().positive();
const { data: options } = z
  .strictObject({
    size: positive.default(1),
    seed: positive.default(1),
    'time-scale': positive.max(1).default(0.01),
    parts: z.array(z.enum([...PARTS, 'memory-redis'])),
  })
  .safeParse({ ...values, parts: positionals.length > 0 ? positionals : PARTS });
if (!options) {
  console.error(USAGE);
  process.exit(2);
}

const { size, seed, 'time-scale': timeScale } = options;
const setting = { script: resolve(process.env.KOPS_TRIAGE_DIST ?? 'dist', 'app.js'), timeScale, installations: 20 };

function check(met: boolean, text: string): void {
  console.log(`  ${met ? 'ok    ' : 'MISSED'} ${text}`);
  if (!met) process.exitCode = 1;
}

function note(text: string): void {
  console.log(`         ${text}`);
}

async function chaos(redisUrl?: string): Promise<void> {
  const [issues, processes] = [Math.ceil(1000 * size), redisUrl ? 3 : 1];
  const result = await measureChaos({ ...setting, issues, seed, processes, redisUrl, limitMs: 600_000 });
  const { wrong, meriting, webhooks, calls, kills, droppedJobs } = result;
  check(wrong.length === 0, `${issues - wrong.length} of ${issues} issues end right; ${meriting} merit a comment`);
  wrong.slice(0, 10).forEach(note);
  note(
    `${processes} processes, ${kills} kills; ${webhooks.sent} webhooks, ${webhooks.lost} lost; ${droppedJobs} jobs dropped`,
  );
  note(`${calls.made} calls, ${calls.failed} failed, ${calls.failedAfterLanding} of them writes that had landed`);
}

async function latency(redisUrl?: string): Promise<void> {
  const result = await measureLatency({ ...setting, rounds: Math.ceil(5 * size), webhooksPerRound: 200, redisUrl });
  const ratio = result.app.p99Ms / result.bare.p99Ms;
  check(ratio <= TARGETS.latencyRatio, `the 99th percentile is ${ratio.toFixed(2)} times bare Probot's`);
  for (const [name, { count, medianMs, p99Ms }] of Object.entries(result)) {
    note(`${name}: median ${medianMs.toFixed(1)} ms, 99th percentile ${p99Ms.toFixed(1)} ms, of ${count}`);
  }
}

async function memory(redisUrl?: string): Promise<void> {
  const tenth = Math.ceil(10 * size) * 100;
  const peaks = (await measureMemory({ ...setting, events: 10 * tenth, redisUrl })).map((bytes) =>
    Math.round(bytes / 1e6),
  );
  const [first = 0, last = 0] = [peaks[0], peaks.at(-1)];
  check(Math.max(...peaks) < TARGETS.residentMb, `at most ${Math.max(...peaks)} MB resident`);
  check(last <= first * TARGETS.growth, `${first} MB at ${tenth} events, ${last} MB at ${10 * tenth}`);
  note(`MB for each ${tenth} events: ${peaks.join(' ')}`);
}

async function calls(): Promise<void> {
  const { cold, warm, passListing, passPerIssue } = await measureCalls(setting);
  check(warm.length <= TARGETS.warmCalls, `at most ${warm.length} calls for a new issue with warm caches`);
  warm.forEach(note);
  note(
    `${cold.length} with cold caches, ${cold.filter((call) => call.endsWith('clusters/labels')).length} of them to list and create labels`,
  );
  note(`a pass at start: ${passListing} calls, and ${passPerIssue.toFixed(1)} for each issue that has nothing new`);
}

async function onRedis(part: (redisUrl: string) => Promise<void>): Promise<void> {
  if (!isRedisInstalled()) {
    check(false, 'not measured, because redis-server is not installed');
    return;
  }
  const redis = await RedisServer.start();
  await part(redis.url).finally(() => redis.stop());
}

const MEASURE = {
  chaos,
  latency,
  memory,
  calls,
  'chaos-redis': () => onRedis(chaos),
  'latency-redis': () => onRedis(latency),
  'memory-redis': () => onRedis(memory),
};

console.log(`Node ${process.version}, ${availableParallelism()} cores, seed ${seed}, time scale ${timeScale}`);
for (const part of options.parts) {
  const [start, [loadBefore = 0]] = [performance.now(), loadavg()];
  console.log(part);
  await MEASURE[part]();
  const [seconds, [loadAfter = 0]] = [(performance.now() - start) / 1000, loadavg()];
  note(`${seconds.toFixed(0)} s; load average ${loadBefore.toFixed(1)} before, ${loadAfter.toFixed(1)} after`);
}
