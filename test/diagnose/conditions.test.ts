import { describe, expect, test } from '@jest/globals';
import { analyzeIssue } from '../../src/index.js';
import { catalogWith } from '../support/logs.js';

const fenced = (...lines) => ['```', ...lines, '```'].join('\n');
const report = (parts, catalog = undefined) => analyzeIssue(['It fails', ...parts].join('\n\n'), { catalog });
const firstLine = ({ comment }) => comment.split('\n')[0];
const cluster = (...spec) =>
  fenced('apiVersion: kops.k8s.io/v1alpha2', 'kind: Cluster', 'spec:', ...spec.map((line) => `  ${line}`));
const kops = (version) => fenced('$ kops version', `Client version: ${version} (git-v${version})`);

const NO_CNI = fenced('Network plugin returns error: cni plugin not initialized');
const NOT_READY = fenced('Node i-0a1 node "i-0a1" of role "node" is not ready');
const NOT_JOINED = fenced('Machine i-0a1 machine "i-0a1" has not yet joined cluster');

describe('what a report shows', () => {
  test.each([NO_CNI, NOT_READY])('opens the comment in place of the guesses (%#)', async (error) => {
    const result = await report([error, cluster('networking:', '  cni: {}')]);
    expect(firstLine(result)).toContain('Your manifest sets `networking.cni`');
    expect(result.comment).not.toContain('Likely cause');
  });

  test.each([cluster('networking:', '  cilium: {}'), 'Should I set networking.cni?'])(
    'is not claimed without evidence (%#)',
    async (part) => {
      const { comment } = await report([NO_CNI, part]);
      expect(comment).toContain('Likely causes');
      expect(comment).not.toContain('Your manifest');
    },
  );

  test("leaves the machine's log missing until it is there", async () => {
    expect((await report([NOT_JOINED])).missing).toContain('logs');
    expect((await report([NOT_JOINED, fenced('nodeup[7]: success')])).missing).not.toContain('logs');
  });

  test("leaves a pod's log missing where a sentence only names its state", async () => {
    expect((await report(['The kindnet pods go to CrashLoopBackOff on all of our nodes.'])).missing).toContain('logs');
  });

  test('makes the manifest needless', async () => {
    expect((await report([kops('1.30.1'), NOT_JOINED])).missing).toContain('manifest');
    expect((await report([kops('1.30.1'), 'I upgraded k8s from 1.27 to 1.30.', NOT_JOINED])).missing).not.toContain(
      'manifest',
    );
  });

  test.each([
    ['I upgraded Kubernetes from 1.27.3 to 1.29.1.', true],
    ['With kops I moved k8s 1.27 -> 1.30.', true],
    ['I upgraded Kubernetes from 1.28.3 to 1.29.1.', false],
    ['I upgraded kops from 1.27.3 to 1.29.1.', false],
    ['I upgraded Kubernetes from 1.26 to 1.29, one minor at a time.', false],
    ['I upgraded Kubernetes from 1.27 to 1.28 and then Kubernetes from 1.28 to 1.29.', false],
    ['It happens on Kubernetes 1.26 to 1.29.', false],
    ['Nodes do not join after upgrading Kubernetes from 1.27 to 1.29.', true],
    ['An hour ago we upgraded k8s from 1.27 to 1.29 and it will not validate. Can you help?', true],
    ['Can I upgrade Kubernetes from 1.28 to 1.30 directly?', false],
    ['Has anyone upgraded Kubernetes from 1.28 to 1.30', false],
    ['We did not upgrade Kubernetes from 1.28 to 1.30 yet.', false],
    ['We haven’t upgraded Kubernetes from 1.28 to 1.30.', false],
    ['We plan on upgrading Kubernetes from 1.28 to 1.30 once this works.', false],
    ['We are going to upgrade Kubernetes from 1.28 to 1.30.', false],
    ['We are upgrading Kubernetes from 1.28 to 1.30 next week.', false],
    ['Our goal is an upgrade of Kubernetes from 1.28 to 1.30.', false],
    ['This happened before we upgraded Kubernetes from 1.28 to 1.30.', false],
    ['Last year the upgrade from Kubernetes 1.24 to 1.27 went fine.', false],
    ['We upgraded Kubernetes from 1.24 to 1.27 six months ago.', false],
    ['We upgraded our other cluster, Kubernetes 1.28 to 1.30.', false],
  ])('%j skips a minor version: %s', async (sentence, skips) => {
    expect(firstLine(await report([sentence, NOT_JOINED])).includes('one minor version')).toBe(skips);
  });

  test.each([
    [fenced('Server Version: v1.30.2'), true],
    [fenced('Server Version: v1.28.2'), false],
    [fenced('Server Version: v1.32.2'), false],
    [`${fenced('Server Version: v1.28.2')}\n${cluster('kubernetesVersion: 1.30.2')}`, true],
    [kops('1.28.4'), false],
  ])('an upgrade to 1.30 fits %j: %s', async (versions, fits) => {
    const result = await report([versions, 'I upgraded Kubernetes from 1.28 to 1.30.', NOT_JOINED]);
    expect(result.comment.includes('You went from')).toBe(fits);
  });

  test.each([
    ['1.30 to 1.31', 'kops rolling-update cluster --yes', true],
    ['1.29 to 1.30', 'kops rolling-update cluster --yes', false],
    ['1.30 to 1.31', 'kops reconcile cluster --yes; kops rolling-update cluster', false],
    ['1.30 to 1.31', 'terraform apply; kops rolling-update cluster --yes', false],
  ])('an upgrade from %s with `%s` lacks kops reconcile: %s', async (versions, commands, lacks) => {
    const result = await report([`I upgraded Kubernetes from ${versions}.`, fenced(commands), NOT_JOINED]);
    expect(firstLine(result).includes('kops reconcile cluster')).toBe(lacks);
  });

  test('chooses between entries that share a message', async () => {
    const errorMessage = 'panic: no widget';
    const catalog = catalogWith(
      { slug: 'pool', errorMessage, when: { shows: 'pool.Take' } },
      { slug: 'any', errorMessage },
    );
    const slugFor = async (frame) => (await report([fenced(errorMessage, frame)], catalog)).findings[0].slug;
    expect([await slugFor('pool.Take()'), await slugFor('main.main()')]).toEqual(['pool', 'any']);
  });
});

