import { cloudCalled, declaredCloud, firstNamedCloud, likeliestCloud } from '../facts/cloud.js';
import { findClusterName } from '../facts/cluster-name.js';
import { findKopsCommit } from '../facts/kops-version.js';
import type { LogFacts } from '../facts/log-facts.js';
import type { Cloud, Detail } from '../report/vocabulary.js';
import { type Account, linesIn } from './account.js';
import { hasAnswerTo } from './answers.js';
import { joinLines, type Line } from './line.js';
import { isProse } from './output.js';
import { findVersions } from './versions.js';

export interface IssueFacts extends Omit<LogFacts, 'installer' | 'terraform'> {
  /** The questions that have an answer, be it `master` for a version or `n/a` for the cloud. */
  answered: Detail[];
}

/** `github.com/kubernetes/kops/tree/a5374c3`, or a commit by itself. */
const COMMIT_ANSWER = /\b(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}\b/;
/** The marks and the remark of `**DO** (ams3)`. */
const ALL_BUT_THE_NAME = /\(.*|\W/g;
const NO_CLOUD = /\b(?:on[- ]prem\w{0,4}|bare[- ]metal|no cloud provider)\b/i;
const URL = /https?:\/\/\S+/g;

export function factsOfIssue(account: Account): IssueFacts {
  const { kops, kubernetes } = findVersions(account);
  const cloud = findCloud(account);
  const answers: [Detail, boolean][] = [
    ['kops-version', kops.answered],
    ['kubernetes-version', kubernetes.answered],
    [
      'cloud',
      cloud !== null || hasAnswerTo(account, 'cloud') || replies(account).some(({ text }) => NO_CLOUD.test(text)),
    ],
  ];
  return {
    facts: { kopsVersion: kops.version, kubernetesVersion: kubernetes.version, cloud },
    kopsCommit: findCommit(account, kops.version),
    clusterName: findClusterName(joinLines(account.lines)),
    answered: answers.filter(([, answered]) => answered).map(([detail]) => detail),
  };
}

function findCloud(account: Account): Cloud | null {
  const answer = linesIn(account, 'cloud');
  const text = joinLines(account.lines);
  // A link to another provider's documentation says nothing about this cluster.
  const prose = joinLines(account.lines.filter(isProse)).replace(URL, '');
  return (
    firstNamedCloud(joinLines(answer)) ??
    cloudCalled(answer[0]?.text.replace(ALL_BUT_THE_NAME, '') ?? '') ??
    declaredCloud(text) ??
    likeliestCloud(text, prose) ??
    listedInReply(account)
  );
}

/** "1.30.1, DO" */
function listedInReply(account: Account): Cloud | null {
  const items = replies(account).flatMap(({ text }) => text.split(','));
  return items.map((item) => cloudCalled(item.trim())).find((cloud) => cloud !== null) ?? null;
}

function replies({ lines }: Account): Line[] {
  return lines.filter((line) => line.post > 0 && isProse(line));
}

function findCommit(account: Account, version: string | null): string | null {
  const lines = account.lines.map(({ text }) => text);
  const answered = version === null ? COMMIT_ANSWER.exec(joinLines(linesIn(account, 'kops-version')))?.[0] : undefined;
  return answered ?? findKopsCommit(lines, version);
}
