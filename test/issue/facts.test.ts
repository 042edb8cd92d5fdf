import { describe, expect, test } from '@jest/globals';
import { factsOfIssue } from '../../src/issue/facts.js';
import { account, bugReport, fenced } from './threads.js';

const read = (body, options) => factsOfIssue(account(body, options));
const facts = (body, options) => read(body, options).facts;

const CLIENT = 'Client Version: version.Info{Major:"1", Minor:"17", GitVersion:"v1.17.2", GoVersion:"go1.13.6"}';
const SERVER = 'Server Version: version.Info{Major:"1", Minor:"13",\nGitVersion:"v1.13.10", GoVersion:"go1.11.13"}';

describe('the kOps version', () => {
  test.each([
    ['Version 1.9.1 (git-ba77c9ca2)', '1.9.1'],
    ['Client version: 1.29.0-beta.1 (git-v1.29.0-beta.1-154-g87a0483ca3)', '1.29.0-beta.1'],
    ['n/a but 1.8.4', '1.8.4'],
    ['1.9.1, same on 1.9.0', '1.9.1'],
    ['works on 1.4.1, broken on 1.5.1', '1.5.1'],
    ['from 1.15.10 to 1.16.8', '1.16.8'],
    ['terraform 1.5.7 and kops 1.28.4', '1.28.4'],
    [`${CLIENT}\n1.15`, '1.15'],
  ])('in the answer "%s" is %s', (kops, version) => {
    expect(facts(bugReport({ kops })).kopsVersion).toBe(version);
  });

  test.each([
    ['master', true],
    ['latest master', true],
    ['any', true],
    ['Version git-937ab4c', true],
    ['https://github.com/kubernetes/kops/tree/a5374c3af62c', true],
    ['latest', false],
    ['n/a', false],
    ['error: cannot reach the master: connection refused', false],
  ])('"%s" has no number, and that it answers the question is %s', (kops, answers) => {
    const { facts: found, answered } = read(bugReport({ kops, other: 'It worked with kops 1.17.' }));
    expect([found.kopsVersion, answered.includes('kops-version')]).toEqual([null, answers]);
  });

  test.each([
    ['a sentence before an error', 'Built with kops version 1.19.1. Today: `error: You must log in`', {}, '1.19.1'],
    ['brackets after a command', 'I ran kops update cluster (v1.27.2) twice', {}, '1.27.2'],
    ['a change of tense', 'Was on kops 1.28.4, now 1.30.1.', {}, '1.30.1'],
    ['a sentence that goes on to a later release', 'I use kops 1.30.1, now 1.31.0 is out.', {}, '1.30.1'],
    ['a move from another', 'We were on kops 1.32.1 and then moved to 1.34.1.', {}, '1.34.1'],
    ['a refusal to downgrade', fenced('To permit updating by the older version 1.29.2, run with'), {}, '1.29.2'],
    [
      'a sentence that quotes a record',
      'It logs `W1021 08:00:12.004410 612 a.go:53] odd` on kops 1.25.1',
      {},
      '1.25.1',
    ],
    [
      'a sentence that goes on to another version',
      'We took kOps from 1.25.4 to 1.26.5 (Kubernetes stays at 1.25.12).',
      {},
      '1.26.5',
    ],
    [
      'a sentence with colons in code',
      'Setup: kOps 1.30.4, an `nlb` with `externalTrafficPolicy: Local`.',
      {},
      '1.30.4',
    ],
    [
      'a reply to "which kops"',
      '',
      {
        comments: [
          ['bob', 'Which kops?'],
          ['reporter', 'AWS, 1.26.1'],
        ],
      },
      '1.26.1',
    ],
    ['the name on Windows', 'I use kops.exe 1.28.1', {}, '1.28.1'],
    ['the name of a download', 'I run kops-linux-amd64 v1.27.0', {}, '1.27.0'],
    ['the title', '', { title: 'KOPS 1.16 - rolling update fails' }, '1.16'],
    ['a sentence, rather than the shorter title', 'I run kops v1.16.2.', { title: 'kops 1.16 fails' }, '1.16.2'],
    ['the output of an old release', fenced('$ kops version', 'Version 1.5.3'), {}, '1.5.3'],
    ["nodeup's log", 'nodeup[7]: nodeup version 1.29.2 (git-v1.29.2)', {}, '1.29.2'],
    ['a later comment', '', { comments: [['reporter', 'I am on kops 1.6.1']] }, '1.6.1'],
    [
      'a bare reply',
      '',
      {
        comments: [
          ['triage[bot]', 'Which kOps version is this?'],
          ['reporter', '1.28.4'],
        ],
      },
      '1.28.4',
    ],
  ])('is found in %s', (_, body, options, version) => {
    expect(facts(body, options).kopsVersion).toBe(version);
  });

  test.each([
    ["a bystander's comment", '', [['bob', 'Same on kops 1.27.0']]],
    [
      'a number for another question',
      '',
      [
        ['bob', 'Which Cilium?'],
        ['reporter', '1.15.6'],
      ],
    ],
    [
      'a manifest in reply',
      '',
      [
        ['bob', 'Which kops version?'],
        ['reporter', fenced('kubernetesVersion: 1.29.6')],
      ],
    ],
    ['a version that works', '', [['reporter', 'I tried Version 1.19.0 (git-9cb6797f) and it worked!']]],
    ['an advertisement for a newer release', fenced('A new kops version is available: 1.11.1'), []],
    [
      'a reply that has the latest kOps',
      '',
      [
        ['bob', 'Which versions?'],
        ['reporter', '1.24.17, latest kops'],
      ],
    ],
    [
      'a reply on Kubernetes',
      '',
      [
        ['bob', 'Which release of Kubernetes?'],
        ['reporter', '1.24.17'],
      ],
    ],
    ['a guess', 'I run kops v1.3x', []],
    ['an image tag', 'image: registry.k8s.io/kops/dns-controller:1.28.4', []],
  ])('is not taken from %s', (_, body, comments) => {
    expect(facts(body, { comments }).kopsVersion).toBeNull();
  });

  test.each([
    ['It hangs. Version is 1.30.1 from Homebrew.', true],
    ['Since v1.27.0 new workers do not boot.', true],
    ['`kops delete cluster --yes` (1.33.0, AWS) leaves a role.', true],
    ['Since 1.29 new workers do not boot.', false],
    ['We pinned Cilium. With 1.16.5 the agent crashes.', false],
    ['Using 1.24.17 as the base, it hangs.', false],
    ['With 1.29.4 it hangs. Kubernetes 1.29.4 on AWS.', false],
  ])('is not claimed from "%s", and that it answers the question is %s', (body, answers) => {
    const { facts: found, answered } = read(body);
    expect([found.kopsVersion, answered.includes('kops-version')]).toEqual([null, answers]);
  });

  test.each([
    ['1.30.1', ['kops-version']],
    ['1.30.1 and 1.29.6', ['kops-version', 'kubernetes-version']],
    ['Both 1.30.1', ['kops-version', 'kubernetes-version']],
  ])('stays as replied in "%s", once our question has been edited away', (reply, answered) => {
    const comments = [
      ['triage[bot]', 'Which Kubernetes version does the cluster run?'],
      ['reporter', reply],
    ];
    expect(read('', { comments })).toMatchObject({
      facts: { kopsVersion: '1.30.1', kubernetesVersion: null },
      answered,
    });
  });

  const after = (...replies) =>
    facts(bugReport({ kops: '1.24.4', kubernetes: '1.23.9' }), { comments: replies.map((text) => ['reporter', text]) });

  test.each([
    [`Upgraded, same error.\n${fenced('$ kops version\nClient version: 1.25.3 (git-v1.25.3)')}`],
    ['I upgraded to kops 1.25.3 and still get the same error.'],
    ['Upgraded kops from 1.24.4 to 1.25.3, no change.'],
    ['Same with 1.25.3.'],
    ['It still does not work with kops 1.25.3.'],
    ['Also seen with\nVersion 1.25.3 (git-9cb6797f)'],
    [`With kops 1.25.3:\n${fenced('Error: no free widget')}`],
    ['I upgraded to kops 1.25.3.', 'Same error.'],
    ['I upgraded to kops 1.25.3 and it works now.', 'It is back.'],
    ['I upgraded kops, no luck.', '1.25.3'],
    ['Correction: I gave the wrong version above, I run kops 1.25.3.'],
    ['Sorry, I am on 1.25.3, not 1.24.4.'],
  ])('gives way to that of %j', (...replies) => {
    expect(after(...replies)).toMatchObject({ kopsVersion: '1.25.3', kubernetesVersion: '1.23.9' });
  });

  test.each([
    'I tried kops 1.25.3 and it works.',
    'I tried kops 1.25.3. It works there, but ours still fails.',
    'I upgraded to kops 1.25.3 and the error is gone.',
    'I tried kops 1.25.3 and that fixes it, but we cannot upgrade.',
    'Still failing. I will try with kops 1.25.3.',
    'Same error. We cannot use kops 1.25.3 yet.',
    'Same error. Is it fixed with kops 1.25.3?',
    'Same error. I think that the fix is in kops 1.25.3.',
    'Same error with kops 1.23.2.',
    'Same error with Kubernetes 1.24.8.',
    'Upgraded cert-manager to 1.26.1, same error.',
    'The nodes were upgraded, but it still fails.',
    'Actually, with kops 1.25.3 it works.',
  ])('stays at "%s"', (reply) => {
    expect(after(reply).kopsVersion).toBe('1.24.4');
  });

  test('is unknown after an upgrade to a release that is not named', () => {
    expect(after('I upgraded and get the same error.').kopsVersion).toBeNull();
  });

  test("stays where the cluster's is corrected", () => {
    expect(after('My mistake, we are on 1.22.5 not 1.23.9.')).toMatchObject({
      kopsVersion: '1.24.4',
      kubernetesVersion: '1.22.5',
    });
  });

  test.each([
    ['Version 1.9.1 (git-ba77c9ca2)', 'ba77c9ca2'],
    ['Client version: 1.29.0-beta.1 (git-v1.29.0-beta.1-154-g87a0483ca3)', '87a0483ca3'],
    ['master at a5374c3af62c', 'a5374c3af62c'],
    ['Client version: 1.30.1 (git-v1.30.1)', null],
  ])('"%s" gives the commit %s', (kops, commit) => {
    expect(read(bugReport({ kops })).kopsCommit).toBe(commit);
  });
});

