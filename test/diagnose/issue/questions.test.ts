import { describe, expect, test } from '@jest/globals';
import { DETAILS } from '../../../src/report/vocabulary.js';
import { bugReport, fenced } from '../../issue/threads.js';
import { diagnose, NO_IMAGE, NO_ZONE, NOT_JOINED } from './diagnose.js';

const missing = (body, options) => diagnose(body, options).missing;
const STORY = 'We have run this cluster for about a year and changed nothing that we know of in the last week.';
const KNOWN = { kops: '1.28.4', cloud: 'AWS', commands: 'kops validate cluster' };

describe('what is asked for', () => {
  test('is nothing where sections are blank but the failure needs none of them', () => {
    expect(diagnose(bugReport({ ...KNOWN, cloud: '', happened: NO_IMAGE }))).toMatchObject({
      missing: [],
      followUps: [],
    });
  });

  test("is the version, what the entry needs and the entry's own question", () => {
    expect(diagnose(bugReport({ happened: NOT_JOINED }))).toMatchObject({
      missing: ['kops-version', 'cloud', 'manifest'],
      followUps: ['the journal of `i-0a1`'],
    });
  });

  test("leaves out the entry's question once its answer is there", () => {
    const comments = [['reporter', 'nodeup[7]: success']];
    expect(diagnose(NOT_JOINED, { comments }).followUps).toEqual([]);
  });

  test('is all that the entry needs, in the order of its topics', () => {
    expect(missing(`${STORY}\n${NO_ZONE}`)).toEqual(['kops-version', 'kubernetes-version', 'cloud', 'commands']);
  });

  test('is everything where the report is next to empty', () => {
    expect(new Set(missing(bugReport()))).toEqual(new Set(DETAILS));
  });

  test('is the command where an error comes with hardly a word', () => {
    expect(missing(`Help\n${NO_IMAGE}`)).toEqual(['kops-version', 'commands']);
    expect(missing(`${STORY}\n${NO_IMAGE}`)).toEqual(['kops-version']);
  });

  test('is the logs and the manifest where a cluster misbehaves and no error is shown', () => {
    expect(missing(bugReport({ ...KNOWN, happened: `The nodes never join. ${STORY}` }))).toEqual(['logs', 'manifest']);
  });

  test('is the logs where the title quotes a few words of an unknown error', () => {
    const title = 'Azure: "Error getting the zone" at boot';
    expect(missing(bugReport({ ...KNOWN, happened: STORY }), { title })).toContain('logs');
  });

  test('is the manifest where a title that starts like a wish tells of a failure', () => {
    const title = 'Switch to Cilium breaks the bastion';
    expect(missing(bugReport({ ...KNOWN, happened: STORY }), { title })).toContain('manifest');
  });

  test('is not what stands under a heading that ends in a full stop', () => {
    expect(missing(`**1. \`kops\` version.**\nv1.24.0\n\nIt fails. ${STORY}`)).not.toContain('kops-version');
  });

  test('is not the logs where events are pasted', () => {
    const other = fenced('  Warning  Unhealthy  87m (x15 over 96m)  kubelet  Readiness probe failed: 503');
    expect(missing(bugReport({ ...KNOWN, happened: `It crashes. ${STORY}`, other }))).not.toContain('logs');
  });

  test("is the manifest where the bug's form is answered, even with a question", () => {
    const commands = 'top on the node shows protokube at 100% all the time. Any idea what makes it use so much?';
    expect(diagnose(bugReport({ ...KNOWN, commands }).replace('/kind bug', '')).missing).toContain('manifest');
  });

  test.each([
    ['only describes a behaviour', 'The autoscaler picks the dear group.', true],
    ['shows the value that is wrong', 'The masters get the tag `team=none`.', false],
    ['says that nothing is printed', 'The autoscaler picks the dear group, with no errors.', false],
    ['shows a value, of a program that runs badly', 'With `quota: 8` etcd takes 6gb of RAM.', true],
    ['shows a value, and retells a message', 'With `quota: 8` it complains about the size.', true],
  ])('depends, for the logs, on whether the report %s', (_, happened, isAsked) => {
    const report = bugReport({ ...KNOWN, happened: `${happened} ${STORY}` });
    expect(missing(report)).toEqual(isAsked ? ['logs', 'manifest'] : ['manifest']);
  });

  test('is the command together with its output', () => {
    const report = (logs) => bugReport({ ...KNOWN, commands: '', happened: `It fails at once. ${STORY}`, logs });
    expect(missing(report(''))).toEqual(['commands', 'logs', 'manifest']);
    expect(missing(report('https://gist.github.com/example/1'))).toEqual(['manifest']);
  });

  test('is the Kubernetes version where an upgrade went wrong', () => {
    const report = (kubernetes) =>
      bugReport({ ...KNOWN, kubernetes, happened: `Pods crash since we upgraded. ${STORY}` });
    expect(missing(report('latest'))).toContain('kubernetes-version');
    expect(missing(report('1.28.2'))).not.toContain('kubernetes-version');
  });

  test('is the Kubernetes version only where nothing says what the cluster runs', () => {
    const report = (known) => bugReport({ ...known, happened: `The pods crash. ${STORY}` });
    expect(missing(report({}))).toContain('kubernetes-version');
    expect(missing(report({ kops: '1.28.4' }))).not.toContain('kubernetes-version');
  });

  test.each([
    ['Nothing relevant.', false],
    ['-', false],
    ["I'll attach them from my other laptop", true],
    ['I do not know how to get them', true],
    ['see attached', true],
    ['Not run yet', true],
    ['Which logs would help? The command itself succeeds.', true],
    ['Let me know if you need them', true],
    ['Too long to paste: https://example.com/log', false],
  ])('takes %j under the question for logs as it is meant', (logs, isAsked) => {
    expect(missing(bugReport({ ...KNOWN, happened: `The pods crash. ${STORY}`, logs })).includes('logs')).toBe(isAsked);
  });

  test.each([
    ['cloud', 'x', true],
    ['cloud', '阿里云', false],
    ['commands', 'coming soon', true],
    ['commands', 'I ran our provisioning script', true],
    ['commands', 'Add a script to the user data, and roll', false],
    ['commands', 'Attached a second volume, and looked a few minutes later.', false],
    ['commands', 'Make a cluster in two zones, and later its creation will hang for good', false],
  ])('takes, under the question for %s, %j as it is meant', (detail, answer, isAsked) => {
    const report = bugReport({ ...KNOWN, happened: `It fails. ${STORY}`, [detail]: answer });
    expect(missing(report).includes(detail)).toBe(isAsked);
  });

  test.each([
    ['commands', 'I did not run any command, the machine was replaced.'],
    ['logs', fenced('NAME  READY', 'web   0/1')],
    ['logs', 'There is no output to show.'],
    ['cloud', 'kops 1.30.1, DO'],
    ['cloud', 'It is on bare metal.'],
    ['manifest', fenced('kubelet:', '  maxPods: 50')],
    ['commands', 'I have deleted the cluster since.'],
  ])('is no more the %s after the reply %j', (detail, reply) => {
    const body = `The pods crash. ${STORY}`;
    expect(missing(body)).toContain(detail);
    expect(missing(body, { comments: [['reporter', reply]] })).not.toContain(detail);
  });

  test('is the cloud, but not the manifest, where deleting goes wrong', () => {
    const report = bugReport({
      ...KNOWN,
      cloud: '',
      commands: 'kops delete cluster --yes',
      happened: `It fails. ${STORY}`,
    });
    expect(missing(report)).toEqual(['cloud', 'logs']);
  });

  test('is the logs where a title tells of a failure, and the body shows nothing', () => {
    const body = 'First kops update cluster is good, second time is not. Public load balancer on Azure, three zones.';
    expect(missing(body, { title: 'Update fails the second time' })).toContain('logs');
  });

  test.each(['Is this known?', 'Did something change?'])('is the version where a story ends in %j', (question) => {
    expect(missing(`After the last release our plan has twice as many changes. ${STORY} ${question}`)).toContain(
      'kops-version',
    );
  });

  test.each([fenced('spec:', '  sshAccess:', '  - 0.0.0.0/0'), fenced('1.30.1'), 'Is anyone working on a fix?'])(
    'is still the logs after the reply %j',
    (reply) => {
      expect(missing(`The pods crash. ${STORY}`, { comments: [['reporter', reply]] })).toContain('logs');
    },
  );

  test('is the details where the question is how to go back', () => {
    const body = 'We upgraded and now the pods restart at random and the site is slow. How to roll back?';
    expect(missing(body)).toContain('kops-version');
  });

  test.each([
    ['kops update cluster --yes', true],
    ['Made years ago with kops create cluster', true],
    ['kops update cluster, on `macOS`, shows `reason: NotReady`', true],
    ['kops create cluster --zones us-east-1a --yes', false],
    ['Set `evictionHard: 5%` and run kops update cluster', false],
    [`${fenced('spec:', '  manageStorageClasses: false')}\nkops update cluster`, false],
  ])('is the manifest for an unknown error, unless its trigger is shown: %j', (commands, isAsked) => {
    const happened = `No nodes come of it. ${STORY}\n${fenced('Error: the flux capacitor is upside down')}`;
    expect(missing(bugReport({ ...KNOWN, commands, happened }))).toEqual(isAsked ? ['manifest'] : []);
  });

  test('is the version where a command does something odd, with no word of failure', () => {
    expect(missing(`After \`kops export kubecfg\` the file's name ends in a colon. ${STORY}`)).toEqual([
      'kops-version',
    ]);
  });

  test('is the error as text where it is a screenshot', () => {
    const happened = `${STORY}\n![image](https://example.com/a.png)`;
    expect(diagnose(bugReport({ ...KNOWN, happened }))).toMatchObject({
      missing: ['logs'],
      notes: [{ type: 'screenshot' }],
    });
    expect(diagnose(bugReport({ ...KNOWN, happened: `${happened}\n${NO_IMAGE}` })).notes).toEqual([]);
  });

  test('is the manifest where a cluster behaves wrongly, but not where the command line does', () => {
    const report = (happened) => bugReport({ ...KNOWN, happened: `${happened} ${STORY}` });
    expect(missing(report('The bastion gets no load balancer.'))).toContain('manifest');
    expect(missing(`kops 1.28.4 on AWS: lookups from pods are slow. ${STORY}`)).toContain('manifest');
    expect(missing(report('The table has its columns swapped.'))).toEqual([]);
  });
});

