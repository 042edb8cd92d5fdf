import { setTimeout as sleep } from 'node:timers/promises';

export default async function perform({ delivery: behaviour }) {
  if (behaviour === 'throws') void sleep(50).then(() => Promise.reject(new Error('broken')));
  if (behaviour === 'throws' || behaviour === 'waits') await new Promise(() => undefined);
  while (behaviour === 'loops');
  return { status: 'done' };
}
