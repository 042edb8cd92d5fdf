import type { Complaints } from './complaints.js';
import type { Host } from './inventory.js';

export type Soundness = 'healthy' | 'broken';

interface MachineCensus {
  /** By the name of its folder. Absent where nothing tells. */
  health: Map<string, Soundness>;
  /** The machines that the job complains of, and of which the dump has nothing. */
  undumped: string[];
}

export interface Inventory {
  instances: Host[];
  nodes: Host[];
}

/** `198.51.100.7` or `2001:db8::7` */
const ADDRESS = /^(?:\d+(?:\.\d+){3}|[\da-f]*:[\da-f:]+)$/;

/** Tells the broken machines of a dump from the healthy ones, which print the same errors while they boot. */
export function surveyMachines(
  folders: readonly string[],
  inventory: Inventory,
  complaints: Complaints,
): MachineCensus {
  const [instances, nodes] = [indexByName(inventory.instances), indexByName(inventory.nodes)];
  const machines = folders.map((folder) => {
    const instance = instances.get(folder);
    const node = listAliases(folder, instance).flatMap((name) => nodes.get(name) ?? [])[0];
    const names = [...listAliases(folder, instance), ...listAliases(folder, node)];
    return { folder, instance, node, names, blamed: names.some((name) => isBlamed(name, complaints)) };
  });
  const someJoined = machines.some(({ node }) => node);
  const someBlamed = machines.some(({ blamed }) => blamed);

  function judge({ folder, instance, node, blamed }: (typeof machines)[number]): Soundness | undefined {
    if (blamed) return 'broken';
    if (node) return node.ready ? 'healthy' : 'broken';
    if (instance?.role === 'bastion') return undefined;
    if (someJoined) return 'broken';
    if (someBlamed) return instance || !ADDRESS.test(folder) ? 'healthy' : undefined;
    // A folder is named by address where the API server did not know the machine. Workers only wait for that server.
    return instance?.role === 'control-plane' && ADDRESS.test(folder) ? 'broken' : undefined;
  }

  const health = new Map<string, Soundness>();
  for (const machine of machines) {
    const verdict = judge(machine);
    if (verdict) health.set(machine.folder, verdict);
  }

  // Where the job's id for a machine is in no list, any folder that is not accounted for may be that machine's.
  const dumped = new Set(machines.flatMap(({ names }) => names));
  const mayHideOne = machines.some(({ folder, blamed }) => !blamed && health.get(folder) !== 'healthy');
  const undumped = [...complaints.machines].filter((name) => {
    const host = instances.get(name) ?? nodes.get(name);
    return !listAliases(name, host).some((each) => dumped.has(each)) && (instances.has(name) || !mayHideOne);
  });
  return { health, undumped: folders.length + inventory.instances.length > 0 ? undumped : [] };
}

/** A pod that runs may still be at fault, as a controller is. So it is a baseline only for a broken one of its kind. */
export function surveyPods(pods: readonly string[], complaints: Complaints): Map<string, Soundness> {
  const kindOf = (pod: string): string => pod.slice(0, pod.lastIndexOf('-'));
  const brokenKinds = new Set([...complaints.pods].map(kindOf));
  const judged = pods.filter((pod) => brokenKinds.has(kindOf(pod)));
  return new Map(judged.map((pod) => [pod, complaints.pods.has(pod) ? 'broken' : 'healthy']));
}

/** A static pod is named after its machine: `kube-apiserver-i-0a1`. */
function isBlamed(name: string, { machines, pods }: Complaints): boolean {
  return machines.has(name) || [...pods].some((pod) => pod.endsWith(`-${name}`));
}

function listAliases(known: string, host: Host | undefined): string[] {
  return host ? [known, host.name, ...host.aliases] : [known];
}

function indexByName(hosts: readonly Host[]): Map<string, Host> {
  return new Map(hosts.flatMap((host) => [...host.aliases, host.name].map((name) => [name, host])));
}
