import { readIncident } from '../../src/incident/incident.js';
import { bytesSource } from '../../src/incident/local.js';
import { packZip } from '../../stand-in/archives.js';
import { builtinCatalog } from '../support/logs.js';

export const BOOTING = 'E0102 15:04:05.000000     900 kubelet.go:3117] cni plugin not initialized\n';
export const NO_DOWNLOAD =
  'W0102 15:04:05.000000     834 main.go:133] got error running nodeup (will retry in 30s): error downloading "https://example.com/containerd.tar.gz": unexpected response code 404\n';

export function validation(...machines) {
  const rows = machines.map((id) => `Machine\t${id}\tmachine "${id}" has not yet joined cluster\n`);
  return `VALIDATION ERRORS\nKIND\tNAME\tMESSAGE\n${rows.join('')}\nValidation Failed\n`;
}

export function notJoined(...machines) {
  return `${validation(...machines)}Error: validation failed: wait time exceeded during validation\n`;
}

export function instances(addresses, roles = {}) {
  const items = Object.entries(addresses).map(
    ([name, address]) =>
      `- name: ${name}\n  publicAddresses:\n  - ${address}\n  roles:\n  - ${roles[name] ?? 'node'}\n`,
  );
  return `instances:\n${items.join('')}resources:\n- name: not-a-machine\n`;
}

export function nodes(readiness) {
  const items = Object.entries(readiness).map(
    ([name, ready]) =>
      `- kind: Node\n  metadata:\n    name: ${name}\n  status:\n    conditions:\n    - type: Ready\n      status: "${ready ? 'True' : 'False'}"\n`,
  );
  return `apiVersion: v1\nitems:\n${items.join('')}kind: List\n`;
}

/** One worker joined, and one could not download containerd. */
export const DUMP = {
  'toolbox-dump.yaml': instances({ 'i-0good': '198.51.100.1', 'i-0bad': '198.51.100.2' }),
  'cluster-info/nodes.yaml': nodes({ 'i-0good': true }),
  'i-0good/kubelet.log': BOOTING,
  '198.51.100.2/kops-configuration.log': `starting\n${NO_DOWNLOAD.repeat(3)}`,
  '198.51.100.2/kubelet.log': BOOTING,
};

export function below(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

export const RUN = { ...below('artifacts', DUMP), 'build-log.txt': notJoined('i-0bad') };

export function junit(cases, suite = 'e2e') {
  return `<?xml version="1.0"?>\n<testsuites><testsuite name="${suite}">\n${cases.join('\n')}\n</testsuite></testsuites>`;
}

export const passing = (name) => `<testcase classname="a" name="${name}"/>`;
export const failing = (name, why = 'got 1, want 2') =>
  `<testcase classname="a" name="${name}"><failure>${why}</failure></testcase>`;

export function read(source, options = {}) {
  return readIncident(source, builtinCatalog(), { name: 'run', ...options });
}

export async function readFiles(files, options = {}) {
  return read(bytesSource(await packZip(files), 'run.zip'), options);
}

export const pathsIn = ({ logs }) => logs.map(({ path }) => path ?? 'run');
