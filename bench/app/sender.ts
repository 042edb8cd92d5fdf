/** A process that sends each volley it is given, and reports how many milliseconds each answer took. */
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Volley {
  url: string;
  deliveries: { headers: Record<string, string>; body: string }[];
  gapMs: number;
}

/** On a connection of its own, as GitHub sends it. */
function timeOf(url: string, { headers, body }: Volley['deliveries'][number]): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const sending = request(url, { method: 'POST', headers, agent: false }, (response) => {
      if (response.statusCode !== 200) reject(new Error(`${url} answered ${String(response.statusCode)}`));
      response.resume().on('end', () => resolve(performance.now() - start));
    });
    sending.on('error', reject).end(body);
  });
}

/** It does not wait for one answer before the next webhook, or a stall would count only once. */
async function send({ url, deliveries, gapMs }: Volley): Promise<void> {
  const times = [];
  for (const delivery of deliveries) {
    times.push(timeOf(url, delivery));
    await sleep(gapMs);
  }
  process.send?.(await Promise.all(times));
}

process.on('message', (volley: Volley) => void send(volley));
