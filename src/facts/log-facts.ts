import type { Facts } from '../report/report.js';
import type { Installer } from '../report/vocabulary.js';
import { declaredCloud, likeliestCloud } from './cloud.js';
import { findClusterName } from './cluster-name.js';
import { detectInstaller, showsTerraform, TERRAFORM_TRIGGERS } from './installer.js';
import { impliedKopsVersions, findKopsCommit, printedKopsVersions } from './kops-version.js';
import { clusterVersions, impliedKubernetesVersions } from './kubernetes-version.js';

export interface LogFacts {
  facts: Facts;
  kopsCommit: string | null;
  clusterName: string | null;
  installer: Installer | null;
  terraform: boolean;
  mergedInto?: string;
}

/** `HEAD is now at e50af03 Merge b0838500… into 1abbc13b…`, as a pull request's checkout prints it */
const TEST_MERGE = /^HEAD is now at \w+ Merge [\da-f]{40} into ([\da-f]{40})$/m;

/** Literals, in any letter case, that mark the lines of a long log that are worth handing to `factsOfLog`. */
export const FACT_TRIGGERS = [
  'Client version: ',
  'nodeup version ',
  'KOPS_VERSION',
  'KOPS_BASE_URL',
  'kops/releases/',
  'kops-ci/bin/',
  'Server Version: ',
  'kubernetesVersion',
  '--kubernetes-version',
  'Cloud Provider ID',
  '--cloud-provider',
  'CLOUD_PROVIDER',
  'cloudProvider: ',
  ' create cluster',
  'Validating cluster ',
  'Using cluster from kubectl',
  'eksctl version',
  'kubeadm join',
  'kubeadm init',
  'HEAD is now at ',
  ...TERRAFORM_TRIGGERS,
];

/** An upgrade job runs one release and then another, so of several versions the last is the one that failed. */
export function factsOfLog(lines: readonly string[]): LogFacts {
  const text = lines.join('\n');
  const installer = detectInstaller(text);
  const isKops = installer === 'kops';
  const kopsVersion = isKops ? (printedKopsVersions(text).at(-1) ?? impliedKopsVersions(text).at(-1) ?? null) : null;
  return {
    facts: {
      kopsVersion,
      kubernetesVersion: clusterVersions(text).at(-1) ?? impliedKubernetesVersions(text).at(-1) ?? null,
      cloud: declaredCloud(text) ?? likeliestCloud(text),
    },
    kopsCommit: kopsVersion === null ? null : findKopsCommit(lines, kopsVersion),
    clusterName: isKops ? findClusterName(text) : null,
    installer,
    terraform: showsTerraform(text),
    mergedInto: TEST_MERGE.exec(text)?.[1],
  };
}
