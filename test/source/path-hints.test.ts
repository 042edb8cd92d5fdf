import { expect, it } from '@jest/globals';
import { areaOfPath, cloudOfPath } from '../../src/source/path-hints.js';

it.each([
  ['upup/pkg/fi/cloudup/awstasks/vpc.go', 'cloud', 'aws'],
  ['upup/pkg/fi/cloudup/dotasks/droplet.go', 'cloud', 'digitalocean'],
  ['pkg/model/gcemodel/network.go', 'cloud', 'gce'],
  ['pkg/bootstrap/awsbootstrap/verifier.go', 'kops-controller', 'aws'],
  ['pkg/apis/kops/validation/openstack.go', 'spec', 'openstack'],
  ['pkg/resources/azure/azure.go', 'deletion', 'azure'],
  ['util/pkg/vfs/azureblob.go', 'state-store', null],
  ['nodeup/pkg/model/docker.go', 'nodeup', null],
  ['pkg/instancegroups/rollingupdate.go', 'rolling-update', null],
  ['cmd/kops/validate_cluster.go', 'validation', null],
  ['cmd/kops/root.go', 'cli', null],
  ['upup/pkg/fi/executor.go', null, null],
])('%s suggests the area %s and the cloud %s', (path, area, cloud) => {
  expect([areaOfPath(path), cloudOfPath(path)]).toEqual([area, cloud]);
});