describe('a fixed bug', () => {
  const bug = { introducedIn: '1.27.0', fixedIn: ['1.28.5', '1.29.0'], pullRequests: [7] };
  const catalog = catalogWith({
    slug: 'a',
    title: 'No widget',
    errorMessage: 'no free widget',
    bug,
    needs: 'manifest',
  });
  const ERROR = fenced('Error: no free widget');

  test.each([
    ['1.28.2', '**This was fixed in kOps 1.28.5, and you run 1.28.2**', false],
    [
      '1.28.5',
      '**This was fixed in kOps 1.28.5, but you run 1.28.5: it may have returned, or have another cause**',
      true,
    ],
    ['1.26.3', '**No widget**', true],
  ])('on kOps %s opens with %s', async (version, line, asksForManifest) => {
    const result = await report([kops(version), ERROR], catalog);
    expect([firstLine(result), result.missing.includes('manifest')]).toEqual([line, asksForManifest]);
  });

  test('names each branch, and asks for the version, where none is given', async () => {
    const result = await report(['/kind bug', 'kops fails like this:', ERROR], catalog);
    expect(firstLine(result)).toContain('fixed in kOps 1.28.5 and 1.29.0');
    expect(result.missing).toContain('kops-version');
  });
});

test('an error from a pod gets no advice for a workstation', async () => {
  const error = fenced('Unable to locate credentials');
  const [pod, shell] = [await report(['`kubectl logs a` prints:', error]), await report(['`kops get` prints:', error])];
  expect([pod, shell].map(({ comment }) => comment.includes('AWS_PROFILE'))).toEqual([false, true]);
  expect(pod.comment).toContain('service account');
});

