import { watchLines } from './watch-lines.js';

/** `kops validate cluster` starts each round's table with the first, and a rolling update gives a round in one line. */
const ROUND_STARTS = ['VALIDATION ERRORS', 'did not pass validation'];
/** `Your cluster a.example.com is ready`, `Cluster validated.` */
const VALIDATED = /Your cluster \S+ is ready|Cluster validated/;
/** `machine "i-0a1" has not yet joined cluster`, `node "a" of role "node" is not ready`, `node "a" is missing etcd pod` */
const MACHINE =
  /(?:machine|node|master) \\?"([^"\\]{1,300})\\?" (?:has not yet joined|(?:of role \S+ )?is not ready|is missing)/g;
/** `system-node-critical pod "cilium-x7k2p" is pending` */
const POD = /pod \\?"([^"\\]{1,300})\\?" is (?:pending|not ready|unknown phase)/g;
const MARKS = [...ROUND_STARTS, 'Your cluster ', 'Cluster validated', '" has not yet joined', '" is '];
const MAX_NAMES = 5000;

/** The machines and pods that the last round of validation in a job's log complains of. Earlier ones came right. */
export class Complaints {
  readonly machines = new Set<string>();
  readonly pods = new Set<string>();

  /** Several logs may be watched at once. Each adds its own last round when it ends. */
  async *watch(log: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let round = new Complaints();
    try {
      yield* watchLines(log, MARKS, (line) => {
        if (ROUND_STARTS.some((start) => line.includes(start)) || VALIDATED.test(line)) round = new Complaints();
        addNames(round.machines, line, MACHINE);
        addNames(round.pods, line, POD);
      });
    } finally {
      for (const machine of round.machines) this.machines.add(machine);
      for (const pod of round.pods) this.pods.add(pod);
    }
  }
}

/** GCE's machines are given by their URL, which ends in their name. */
function addNames(names: Set<string>, line: string, pattern: RegExp): void {
  for (const [, name = ''] of line.matchAll(pattern)) {
    if (names.size < MAX_NAMES) names.add(name.slice(name.lastIndexOf('/') + 1));
  }
}