describe('the Kubernetes version', () => {
  test.each([
    ["the server's, not the client's", { kubernetes: `${CLIENT}\n${SERVER}` }, '1.13.10'],
    [
      'unknown where only the client answered',
      { kubernetes: 'Client Version: v1.28.1\nKustomize Version: v5.0.4' },
      null,
    ],
    ['unknown for a version that is said to be of kubectl', { kubernetes: 'kubectl 1.10.4' }, null],
    ['unknown where kubectl is named after its version', { kubernetes: 'v1.22.3 for kubectl' }, null],
    ['unknown where the client is named on the line above', { kubernetes: 'Client Version:\nv1.28.2' }, null],
    ["unknown for kubectl's package", { kubernetes: 'kubernetes-cli 1.14.2' }, null],
    ["the server's, where each is named after its number", { kubernetes: '1.27.3 client, 1.26.2 server' }, '1.26.2'],
    [
      "the manifest's rather than a bare answer",
      { kubernetes: '1.18.2', manifest: 'kubernetesVersion: 1.15.11' },
      '1.15.11',
    ],
    ["the flag's", { commands: 'kops create cluster --kubernetes-version "v1.13.1"' }, '1.13.1'],
    ["the nodes'", { happened: fenced('ip-1   NotReady   node   6d20h   v1.27.4') }, '1.27.4'],
    ["not an image's", { happened: 'could not find Image for "kope.io/k8s-1.11-debian-stretch"' }, null],
    ['not that of kOps', { kops: '1.28.4', kubernetes: 'the default of kops 1.28' }, null],
  ])('is %s', (_, answers, version) => {
    expect(facts(bugReport(answers)).kubernetesVersion).toBe(version);
  });
});