test('a report that shows Terraform is never told to update with --yes', async () => {
  const { comment } = await report([fenced('terraform apply'), fenced('nodeup config hash mismatch')]);
  expect(comment).toContain('`terraform plan`');
  expect(comment).not.toContain('then add `--yes`');
});

const thread = (first, ...replies) =>
  analyzeIssue(['It fails', ...[first, ...replies].map((parts) => `[alice]\n${parts.join('\n\n')}\n`)].join('\n'));
const fragment = (...spec) => fenced('spec:', ...spec.map((line) => `  ${line}`));
const named = (name, ...spec) => cluster(...spec).replace('spec:', `metadata:\n  name: ${name}\nspec:`);

describe('the manifest that counts', () => {
  const ERROR = fenced('Error: no free widget');
  const catalog = catalogWith({
    slug: 'a',
    errorMessage: 'no free widget',
    commonSituations: [{ when: { manifestSets: 'spec.pool.small' }, text: 'Your pool is small.' }],
  });
  const [SMALL, LARGE] = [
    ['pool:', '  small: {}'],
    ['pool:', '  large: {}'],
  ];

  test.each([
    [false, [cluster(...SMALL)], [fragment(...LARGE)]],
    [true, [cluster(...LARGE)], [fragment(...SMALL)]],
    [true, [cluster(...SMALL)], [fragment('kubelet:', '  maxPods: 9')]],
    [false, [fragment(...SMALL)], [cluster('channel: stable')]],
    [false, [cluster(...SMALL), 'Then:', cluster(...LARGE)], []],
    [true, ['Before:', cluster(...LARGE), 'After:', cluster(...SMALL)], []],
    [false, ['Broken:', cluster(...LARGE), 'This one works:', cluster(...SMALL)], []],
    [true, ['This is not working:', cluster(...SMALL), 'The old one:', cluster(...LARGE)], []],
    [false, [named('a', ...LARGE), named('b', ...SMALL)], []],
    [false, [cluster('pool:', '{{ if .small }}', '  small: {}', '{{ end }}')], []],
  ])('is the latest that fails (%#)', async (isClaimed, first, reply) => {
    const posts = [[ERROR, ...first], ...(reply.length > 0 ? [reply] : [])];
    const text = ['It fails', ...posts.map((parts) => `[alice]\n${parts.join('\n\n')}\n`)].join('\n');
    expect((await analyzeIssue(text, { catalog })).comment.includes('Your pool')).toBe(isClaimed);
  });
});

test.each([
  [true, ['kops create cluster --networking cni']],
  [true, [cluster('networking:', '  # cilium: {}', '  cni: {}')]],
  [true, [cluster('networking:', '  calico: {}')], [cluster('networking:', '  cni: {}')]],
  [false, ['I did not use --networking cni.']],
  [false, ['Should I try `--networking=cni`?']],
  [false, ['kops create cluster --networking cni'], ['Made it again with --networking calico, the same.']],
  [false, ['kops create cluster --networking cni', cluster('networking:', '  gce: {}')]],
  [false, [cluster('networking:', '  cni: {}')], ['I switched to Cilium, and it is still not ready.']],
  [false, ['We install the network with Helm.', cluster('networking:', '  cni: {}')]],
])('a missing CNI is claimed only where nothing speaks against it (%#)', async (isClaimed, first, ...replies) => {
  expect((await thread([NOT_READY, ...first], ...replies)).comment.includes('installs no CNI')).toBe(isClaimed);
});

