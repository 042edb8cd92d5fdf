import { expect, test } from '@jest/globals';
import { holdsArtifacts, layOut } from '../../src/incident/layout.js';

function sorted(paths, { named = false, hasJobLog = false } = {}) {
  const layout = layOut(
    paths.map((path) => ({ path, size: 1, named, open: () => null })),
    hasJobLog,
  );
  const pathsOf = (files) => files.map(({ path }) => path);
  const grouped = (groups) => Object.fromEntries([...groups].map(([name, files]) => [name, files.length]));
  return {
    job: pathsOf(layout.jobLogs),
    machines: grouped(layout.machineLogs),
    pods: grouped(layout.podLogs),
    other: pathsOf(layout.otherLogs),
    reports: pathsOf(layout.testReports),
  };
}

const NOT_LOGS = [
  ...['toolbox-dump.yaml', 'cluster.yaml', 'instancegroups.yaml', 'otlp/kops-1.otel', 'kubeconfig', 'id_ed25519'],
  ...['iptables-nat.log', 'ip-routes.log', 'nftables-ruleset.log', 'netstat.log', 'bgp-protocols.log', 'bird.cfg']
    .concat('etchosts', 'sysctls', 'modules', 'kubelet.conf', 'containerd/config.toml', 'kube-apiserver-audit.log')
    .map((name) => `i-0a/${name}`),
  'cluster-info/kube-system/configmaps.yaml',
  'cluster-info/kube-system/pods.json',
];

test.each([false, true])('a dump gives its logs and nothing else, also where a wildcard named it all (%s)', (named) => {
  const logs = ['journal.log', 'kube-apiserver.log.1', 'etcd.log-20260102.gz', 'aws-routed-eni_ipamd.log'];
  const pods = ['cilium-x/cilium-agent.log', 'cilium-x/cilium-agent.previous.log', 'kube-proxy-i-0a/kube-proxy.log'];
  const artifacts = [
    ...NOT_LOGS,
    ...logs.map((name) => `i-0a/${name}`),
    ...pods.map((path) => `cluster-info/kube-system/${path}`),
    'cluster-info/default/web-1/logs.txt',
    'junit_01.xml',
  ];
  expect(
    sorted(['build-log.txt', 'finished.json', ...artifacts.map((path) => `artifacts/${path}`)], { named }),
  ).toEqual({
    job: ['build-log.txt'],
    machines: { 'i-0a': 4 },
    pods: { 'cilium-x': 2, 'kube-proxy-i-0a': 1, 'web-1': 1 },
    other: [],
    reports: ['artifacts/junit_01.xml'],
  });
});

test('the bare-metal artifact has machines and pods, and no job log of its own', () => {
  const paths = [
    'vms/vm0/logs/kubelet.service',
    'vms/vm0/logs/etcd.log',
    'vms/vm0/ip-route',
    'vms/vm0/manifests/etcd.manifest',
  ]
    .concat('vms/vm1/logs/kops-configuration.service', 'logs/qemu-vm0.service', 'units/kubelet.service')
    .concat('logs/kube-system/ip-masq-agent-x.log', 'dump/cluster-info/kube-system/ip-masq-agent-x/agent.log');
  expect(sorted(paths)).toMatchObject({
    job: [],
    machines: { vm0: 2, vm1: 1 },
    pods: { 'ip-masq-agent-x': 2 },
    other: ['logs/qemu-vm0.service'],
  });
});

test("GitHub's archive gives each job once, and the steps only of a job whose whole log is missing", () => {
  const paths = [
    '0_e2e (aws_arm64).txt',
    'e2e (awsarm64)/3_Run tests.txt',
    'e2e (awsarm64)/system.txt',
    'lint/2_Run lint.txt',
  ];
  expect(sorted(paths)).toMatchObject({ job: ['0_e2e (aws_arm64).txt', 'lint/2_Run lint.txt'], other: [] });
});

test.each([
  [['build-log.txt', 'artifacts/step/build-log.txt', 'setup.log'], ['build-log.txt']],
  [['e2e.log', 'kubelet.log', 'token.txt', 'catalog.txt'], ['e2e.log']],
  [['run/kops-output.txt', 'run/i-0a/kubelet.log', 'run/i-0a/agent.log'], ['run/kops-output.txt']],
  [
    ['unit/test.log', 'lint.out'],
    ['unit/test.log', 'lint.out'],
  ],
])("among %j the job's own log is %j", (paths, job) => {
  expect(sorted(paths).job).toEqual(job);
});

test("a dump of nothing but machines' folders has no other logs", () => {
  expect(sorted(['a/kubelet.log', 'a/dns-controller.log', 'b/kubelet.log']).machines).toEqual({ a: 2, b: 1 });
});

test("hundreds of loose logs are no job's own", () => {
  expect(sorted(Array.from({ length: 200 }, (_, number) => `pods/${number}.log`)).job).toEqual([]);
});

test('a file that is named is a log whatever it is called', () => {
  expect(sorted(['today', 'go-test.json'], { named: true }).job).toEqual(['today', 'go-test.json']);
});

test("artifacts have no job's log where that comes from elsewhere", () => {
  expect(sorted(['build-log.txt'], { hasJobLog: true })).toMatchObject({ job: [], other: ['build-log.txt'] });
});

test('plain logs alone hold no artifacts', () => {
  const runs = [['a.log', 'b.txt'], ['a.log', 'junit.xml'], ['dump.tgz'], ['a.log', 'i-0a/kubelet.log']];
  expect(runs.map(holdsArtifacts)).toEqual([false, true, true, true]);
});
