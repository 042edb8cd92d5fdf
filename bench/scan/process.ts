import { spawnSync } from 'node:child_process';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
  output: string;
}

/** Runs a whole process under GNU time, and gives the run of median duration. */
export function measure(command: string[], runs = 5): Cost {
  return median(Array.from({ length: runs }, () => measureOnce(command)));
}

/** Runs short processes in turns, so that the machine's moods fall on both, and gives the median of each. */
export function measureInTurns(first: string[], second: string[], runs: number): [Cost, Cost] {
  const pairs = Array.from({ length: runs }, () => [measureOnce(first), measureOnce(second)] as const);
  return [median(pairs.map(([cost]) => cost)), median(pairs.map(([, cost]) => cost))];
}

function median(costs: Cost[]): Cost {
  return costs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(costs.length / 2)] as Cost;
}

function measureOnce(command: string[]): Cost {
  // Extra certificates double Node's own start-up, which would flatter the ratio to it.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const run = spawnSync('/usr/bin/time', ['-f', '%U %S %M', ...command], { env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - start) / 1000;
  if (run.error) throw new Error(`the benchmark needs GNU time at /usr/bin/time: ${run.error.message}`);
  const foundNothing = command[0] === 'rg' && run.status === 1;
  if (run.status !== 0 && !foundNothing) throw new Error(`${command.join(' ')} failed: ${run.stderr}`);
  const [user = NaN, system = NaN, kibibytes = NaN] = (run.stderr.trim().split('\n').at(-1) ?? '')
    .split(' ')
    .map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6, output: run.stdout };
}
