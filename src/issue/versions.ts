import { impliedKopsVersions, printedKopsVersions } from '../facts/kops-version.js';
import { clusterVersions, impliedKubernetesVersions } from '../facts/kubernetes-version.js';
import { namesProgram, type Owner, type StatedVersion, statedVersions } from '../facts/stated-version.js';
import { VERSION, versionsMatching } from '../facts/version.js';
import { type Account, linesIn } from './account.js';
import { hasAnswerTo } from './answers.js';
import { correctedVersion, latestFailingKops } from './later-version.js';
import { type Line, joinLines } from './line.js';
import { isLogRecord, isProse } from './output.js';
import { versionReplies } from './version-reply.js';

export interface VersionAnswer {
  version: string | null;
  /** Also true for an answer with no number, such as `master` or a commit. */
  answered: boolean;
}

const COMMIT = String.raw`(?=[a-f]{0,39}\d)[\da-f]{7,40}\b`;
/** An answer that names a branch or a commit, or that says every release is affected. `latest` alone is none. */
const UNNUMBERED_ANSWER = new RegExp(
  String.raw`\b(?:master|main|head|trunk|(?:from|built) source|${COMMIT})\b|^\W{0,4}(?:any|all)\b`,
  'im',
);
/** The same in running text: `Version git-937ab4c`, `kops master`, `built from master`, `at commit 621dec7`. */
const UNNUMBERED_STATEMENT = new RegExp(
  String.raw`\bgit-${COMMIT}|\b(?:(?:at|on|with|from|using) commit|kops(?: version| commit| at|@)?)[ :\`(]{1,3}${COMMIT}|\b(?:(?:built|build|compiled|building)(?: kops)? (?:from|off)(?: the)?(?: latest| current)?|kops(?: version:?| from)|(?:using|running|is|on|with|tried) kops|(?:latest|current)(?: kops)?|tip of) \`?(?:master|HEAD)\b(?! (?:node|instance|ami|image|ig|is))|\bmaster branch\b`,
  'i',
);
/** What older releases print when built with no commit, alone on its line: `Version 1.9.1`. */
const BARE_OUTPUT = new RegExp(String.raw`^\W{0,4}Version:? v?(${VERSION})\W{0,4}$`, 'gm');
/** The number alone, under `$ kops version --short`. */
const SHORT_OUTPUT = new RegExp(String.raw`\bkops version(?: --short)?\W{0,4}\n\W{0,4}v?(${VERSION})\W{0,4}$`, 'gm');
/** `Client Version:` or `kubectl version --client`, with the number on the next line. */
const LABEL_ABOVE = /(:|--client|--version)[*` ]{0,4}\n(?=[`\s]{0,8}(?:Kubernetes )?v?1\.\d)/g;
/** Then a number in the same reply is that of Kubernetes. */
const LATEST_KOPS = /(?:^|, )(?:latest|newest) kops(?![ :v(]{1,3}1\.)/i;
const WORKS = /\b(?:it|that|which|this) work(?:s|ed)\b/i;
/** What comes before the error in "Built with kops 1.19.1. Today: error: ..." */
const OPENING_SENTENCES = /^[^:]{1,400}\. /;
const MAX_ANSWER_LENGTH = 80;

/** The versions of the first post, unless a reply corrects them or has the trouble with a newer kOps. */
export function findVersions(account: Account): Record<'kops' | 'kubernetes', VersionAnswer> {
  const corrected = (owner: Owner, answer: VersionAnswer): VersionAnswer => ({
    ...answer,
    version: answer.version && (correctedVersion(account, owner, answer.version) ?? answer.version),
  });
  const kops = corrected('kops', firstPostFirst(account, findKopsVersion));
  const stated = corrected('kubernetes', firstPostFirst(account, findKubernetesVersion));
  const kubernetes = { ...stated, answered: stated.answered || repliesWithAnother(account, kops.version) };
  if (kops.version === null) return { kops, kubernetes };
  const version = latestFailingKops(account, kops.version, kubernetes.version);
  return { kops: { version, answered: version !== null }, kubernetes };
}

/** A later comment often names a version that was only tried, so by itself it only fills a gap or completes a number. */
function firstPostFirst(account: Account, read: (account: Account) => VersionAnswer): VersionAnswer {
  const whole = read(account);
  if (account.prompts.length === 1) return whole;
  const { version } = read({ ...account, lines: account.lines.filter(({ post }) => post === 0) });
  return version === null ? whole : { version: mostExact(version, [whole.version ?? '']), answered: true };
}

function findKopsVersion(account: Account): VersionAnswer {
  const answer = linesIn(account, 'kops-version');
  const others = account.lines.filter((line) => line.section !== 'kubernetes-version' || isKopsBuild(line));
  const elsewhere = joinLines(others);
  const given = printedKopsVersions(joinLines(answer))[0] ?? answeredVersion(answer, 'kops');
  const printed = printedKopsVersions(joinLines(others.filter((line) => !saysItWorks(line))));
  if (given !== undefined) return { version: mostExact(given, printed), answered: true };
  if (printed[0] !== undefined) return { version: printed[0], answered: true };

  const replies = versionReplies(account, 'kops');
  const isUnnumbered = (lines: Line[]): boolean =>
    lines.some((line) => isAnswer(line) && UNNUMBERED_ANSWER.test(line.text));
  if (isUnnumbered(answer)) return { version: null, answered: true };
  const numbered = replies.filter(({ text }) => !LATEST_KOPS.test(text));
  const candidates = [
    ...versionsOwnedBy('kops', account),
    ...versionsMatching(BARE_OUTPUT, elsewhere),
    ...versionsMatching(SHORT_OUTPUT, elsewhere),
    ...[answeredVersion(numbered, 'kops') ?? []].flat(),
    ...impliedKopsVersions(elsewhere),
  ];
  if (candidates[0] !== undefined) return { version: mostExact(candidates[0], candidates), answered: true };
  const answered = isUnnumbered(replies) || UNNUMBERED_STATEMENT.test(elsewhere) || namesBareRelease(account);
  return { version: null, answered };
}

/** The cluster's own word comes before the reporter's, who often gives the version of kubectl. */
function findKubernetesVersion(account: Account): VersionAnswer {
  const answer = linesIn(account, 'kubernetes-version').filter((line) => !isKopsBuild(line));
  const text = joinLines(account.lines);
  const candidates = [
    ...clusterVersions(joinLines(answer)),
    ...clusterVersions(text),
    ...[answeredVersion(answer, 'kubernetes') ?? []].flat(),
    ...versionsOwnedBy('kubernetes', account),
    ...impliedKubernetesVersions(text),
    ...[answeredVersion(versionReplies(account, 'kubernetes'), 'kubernetes') ?? []].flat(),
  ];
  const [first] = candidates;
  if (first !== undefined) return { version: mostExact(first, candidates), answered: true };
  return { version: null, answered: hasAnswerTo(account, 'kubernetes-version') };
}

/** Under the question, a version needs no name, but it must not be another program's. */
function answeredVersion(answer: readonly Line[], owner: Owner): string | undefined {
  const stated = statedIn(answer).filter((each) => each.owner === owner || each.owner === null);
  return (stated.find(({ affected }) => affected) ?? stated[0])?.version;
}

function versionsOwnedBy(owner: Owner, account: Account): string[] {
  const lines = account.lines
    .filter(({ section }) => section !== 'expected')
    .map((line) =>
      line.pasted || isAnswer(line) ? line : { ...line, text: OPENING_SENTENCES.exec(line.text)?.[0] ?? '' },
    )
    .filter(isAnswer);
  return statedIn(lines)
    .filter((stated) => stated.owner === owner && stated.affected)
    .sort((a, b) => Number(a.original) - Number(b.original))
    .map(({ version }) => version);
}

/** "Version is 1.30.1" most likely means kOps: surely enough not to ask again, but not to claim what they run. */
function namesBareRelease(account: Account): boolean {
  const told = account.lines.filter((line) => line.section !== 'expected' && isProse(line));
  const release = statedIn(told).find(({ bare, affected }) => bare && affected);
  const title = joinLines(linesIn(account, 'title'));
  return release !== undefined && !namesProgram(title) && release.version !== findKubernetesVersion(account).version;
}

/** A bare number beside that of kOps most likely answers the question for Kubernetes. */
function repliesWithAnother(account: Account, kopsVersion: string | null): boolean {
  const replies = versionReplies(account, 'kops');
  const isAnother = ({ owner, version }: StatedVersion): boolean => owner === null && version !== kopsVersion;
  return statedIn(replies).some(isAnother) || replies.some(({ text }) => /\bboth\b/i.test(text));
}

/** `Version 1.21.0 (git-efd34a8)` is kOps's under whichever question it was pasted. */
function isKopsBuild({ text }: Line): boolean {
  return text.includes('(git-') && clusterVersions(text).length === 0;
}

/** "I tried Version 1.19.0 (git-9cb6797) and it worked." */
function saysItWorks(line: Line): boolean {
  return line.text.includes('git-') && isProse(line) && WORKS.test(line.text);
}

function statedIn(lines: readonly Line[]): StatedVersion[] {
  return joinLines(lines.filter(({ text }) => !isLogRecord(text)))
    .replace(LABEL_ABOVE, '$1 ')
    .split('\n')
    .flatMap(statedVersions);
}

/** A sentence, or a short line that the reporter set as code. */
function isAnswer(line: Line): boolean {
  return isProse(line) || (line.text.length <= MAX_ANSWER_LENGTH && !/error|fail/i.test(line.text));
}

/** `1.27` becomes `1.27.3` where that is given too. */
function mostExact(version: string, others: readonly string[]): string {
  return others.find((other) => other.startsWith(`${version}.`)) ?? version;
}
