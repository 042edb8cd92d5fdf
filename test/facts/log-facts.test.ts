import { describe, expect, test } from '@jest/globals';
import { FACT_TRIGGERS, factsOfLog } from '../../src/facts/log-facts.js';

const JOB = [
  'Client version: 1.33.1 (git-v1.33.1)',
  '+ kops create cluster --name e2e.k8s.local --cloud gce --kubernetes-version v1.32.4',
];

describe('the facts of a log', () => {
  test('come from what kOps prints and from its flags', () => {
    expect(factsOfLog(JOB)).toEqual({
      facts: { kopsVersion: '1.33.1', kubernetesVersion: '1.32.4', cloud: 'gce' },
      kopsCommit: null,
      clusterName: 'e2e.k8s.local',
      installer: 'kops',
      terraform: false,
    });
  });

  test('are found on lines that hold a trigger', () => {
    const triggers = FACT_TRIGGERS.map((trigger) => trigger.toLowerCase());
    const triggered = JOB.filter((line) => triggers.some((trigger) => line.toLowerCase().includes(trigger)));
    expect(factsOfLog(triggered)).toEqual(factsOfLog(JOB));
  });

  test('name the commit of a CI build', () => {
    const url = 'KOPS_BASE_URL=https://example.com/kops-ci/bin/1.27.0-alpha.2+v1.27.0-alpha.1-260-g0123abc4d5';
    expect(factsOfLog([url])).toMatchObject({ facts: { kopsVersion: '1.27.0-alpha.2' }, kopsCommit: '0123abc4d5' });
  });

  test('of an upgrade job are those of the later release', () => {
    const lines = ['kops version', 'Version 1.22.0 (git-aaaaaaa1)', 'Version 1.23.0 (git-bbbbbbb2)'];
    expect(factsOfLog(lines)).toMatchObject({ facts: { kopsVersion: '1.23.0' }, kopsCommit: 'bbbbbbb2' });
  });

  test('are empty for a job that has nothing to do with kOps', () => {
    const lines = ['Azure Region: westus', 'go version go1.25.4', 'tool 1.4.2 (git-abc1234)', 'docker run --name a.b'];
    expect(factsOfLog(lines)).toEqual({
      facts: { kopsVersion: null, kubernetesVersion: null, cloud: null },
      kopsCommit: null,
      clusterName: null,
      installer: null,
      terraform: false,
    });
  });

  test("leave out kubectl's version and the versions that the channel recommends", () => {
    const lines = [
      'kops update cluster -v 10',
      'Client Version: v1.31.1',
      '    kubernetesVersion: 1.16.15',
      '  - range: ">=1.15.0-alpha.1"',
      '    kubernetesVersion: 1.15.12',
    ];
    expect(factsOfLog(lines).facts).toEqual({ kopsVersion: null, kubernetesVersion: null, cloud: null });
  });

  test.each([
    ['Assigned CIDR to subnet eu-west-1a', 'aws'],
    ['deleting vpc-0a1b2c3d', 'aws'],
    ['role arn:aws:iam::111122223333:role/nodes', 'aws'],
    ['zone europe-west2-a', 'gce'],
    ['Cloud Provider ID: "digitalocean"', 'digitalocean'],
    ['machine nodes-hel1-0a1b', 'hetzner'],
    ['Reading file "s3://state/config" from https://s3.eu-central-1.amazonaws.com', null],
    ['Reading file "gs://state/config"', null],
    ['cloudProvider: external', null],
  ])('"%s" shows the cloud %s', (line, cloud) => {
    expect(factsOfLog([line]).facts.cloud).toBe(cloud);
  });

  test.each([
    ['eksctl create nodegroup', 'eks'],
    ['kubeadm join example.com:6443', 'kubeadm'],
    ['nodeup[7]: pulling amazon-eks-pause', 'kops'],
    ['uses: example/kops-triage@v1', null],
  ])('"%s" shows the installer %s', (line, installer) => {
    expect(factsOfLog([line]).installer).toBe(installer);
  });

  test.each(['--name my.example.com', '--name ${NAME}.k8s.local', '--name dev.<domain>', '--name dev.example.${TLD}'])(
    '"%s" names no cluster',
    (flag) => {
      expect(factsOfLog([`kops get ${flag}`]).clusterName).toBeNull();
    },
  );
});

test.each([
  ['+ kops update cluster --target=terraform --out .', true],
  ['Terraform will perform the following actions:', true],
  ['ok  k8s.io/kops/upup/pkg/fi/cloudup/terraform 0.1s', false],
])('the line %j shows Terraform in use: %s', (line, terraform) => {
  expect(factsOfLog([line]).terraform).toBe(terraform);
});
