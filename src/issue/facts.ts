import { cloudCalled, declaredCloud, firstNamedCloud, likeliestCloud } from '../facts/cloud.js';
import { clusterNameOf } from '../facts/cluster-name.js';
import { kopsCommitOf } from '../facts/kops-version.js';
import type { LogFacts } from '../facts/log-facts.js';
import type { Cloud, Detail } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { textOf } from './line.js';
import { isProse } from './output.js';
import { firstPostFirst, kopsVersionOf, kubernetesVersionOf } from './versions.js';

export interface IssueFacts extends Omit<LogFacts, 'installer'> {
  /** The questions that have an answer, be it `master` for a version or `n/a` for the cloud. */
  answered: Detail[];
}

/** `github.com/kubernetes/kops/tree/a5374c3`, or a commit by itself. */
const COMMIT_ANSWER = /\b(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}\b/;
const URL = /https?:\/\/\S+/g;

export function factsOfIssue(account: Account): IssueFacts {
  const kops = firstPostFirst(account, kopsVersionOf);
  const kubernetes = firstPostFirst(account, kubernetesVersionOf);
  const cloud = cloudOf(account);
  const answers: [Detail, boolean][] = [
    ['kops-version', kops.answered],
    ['kubernetes-version', kubernetes.answered],
    ['cloud', cloud !== null || linesIn(account, 'cloud').length > 0],
  ];
  return {
    facts: { kopsVersion: kops.version, kubernetesVersion: kubernetes.version, cloud },
    kopsCommit: commitOf(account, kops.version),
    clusterName: clusterNameOf(textOf(account.lines)),
    answered: answers.filter(([, answered]) => answered).map(([detail]) => detail),
  };
}

function cloudOf(account: Account): Cloud | null {
  const answer = linesIn(account, 'cloud');
  const text = textOf(account.lines);
  // A link to another provider's documentation says nothing about this cluster.
  const prose = textOf(account.lines.filter(isProse)).replace(URL, '');
  return (
    firstNamedCloud(textOf(answer)) ??
    cloudCalled(answer[0]?.text.replace(/\W/g, '') ?? '') ??
    declaredCloud(text) ??
    likeliestCloud(text, prose)
  );
}

function commitOf(account: Account, version: string | null): string | null {
  const lines = account.lines.map(({ text }) => text);
  const answered = version === null ? COMMIT_ANSWER.exec(textOf(linesIn(account, 'kops-version')))?.[0] : undefined;
  return answered ?? kopsCommitOf(lines, version);
}
