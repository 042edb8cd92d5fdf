/** What can go wrong in the simulated repository, and the logs that it then prints. */

export const JOBS = ['lint', 'unit', 'e2e'] as const;
export type JobName = (typeof JOBS)[number];

export class Dice {
  constructor(readonly roll: () => number) {}

  chance(probability: number): boolean {
    return this.roll() < probability;
  }

  below(limit: number): number {
    return Math.floor(this.roll() * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  text(length: number, alphabet = '0123456789abcdef'): string {
    return Array.from({ length }, () => alphabet.charAt(this.below(alphabet.length))).join('');
  }
}

export interface Defect {
  job: JobName;
  /** True where the job gets no further, so that nothing after it shows. */
  isFatal: boolean;
  /** The test that it fails. */
  test?: string;
  /** Ids, ports and durations differ with each call. */
  print(dice: Dice): string[];
}

const NOUNS = ['Subnet', 'Keypair', 'Addon', 'Channel', 'Volume', 'Bastion', 'Zone', 'Asset', 'Route', 'Policy'];
const VERBS = ['Build', 'Apply', 'Parse', 'Validate', 'Render', 'Delete', 'Find', 'Merge', 'Watch', 'Rotate'];
const WORKLOADS = ['coredns', 'cilium-operator', 'ebs-csi-controller', 'metrics-server', 'cert-manager'];
const POD_ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';

export function someName(dice: Dice): string {
  return `${dice.pick(VERBS)}${dice.pick(NOUNS)}${dice.pick(NOUNS)}`;
}

export function folderOfTest(test: string): string {
  return `pkg/${test.slice(4).toLowerCase()}`;
}

export function failingTest(test: string, message: (dice: Dice) => string): Defect {
  const print = (dice: Dice) => [
    `--- FAIL: ${test} (${(dice.roll() * 9).toFixed(2)}s)`,
    `    ${test.slice(4).toLowerCase()}_test.go:${40 + dice.below(9)}: ${message(dice)}`,
    'FAIL',
    `FAIL\tk8s.io/kops/${folderOfTest(test)}\t${(dice.roll() * 30).toFixed(3)}s`,
  ];
  return { job: 'unit', isFatal: false, test, print };
}

export function wrongCount(test: string, got: number): Defect {
  return failingTest(test, () => `expected 3 items, got ${got}`);
}

export function compileError(dice: Dice): Defect {
  const [name, folder] = [someName(dice), dice.pick(NOUNS).toLowerCase()];
  const complaint = `pkg/${folder}/${folder}.go:${1 + dice.below(300)}:2: undefined: ${name}`;
  return fatal('lint', () => [`# k8s.io/kops/pkg/${folder}`, complaint, 'make: *** [Makefile:80: vet] Error 1']);
}

export function crashingPod(dice: Dice): Defect {
  const workload = dice.pick(WORKLOADS);
  return fatal('e2e', (each) => {
    const pod = `${workload}-${each.text(10, POD_ALPHABET)}-${each.text(5, POD_ALPHABET)}`;
    return [
      'VALIDATION ERRORS',
      `Pod\tkube-system/${pod}\tsystem-cluster-critical pod "${pod}" is not ready (${workload})`,
      'Error: validation failed: wait time exceeded during validation',
    ];
  });
}

/** Errors that the catalog lacks, and that differ only in their status. */
export function refusedProbe(status: number): Defect {
  return fatal('e2e', (dice) => [
    `Error: smoke probe of 10.0.${dice.below(250)}.${dice.below(250)}:8443 answered ${status} (request ${dice.text(16)})`,
  ]);
}

export function fatal(job: JobName, print: Defect['print']): Defect {
  return { job, isFatal: true, print };
}

/** A lasting defect, of a base or of a pull request. */
export function someDefect(dice: Dice): Defect {
  const makers = [compileError, crashingPod, () => wrongCount(`Test${someName(dice)}`, 4), () => refusedProbe(500)];
  return dice.pick(makers)(dice);
}

export function someFlakes(dice: Dice): Defect[] {
  const test = () => `Test${someName(dice)}`;
  return [
    failingTest(test(), (each) => `context deadline exceeded after ${(5 + each.roll()).toFixed(3)}s`),
    failingTest(test(), (each) => `listen tcp 127.0.0.1:${30_000 + each.below(9999)}: bind: address already in use`),
    wrongCount(test(), 2),
    refusedProbe(503),
  ];
}

export function outage(job: JobName, dice: Dice): Defect {
  const line = dice.pick([
    'go: k8s.io/api@v0.33.1: reading https://proxy.golang.org/k8s.io/api/@v/v0.33.1.zip: 502 Bad Gateway',
    'Error response from daemon: toomanyrequests: You have reached your pull rate limit.',
    '##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped.',
    // No entry knows this one.
    'Error: the licence server of the build farm is down for maintenance',
  ]);
  return fatal(job, () => [line]);
}

export function printLog(defects: readonly Defect[], dice: Dice, start: Date): string {
  const lines = [
    '##[group]Run make ci',
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    'ok  \tk8s.io/kops/pkg/acls\t0.021s',
    ...defects.flatMap((defect) => defect.print(dice)),
    '##[error]Process completed with exit code 1.',
    'Cleaning up orphan processes',
  ];
  const stamp = (second: number) => new Date(start.getTime() + second * 1000).toISOString().replace('Z', '0000Z');
  return lines.map((line, second) => `${stamp(second)} ${line}\n`).join('');
}
