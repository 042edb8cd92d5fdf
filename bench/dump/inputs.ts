import { seededRandom, type Files } from '../../stand-in/index.js';

const KIB = 1024;
const FAILURE =
  'W0102 15:30:00.000000     834 main.go:133] got error running nodeup (will retry in 30s): error downloading "https://example.com/containerd-2.1.9-linux-arm64.tar.gz": unexpected response code 404\n';
/** What every machine prints while it boots. */
const ERRORS = [
  '"Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady"',
  '"Error syncing pod, skipping" err="network is not ready: cni plugin not initialized" podUID="ID"',
  '"Failed to ensure lease exists, will retry" err="Get \\"https://api.internal/ID\\": dial tcp: i/o timeout"',
  '"ContainerStatus from runtime service failed" err="rpc error: code = NotFound" containerID="ID"',
];
const ERROR_SHARE = 0.03;
/** The sizes of one machine's logs, in KiB. */
const LOGS = { journal: 1500, kubelet: 800, containerd: 400, 'kops-configuration': 150, kern: 80, 'kube-proxy': 70 };
const PODS = ['cilium', 'ebs-csi-node'];

/** A Prow job's files, in which the last machine never joined. `FAILED_FILE` says why. */
export function composeRun(machines: number): Files {
  const random = seededRandom(machines);
  const files: Files = {};
  const [instances, nodes]: [string[], string[]] = [['instances:'], ['items:']];
  for (let number = 1; number <= machines; number++) {
    const [id, joined] = [`i-${String(number).padStart(17, '0')}`, number < machines];
    const address = joined ? `198.51.100.${number}` : FAILED_ADDRESS;
    instances.push(`- name: ${id}\n  publicAddresses:\n  - ${address}\n  roles:\n  - node`);
    for (const [name, size] of Object.entries(LOGS)) {
      files[`artifacts/${joined ? id : address}/${name}.log`] = composeLog(size * KIB, random);
    }
    if (joined) {
      nodes.push(`- metadata:\n    name: ${id}\n  status:\n    conditions:\n    - type: Ready\n      status: "True"`);
      for (const pod of PODS)
        files[`artifacts/cluster-info/kube-system/${pod}-${number}/${pod}.log`] = composeLog(50 * KIB, random);
    } else {
      files[FAILED_FILE] = composeLog(50 * KIB, random, 0) + FAILURE.repeat(20);
      const round = `VALIDATION ERRORS\nMachine\t${id}\tmachine "${id}" has not yet joined cluster\n\nValidation Failed\n`;
      files['build-log.txt'] = `${round.repeat(30)}Error: validation failed: wait time exceeded during validation\n`;
    }
  }
  return {
    ...files,
    'artifacts/toolbox-dump.yaml': instances.join('\n'),
    'artifacts/cluster-info/nodes.yaml': nodes.join('\n'),
    'finished.json': '{"passed":false}',
  };
}

const FAILED_ADDRESS = '203.0.113.9';
export const FAILED_FILE = `artifacts/${FAILED_ADDRESS}/kops-configuration.log`;

function composeLog(bytes: number, random: () => number, errorShare = ERROR_SHARE): string {
  const lines: string[] = [];
  for (let size = 0; size < bytes;) {
    const id = Math.floor(random() * 2 ** 48).toString(16);
    const prefix = `0102 15:04:05.${String(lines.length).padStart(6, '0')}    2100 kubelet.go:${100 + (lines.length % 40)}]`;
    const line =
      random() < errorShare
        ? `E${prefix} ${ERRORS[lines.length % ERRORS.length]?.replace('ID', id) ?? ''}\n`
        : `I${prefix} "SyncLoop (PLEG): event for pod" pod="default/web-${lines.length % 50}" event={"ID":"${id}","Type":"ContainerStarted"}\n`;
    lines.push(line);
    size += line.length;
  }
  return lines.join('');
}