describe('the manifest', () => {
  test('is asked for as the file, where one was applied', () => {
    const notes = (commands) => diagnose(bugReport({ ...KNOWN, commands, happened: NOT_JOINED })).notes;
    expect(notes('kops replace --force -f prod.yaml')).toEqual([{ type: 'manifest-file' }]);
    expect(notes('kops update cluster --yes')).toEqual([]);
  });

  const isAskedFor = (manifest) =>
    missing(bugReport({ ...KNOWN, happened: NOT_JOINED, manifest })).includes('manifest');

  test.each([
    ['fenced', fenced('apiVersion: kops.k8s.io/v1alpha2', 'kind: Cluster')],
    ['stripped of its indentation', 'spec:\napi:\ndns: {}'],
    ['linked', 'https://gist.github.com/example/1'],
    ['said not to apply', 'n/a'],
  ])('counts when %s', (_, manifest) => {
    expect(isAskedFor(manifest)).toBe(false);
  });

  test.each([
    '```yaml\n\n```',
    'I will add it later',
    "I'll add it at home",
    fenced('<my cluster yaml>'),
    fenced('# TODO'),
    '-',
    '...',
  ])('does not count as %j', (manifest) => {
    expect(isAskedFor(manifest)).toBe(true);
  });
});

test.each([
  ['a member', NOT_JOINED, { authorAssociation: 'MEMBER' }],
  ['a collaborator', NOT_JOINED, { authorAssociation: 'COLLABORATOR' }],
  ['a report about another product', `Our EKS nodes never join. ${STORY}`, {}],
  ['a feature request', `/kind feature\n${NOT_JOINED}`, {}],
  ['a question in which nothing failed', 'I cannot find the page.', { title: 'How do I rotate the CA?' }],
  ['a wish on the form for bugs', bugReport({ ...KNOWN, happened: STORY }), { title: 'No way to tag subnets' }],
  ['a question that says it is one', `Hi, I have a question. A node was NotReady. ${STORY}`, { title: 'On certs' }],
  ['someone who says that they run no kOps', 'Not using kops here, just the eks module. It fails.', {}],
  ['a proposal', 'The drain fails with no reason given. kops should name the pod.', { title: 'Drain errors' }],
  ["a failure of the project's CI", 'The nodes fail in https://testgrid.k8s.io/kops-gce since Monday.', {}],
  [
    'a kOps that cannot print its version',
    `${STORY}\n${fenced('bash: /usr/bin/kops: cannot execute binary file')}`,
    {},
  ],
  ['a question with a cannot in it', "I can't tell which machines the rule covers. Could someone confirm?", {}],
  ['a slip in a page', 'docs/security.md says to pass the name twice, which is wrong, and I was confused by it.', {}],
  ['a word of thanks', 'kOps never failed us in 6 years.', {}],
  ['a note in which nothing failed', 'The steps for rotation are not written down.', {}],
])('%s is asked nothing', (_, body, options) => {
  expect(diagnose(body, options)).toMatchObject({ missing: [], followUps: [] });
});

