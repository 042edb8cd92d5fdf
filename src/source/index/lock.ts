import { mkdir, rm, stat, utimes } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MILLISECONDS = 100;
const HEARTBEAT_MILLISECONDS = 2000;
/** A lock that has not been touched for this long belonged to a process that was killed. */
const STALE_MILLISECONDS = 10_000;

/**
 * Runs `work` while no other process holds the lock at `path`. The lock only saves work, so where it cannot be made,
 * as on a read-only disk, the work runs without it.
 */
export async function withLock<T>(path: string, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  while (await isHeldByAnother(path)) await sleep(POLL_MILLISECONDS, undefined, { signal });
  const heartbeat = setInterval(() => void utimes(path, new Date(), new Date()).catch(ignore), HEARTBEAT_MILLISECONDS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(path, { recursive: true }).catch(ignore);
  }
}

/** Takes the lock if it is free. */
async function isHeldByAnother(path: string): Promise<boolean> {
  try {
    await mkdir(path);
    return false;
  } catch (error) {
    if (!(typeof error === 'object' && error !== null && 'code' in error && error.code === 'EEXIST')) return false;
    const lock = await stat(path).catch(ignore);
    if (lock && Date.now() - lock.mtimeMs > STALE_MILLISECONDS) await rm(path, { recursive: true }).catch(ignore);
    return true;
  }
}

function ignore(): undefined {
  return undefined;
}