describe('the versions in running text', () => {
  test.each([
    ['My cluster is still on v1.14.6.', null, '1.14.6'],
    ['The cluster was created with kops 1.18.2. With kops 1.20.1 the update fails.', '1.20.1', null],
    ['I built it on kops 1.5.0, and today rolled it using 1.5.1.', '1.5.1', null],
    ['The cluster was created with kops 1.18.2.', '1.18.2', null],
    ['Downgrading to kops 1.5.1 resolved it. It does not work on 1.5.3', '1.5.3', null],
    ['Both kops and kubernetes are 1.24.3.', '1.24.3', '1.24.3'],
    ['I use kops and kubernetes 1.24.3.', null, '1.24.3'],
    ['I use kops v1.31.0 to deploy v1.31.4', '1.31.0', '1.31.4'],
    ['The image moved to gcr.io in kops 1.19', null, null],
    [fenced('$ kops version --short', '1.26.3'), '1.26.3', null],
  ])('"%s" are kOps %s and Kubernetes %s', (body, kopsVersion, kubernetesVersion) => {
    expect(facts(body)).toMatchObject({ kopsVersion, kubernetesVersion });
  });
});

describe('the cloud', () => {
  test.each([
    ['Amazon', 'aws'],
    ['spotinst/aws', 'aws'],
    ['Google Compute Platform', 'gce'],
    ['Google', 'gce'],
    ['digital ocean', 'digitalocean'],
    ['DO', 'digitalocean'],
    ['Hetzner, with AWS for the state', 'hetzner'],
    ['DO (ams3)', 'digitalocean'],
    ['not AWS, Azure', 'azure'],
    ['NA', null],
  ])('in the answer "%s" is %s', (cloud, name) => {
    expect(facts(bugReport({ cloud })).cloud).toBe(name);
  });

  test.each([
    ['On Hetzner with an AWS S3 bucket, s3://state', 'hetzner'],
    ['My openstack cluster keeps its state in azure storage', 'openstack'],
    ['This works on AWS but fails on GCE', 'gce'],
    ['We moved from AWS to Hetzner', 'hetzner'],
    ['It worked on AWS until today', 'aws'],
    ['It fails in europe-west1', 'gce'],
    ['The ELB has no healthy instances', 'aws'],
    ['kops create cluster --zones us-east1-b', 'gce'],
    ['kops create cluster --state s3://state', null],
    ['I0424 21:34:40.295844 7 featureflag.go:168] FeatureFlag "Scaleway"=true', null],
    ['I followed https://kops.sigs.k8s.io/getting_started/aws/', null],
  ])('in "%s" is %s', (body, cloud) => {
    expect(facts(body).cloud).toBe(cloud);
  });
});