describe('without the template', () => {
  test('a first-hand story is asked for the manifest, and a note on how kOps behaves only for the version', () => {
    expect(missing(`Our nodes ignore the limit of pods that we set. ${STORY}`)).toContain('manifest');
    const note =
      'When you set a limit of pods on a group, each node ignores it, because the default of the cluster wins.';
    expect(missing(note)).toEqual(['kops-version']);
  });

  test('a proposal whose author has a cluster down is asked for the manifest', () => {
    expect(missing(`All our masters are down. kops should warn of this. ${STORY}`)).toContain('manifest');
  });

  test("a question about the author's own failing cluster is asked for its details", () => {
    const title = 'Question: why are my nodes replaced?';
    expect(missing(`A node goes NotReady and is terminated. ${STORY}`, { title })).toContain('manifest');
  });

  test('the cloud is asked for where no manifest will show it', () => {
    expect(missing(`Our nodes ignore their size. I cannot share the manifest. ${STORY}`)).toContain('cloud');
  });

  test('the flags that made a cluster stand for its manifest', () => {
    const story = `Our nodes ignore the size that we set. ${STORY}`;
    expect(missing(`${story}\n${fenced('kops create cluster --node-size m5.large --yes')}`)).not.toContain('manifest');
  });
});

describe('what stands in for a detail', () => {
  const ODD = `The nodes ignore the setting. ${STORY}`;
  const FRAGMENT = fenced('spec:', '  kubelet:', '    maxPods: 50');

  test.each([
    ['a part of the spec', { commands: FRAGMENT }],
    ['a command that applies no spec', { commands: 'kops delete instancegroup nodes' }],
    ['a link that is called the manifest', { other: 'My manifest is here:\nhttps://gist.github.com/a/0a1b' }],
    ['the change that brought the fault', { other: 'It has been so since #15153.' }],
    ['a file of kOps that is to blame', { other: 'The slip is in hetznermodel/firewall.go, I think.' }],
    ['taking the issue on', { other: '/assign' }],
    ['a fix that the reporter has', { other: 'I have a fix.' }],
  ])('for the manifest is %s', (_, answers) => {
    expect(missing(bugReport({ ...KNOWN, happened: ODD }))).toEqual(['logs', 'manifest']);
    expect(missing(bugReport({ ...KNOWN, happened: ODD, ...answers }))).toEqual([]);
  });

  test.each([
    ['where the cluster is down', { commands: FRAGMENT, happened: NOT_JOINED }],
    [
      "where the spec is another object's",
      { commands: fenced('kind: Pod', 'spec:', '  hostNetwork: true'), happened: ODD },
    ],
  ])('is no part of a spec %s', (_, answers) => {
    expect(missing(bugReport({ ...KNOWN, ...answers }))).toContain('manifest');
  });

  test('for the logs is any output that was pasted as what happened', () => {
    const happened = `It fails. ${STORY}\n${fenced('NAME  READY', 'web   0/1')}`;
    expect(missing(bugReport({ ...KNOWN, happened }))).not.toContain('logs');
  });
});