describe('a Classic Load Balancer', () => {
  const balancer = (...keys) => [
    'api:',
    '  loadBalancer:',
    ...['sslCertificate: arn:1', ...keys].map((key) => `    ${key}`),
  ];

  test.each([
    [cluster(...balancer()), true, true],
    [fragment(...balancer('class: Classic')), true, true],
    [cluster(...balancer('# class: Network')), true, true],
    [cluster(...balancer('class: "Network"')), false, false],
    [cluster('api: {loadBalancer: {sslCertificate: a, class:  Network}}'), false, false],
    [cluster(...balancer('class: {{ .class }}')), false, true],
    [cluster(...balancer('...')), false, true],
    [fragment(...balancer()), false, true],
    [`${cluster(...balancer())}\nWe use an NLB.`, false, false],
    [`${cluster(...balancer())}\nWe do not use an NLB.`, true, true],
  ])('in %j is claimed: %s, and its class is to change: %s', async (manifest, ...expected) => {
    const { comment } = await report([kops('1.30.4'), fenced('error listing nodes: Unauthorized'), manifest]);
    expect([comment.includes('Classic'), comment.includes('set `class: Network`')]).toEqual(expected);
  });
});

test.each([
  ['https://mirror.example.com/kops/runc', 404, true],
  ['https://mirror.example.com/kops/runc', 403, true],
  ['https://github.com/a/runc', 404, false],
  ['https://github.com/a/runc', 403, false],
])('the mirror is blamed for %s (%d): %s', async (url, status, isBlamed) => {
  const manifest = cluster('assets:', '  fileRepository: https://mirror.example.com/kops');
  const { comment } = await report([fenced(`unexpected response from "${url}": HTTP ${status}`), manifest]);
  expect(comment.includes('your own mirror')).toBe(isBlamed);
  expect(comment).not.toMatch(/Without your own|set `spec.assets/);
});

describe('an upgrade past 1.31', () => {
  const SELECTOR = fenced('failed to list *v1.Service: "spec.clusterIP" is not a known field selector');
  const NO_SERVICES = fenced('Error: services have not yet been read at least once');
  const after = (sentence, error) =>
    report([kops('1.32.1'), fenced('Server Version: v1.32.2'), sentence, '`kops rolling-update cluster`', error]);
  const GUARDED = /Go on only if .* at most one minor version ahead.*`kops reconcile cluster/;

  test.each([
    ['I upgraded k8s from 1.29.6 to 1.32.2.', SELECTOR],
    ['I upgraded k8s from 1.29.6 to 1.32.2.', NOT_JOINED],
    ['We upgraded the cluster from 1.30.1 to 1.32.2.', NO_SERVICES],
  ])('leads with the skipped minor, and rolls nothing unchecked: %s', async (sentence, error) => {
    const result = await after(sentence, error);
    expect(firstLine(result)).toContain('one minor version at a time');
    expect(result.comment).toMatch(GUARDED);
    expect(result.comment).not.toMatch(/--cloudonly|with a rolling update/);
  });

  test.each(['I upgraded k8s from 1.31.1 to 1.32.2.', 'I took it up a few versions.'])(
    'is guarded, and says each step once, where no skip is seen: %s',
    async (sentence) => {
      const { comment } = await after(sentence, SELECTOR);
      expect(comment).toMatch(GUARDED);
      expect(comment.match(/whole control plane (?:before|must)/g)).toHaveLength(1);
    },
  );
});

describe('a built-in bug', () => {
  const answer = (text) =>
    `**1. What \`kops\` version are you running?**\n${text}\n\n**5. What happened after the commands executed?**`;
  const RBAC = fenced(
    'x is forbidden: User "system:serviceaccount:kube-system:cluster-autoscaler" cannot list resource "volumeattachments"',
  );
  const CX21 = fenced("server type 'cx21' is deprecated");
  const DEBIAN = fenced('error determining OS distribution: unsupported distro: debian-12');
  const GROUPS = fenced('Error: Trying to update too many Load Balancers/Target Groups at once');
  const applied = (version) => `Last applied server version: ${version}\nClient version: 1.26.4 (git-v1.26.4)`;

  test.each([
    ['1.33.0', [RBAC, cluster('clusterAutoscaler:', '  enabled: false')], 'kOps does not manage'],
    ['1.33.0', [RBAC, cluster('etcdClusters: []', 'subnets: []')], 'kOps does not manage'],
    ['1.33.0', [RBAC, cluster('channel: stable')], 'fixed in kOps 1.33.2, and you run'],
    ['1.33.0', [RBAC, 'I installed it with Helm.'], 'If you installed'],
    ['1.33.0', [RBAC, 'I did not install it with Helm.'], 'fixed in kOps 1.33.2, and you run'],
    ['1.33.0', [RBAC, 'Apps come via Helm.', cluster('clusterAutoscaler: {enabled: true}')], 'and you run'],
    ['1.33.2', [RBAC], '**Cluster Autoscaler is not allowed'],
    ['1.31.0', ['kops create cluster --node-size=cx21', CX21], 'Your command asks'],
    ['1.31.0', [CX21], 'fixed in kOps 1.32.0'],
    ['1.33.0', [CX21], '**Hetzner has retired'],
    [applied('1.25.2'), [DEBIAN], 'your cluster was last updated with 1.25.2'],
    [applied('1.26.3'), [DEBIAN], '**The nodeup on this machine'],
    [applied('1.24.1'), [GROUPS], 'it may have returned'],
    ['Tried 1.24.1 and 1.26.3, both fail', [GROUPS], 'but you run 1.26.3'],
    ['1.24.1', ['The same happens with kops 1.26.3.', GROUPS], 'but you run 1.26.3'],
    ['1.24.1, have not tried 1.26.3', [GROUPS], 'and you run 1.24.1'],
    ['1.24.1 (the latest is 1.26.3)', [GROUPS], 'and you run 1.24.1'],
    ['1.24.1. I also tried 1.26.3 and it works.', [GROUPS], 'and you run 1.24.1'],
    ['1.24.1. I also tried 1.26.3, which is fine.', [GROUPS], 'and you run 1.24.1'],
    ['1.24.1, also kubectl 1.26.3', [GROUPS], 'and you run 1.24.1'],
  ])('on %j is placed by all that the report shows (%#)', async (version, parts, opening) => {
    expect(firstLine(await report([answer(version), ...parts]))).toContain(opening);
  });

  test('is not mentioned where the report rules it out', async () => {
    const { comment } = await report([answer('1.33.0'), 'kops create cluster --node-size cx21', CX21]);
    expect(comment).not.toMatch(/fix|returned|default/);
  });
});

test.each([
  ['kubernetes.default, api.internal.example.com', 'k8s.example.com', true],
  ['*.example.com', 'api.dev.example.com', true],
  ['*.relay.example.com', 'node-1.example.com', false],
])("a certificate for %s that lacks %s is the API server's: %s", async (valid, used, isTheApis) => {
  const { comment } = await report([fenced(`x509: certificate is valid for ${valid}, not ${used}`)]);
  expect(comment.includes('additionalSans')).toBe(isTheApis);
});

test.each([
  ['It began after upgrading to Kubernetes 1.31.', true],
  ['It began after upgrading to Kubernetes 1.31.4.', false],
  ['We plan an upgrade to Kubernetes 1.31.', false],
])('"%s" shows a new minor version: %s', async (sentence, isShown) => {
  const result = await report([sentence, fenced('kops rolling-update cluster --yes'), NOT_JOINED]);
  expect(firstLine(result).includes('kops reconcile')).toBe(isShown);
});

test('a journal in which nodeup finished is not asked for again', async () => {
  const { comment } = await report([NOT_JOINED, fenced('nodeup[812]: success')]);
  expect(comment).toContain('journalctl -u kubelet');
  expect(comment).not.toMatch(/kops-configuration|nodeup is stuck/);
});
