import { describe } from '@jest/globals';
import { isRedisInstalled } from '../../stand-in/index.js';

/** `describe`, for tests that need redis-server. Where it is absent they are skipped, and the output says so. */
export function describeWithRedis(name: string, tests: () => void) {
  if (isRedisInstalled()) return describe(name, tests);
  process.stderr.write(`Skipped, because redis-server is not installed: ${name}\n`);
  return describe.skip(name, tests);
}
