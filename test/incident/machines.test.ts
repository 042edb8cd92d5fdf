import { expect, test } from '@jest/globals';
import { BOOTING, DUMP, failing, instances, junit, nodes, notJoined, readFiles, RUN, validation } from './runs.js';

const dumpsOf = (...folders) => Object.fromEntries(folders.map((folder) => [`${folder}/kubelet.log`, BOOTING]));

async function survey(log, files) {
  const { logs, undumped } = await readFiles({ ...(log && { 'build-log.txt': log }), ...files });
  const placed = logs.filter(({ machine }) => machine);
  return { health: Object.fromEntries(placed.map(({ machine, health }) => [machine, health])), undumped };
}

test('a machine that never joined is found by its address, and is read before the healthy one', async () => {
  const { logs, undumped } = await readFiles(RUN);
  expect(logs.map(({ path, origin, health }) => [path, origin, health])).toEqual([
    ['build-log.txt', 'job', undefined],
    ['artifacts/198.51.100.2/kops-configuration.log', 'machine', 'broken'],
    ['artifacts/198.51.100.2/kubelet.log', 'machine', 'broken'],
    ['artifacts/i-0good/kubelet.log', 'machine', 'healthy'],
  ]);
  expect(undumped).toEqual([]);
});

test('only the last round of validation counts', async () => {
  const files = { ...dumpsOf('late', 'never'), 'cluster-info/kube-system/dns-1/dns.log': BOOTING };
  const log = `${validation('late', 'never')}${validation('https://example.com/zones/a/instances/never')}`;
  const pod = 'Pod\tkube-system/dns-1\tsystem-cluster-critical pod "dns-1" is not ready (dns)\n';
  expect((await survey(log + pod, files)).health).toEqual({ late: 'healthy', never: 'broken', 'dns-1': 'broken' });
  const validated = await survey(`${log}Your cluster a.example.com is ready\n`, files);
  expect(Object.values(validated.health)).not.toContain('broken');
});

test("a rolling update's one line names its machines, and a static pod its own", async () => {
  const log =
    'Cluster did not pass validation, will retry in "30s": node "a" of role "node" is not ready, system-cluster-critical pod "etcd-manager-main-b" is pending.\n';
  expect((await survey(log, dumpsOf('a', 'b', 'c'))).health).toEqual({ a: 'broken', b: 'broken', c: 'healthy' });
});

test('a pod is healthy only beside a broken one of its kind', async () => {
  const pods = ['cilium-a', 'cilium-b', 'kops-controller-c'].map((pod) => [
    `cluster-info/kube-system/${pod}/a.log`,
    BOOTING,
  ]);
  const { health } = await survey('pod "cilium-a" is not ready (agent)\n', Object.fromEntries(pods));
  expect(health).toEqual({ 'cilium-a': 'broken', 'cilium-b': 'healthy', 'kops-controller-c': undefined });
});

test('with no job log, the list of nodes tells', async () => {
  const files = {
    ...dumpsOf('ready', 'sick', '10.0.0.9'),
    'cluster-info/nodes.yaml': nodes({ ready: true, sick: false }),
  };
  expect((await survey(null, files)).health).toEqual({ ready: 'healthy', sick: 'broken', '10.0.0.9': 'broken' });
});

test('a bastion is not broken for never joining', async () => {
  const listed = instances({ 'i-0gate': '10.0.0.1' }, { 'i-0gate': 'bastion' });
  const { health } = await survey(null, { ...DUMP, ...dumpsOf('10.0.0.1'), 'toolbox-dump.yaml': listed });
  expect(health).toMatchObject({ '10.0.0.1': undefined, '198.51.100.2': 'broken' });
});

test('where the API server never came up, the control plane is broken and no worker is healthy', async () => {
  const listed = instances({ 'i-0cp': '10.0.0.1', 'i-0w': '10.0.0.2' }, { 'i-0cp': 'control-plane' });
  const { health } = await survey('Error: no API\n', {
    ...dumpsOf('10.0.0.1', '10.0.0.2'),
    'toolbox-dump.yaml': listed,
  });
  expect(health).toEqual({ '10.0.0.1': 'broken', '10.0.0.2': undefined });
});

test('a machine has no dump only where no folder can be its own', async () => {
  const listed = { 'toolbox-dump.yaml': DUMP['toolbox-dump.yaml'] };
  expect((await survey(notJoined('i-0bad'), { ...listed, ...dumpsOf('i-0good') })).undumped).toEqual(['i-0bad']);
  expect((await survey(notJoined('i-0bad'), dumpsOf('198.51.100.2'))).undumped).toEqual([]);
  expect((await survey(notJoined('i-0bad'), { 'junit.xml': junit([failing('a')]) })).undumped).toEqual([]);
});

test.each([
  ['with CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['indented', (text) => text.replace(/^(?=[- ])/gm, '  ')],
  ['after a warning and cut short', (text) => `W0102 slow: [\n${text.replace(/resources[^]*/, '- name: "i-0')}`],
  ['as JSON', () => JSON.stringify({ instances: [{ name: 'i-0bad', privateAddresses: ['198.51.100.2'] }] })],
])('the list of machines is read %s', async (_, saved) => {
  const files = { ...dumpsOf('198.51.100.2'), 'toolbox-dump.yaml': saved(DUMP['toolbox-dump.yaml']) };
  expect((await survey(notJoined('i-0bad'), files)).health).toEqual({ '198.51.100.2': 'broken' });
});
