import { describe, expect, test } from '@jest/globals';
import { statedVersions } from '../../src/facts/stated-version.js';

const versionsIn = (line) => statedVersions(line).map(({ version }) => version);

describe('a version in a sentence', () => {
  test.each([
    ['v1.13.0', '1.13.0'],
    ['V 1.5.2', '1.5.2'],
    ['v.1.9.1', '1.9.1'],
    ['Kops (Version 1.11.0g)', '1.11.0'],
    ['1.26.x', '1.26'],
    ['1.5.0-alpha4', '1.5.0-alpha4'],
    ['1.6 alpha2 git-d57ceda', '1.6.0-alpha.2'],
    ['1.8.0 beta.1', '1.8.0-beta.1'],
    ['1.11-beta', '1.11.0-beta'],
    ['1.22 Beta 2', '1.22.0-beta.2'],
    ['v1.21.5-eks-bc4871b', '1.21.5'],
  ])('%s is spelled as its tag, %s', (written, version) => {
    expect(versionsIn(written)).toEqual([version]);
  });

  test.each(['1.2.3.4', '10.1.2', '1.136', 'kope.io/k8s-1.11-debian', 'k8s-1.12.yaml', 'a 1.5 GB disk', '3.1.12'])(
    '%s holds none',
    (line) => {
      expect(versionsIn(line)).toEqual([]);
    },
  );

  test.each([
    ['kops   1.8.1', ['kops']],
    ['with KOPS latest version (1.27)', ['kops']],
    ['kops client version 1.28', ['kops']],
    ['version 1.9 of kops', ['kops']],
    ['kops 1.9 kubernetes 1.8', ['kops', 'kubernetes']],
    ['our 1.15 cluster', ['kubernetes']],
    ['1.9.3 and client 1.10.2', [null, 'other']],
    ['v1.10 (client), v1.9 (server)', ['other', 'kubernetes']],
    ['GoVersion:"go1.11.5"', ['other']],
    ['terraform version 1.5.7', ['other']],
    ['A new kubernetes version is available: 1.13.10', [null]],
  ])('in "%s" it belongs to %j', (line, owners) => {
    expect(statedVersions(line).map(({ owner }) => owner)).toEqual(owners);
  });

  test.each([
    ['upgrading kops from 1.15.10 to 1.16.8', ['1.16.8']],
    ['1.19 => 1.20', ['1.20']],
    ['broken on 1.5.1, works on 1.4.1', ['1.5.1']],
    ['kops 1.8 works but kops 1.9 fails', ['1.9']],
    ['it never worked with kops 1.9', ['1.9']],
    ['this requires kops 1.19', []],
  ])('in "%s" the affected ones are %j', (line, versions) => {
    const affected = statedVersions(line).filter((stated) => stated.affected);
    expect(affected.map(({ version }) => version)).toEqual(versions);
  });
});
