import type { EntryMatch } from '../../catalog/catalog.js';
import { fillIn } from '../../catalog/placeholders.js';
import type { Account } from '../../issue/account.js';
import { describesFailure, isBugForm } from '../../issue/kind.js';
import { hasFewWords, joinLines } from '../../issue/line.js';
import { isProse } from '../../issue/output.js';
import { isWithdrawn } from '../../issue/progress.js';
import { hasImage, providedMaterial, showsCommand } from '../../issue/provided.js';
import { identifyPurpose, type Purpose } from '../../issue/purpose.js';
import { concernsCluster, isClusterDown, leavesTrace, misbehaves, namesPartOfCluster } from '../../issue/trouble.js';
import { cannotLogIn, withheldDetails } from '../../issue/withheld.js';
import { redact } from '../../redact/redact.js';
import { isFailure } from '../../report/finding.js';
import type { Facts } from '../../report/report.js';
import type { Detail, Kind } from '../../report/vocabulary.js';
import { type Audience, settlesCause } from '../advice.js';
import { dispensableDetails } from './dispensable.js';
import type { LinkedLog } from './linked.js';
import type { WeighedError } from './rank.js';
import { isFromMachine, type Sighting } from './sighting.js';

/** What decides the questions. */
interface QuestionBasis {
  account: Account;
  kind: Kind;
  clusterName: string | null;
  facts: Facts;
  /** The questions that have an answer, even one that yields no fact. */
  answered: readonly Detail[];
  ranked: readonly WeighedError[];
  linkedLogs: readonly LinkedLog[];
  audience: Audience;
}

interface Questions {
  missing: Detail[];
  followUps: string[];
  /** The error is shown only as an image. */
  screenshot: boolean;
}

export const NO_QUESTIONS: Questions = { missing: [], followUps: [], screenshot: false };

const MAX_QUESTIONS = 3;
const FOR_AN_EMPTY_REPORT: Detail[] = ['kops-version', 'kubernetes-version', 'cloud', 'commands', 'logs'];
const SHOWN_BY_MANIFEST: Detail[] = ['kubernetes-version', 'cloud'];

/** A question that takes a login to answer: `sudo journalctl -u kubelet` */
const ON_A_MACHINE = /journalctl|\/var\/log|\bsudo /;
const FAILED_TASK = /\berror running task/;

export function questionsFor(situation: QuestionBasis): Questions {
  const { account, kind, facts, answered, ranked } = situation;
  const failures = ranked.filter(isFailure).map(({ sighting }) => sighting);
  const [lead] = failures;
  const purpose = identifyPurpose(account);
  if (isWithdrawn(account) || !owesDetails(purpose, failures, account)) return NO_QUESTIONS;

  const withheld = withheldDetails(account);
  const given = new Set([
    ...answered,
    ...detailsIn(facts),
    ...providedMaterial(account),
    ...withheld,
    ...dispensableDetails(lead, purpose, situation),
  ]);
  const lacksError = !given.has('logs') && failures.every(isOnlyHearsay);
  const screenshot = lacksError && kind === 'bug' && hasImage(account);
  const somethingFailed = lead !== undefined || screenshot || describesFailure(account, kind);
  if (!somethingFailed && !(kind === 'bug' && readsAsReport(account, purpose))) return NO_QUESTIONS;

  const isOpen = (detail: Detail): boolean => !given.has(detail);
  if (!lead && !screenshot && hasFewWords(account.lines) && !namesPartOfCluster(account))
    return { missing: FOR_AN_EMPTY_REPORT.filter(isOpen), followUps: [], screenshot };

  const logs: Detail[] = (somethingFailed || leavesTrace(account)) && lacksError ? ['logs'] : [];
  const wanted = new Set<Detail>(['kops-version', ...logs, ...neededDetails(lead, situation)]);
  // With no error to go by, a maintainer starts from the cloud. It takes one word, and the manifest may never come.
  const lacksManifest = wanted.has('manifest') && (isOpen('manifest') || withheld.includes('manifest'));
  const cloud: Detail[] = !lead && lacksManifest && isOpen('cloud') ? ['cloud'] : [];
  const missing = [...withoutWhatTheManifestShows([...wanted].filter(isOpen)), ...cloud].slice(0, MAX_QUESTIONS);
  const followUps = lead?.match && !withheld.includes('logs') ? openFollowUps(lead.match, lead.text, situation) : [];
  return { missing, followUps: followUps.slice(0, MAX_QUESTIONS - missing.length), screenshot };
}

/** A fault need not be called a failure. */
function readsAsReport(account: Account, purpose: Purpose): boolean {
  const isStory = purpose === 'case' && !hasFewWords(account.lines);
  return isStory || isBugForm(account) || misbehaves(account) || showsCommand(account);
}

/** A maintainer asks nothing about the project's own CI, nor about a proposal that shows no trouble of its author's. */
function owesDetails(purpose: Purpose, failures: readonly Sighting[], account: Account): boolean {
  if (purpose !== 'proposal') return purpose !== 'project';
  return account.usesKopsTemplate || isClusterDown(account) || failures.some(({ form }) => form !== 'mention');
}

/**
 * The text of a cause that the reporter has named would add nothing, while that of a symptom may hold the cause. So may
 * the rest of an error of which the title quotes a few words.
 */
function isOnlyHearsay({ form, match, line }: Sighting): boolean {
  const isNamed = form === 'mention' || (form === 'quotation' && line.section === 'title');
  return isNamed && match?.entry.role !== 'cause';
}

/** A blank section is no reason to ask. The lead's entry says what its failure needs; without one, its sort does. */
function neededDetails(lead: Sighting | undefined, { account, audience }: QuestionBasis): Detail[] {
  // A screenshot may hold an error that settles the matter, so its text comes first.
  if (!lead) return (hasImage(account) ? namesPartOfCluster : concernsCluster)(account) ? ['manifest'] : [];
  const onMachine = isFromMachine(lead);
  const entry = lead.match?.entry;
  if (entry && settlesCause(entry, audience)) return [];
  // A symptom or a stock message leaves the cause as open as an unknown error does.
  const leavesCauseOpen = entry
    ? (entry.role === 'symptom' || entry.generic) && (onMachine || isClusterDown(account))
    : onMachine || FAILED_TASK.test(lead.text) || namesPartOfCluster(account);
  const needed: Detail[] = [...(leavesCauseOpen ? (['manifest'] as const) : []), ...(entry?.needs ?? [])];
  // Nobody typed a command for what a machine logs, while a bare error from the CLI leaves open what was run.
  if (onMachine) return needed.filter((detail) => detail !== 'commands');
  return hasFewWords(account.lines.filter(isProse)) && !needed.includes('manifest') ? [...needed, 'commands'] : needed;
}

function detailsIn({ kopsVersion, kubernetesVersion, cloud }: Facts): Detail[] {
  const values: [Detail, string | null][] = [
    ['kops-version', kopsVersion],
    ['kubernetes-version', kubernetesVersion],
    ['cloud', cloud],
  ];
  return values.filter(([, value]) => value !== null).map(([detail]) => detail);
}

function withoutWhatTheManifestShows(details: Detail[]): Detail[] {
  return details.includes('manifest') ? details.filter((detail) => !SHOWN_BY_MANIFEST.includes(detail)) : details;
}

/** The entry's own questions, but for those whose answer is in the issue, in a linked log, or out of reach. */
function openFollowUps(
  { entry, captures }: EntryMatch,
  record: string,
  { account, linkedLogs, clusterName }: QuestionBasis,
): string[] {
  const text = [joinLines(account.lines), ...linkedLogs.flatMap(keptText)].join('\n').toLowerCase();
  // A value may show as a secret only beside its name, and only once Markdown's escapes are undone.
  const clean = redact(record);
  const values = Object.fromEntries(Object.entries(captures).filter(([, value]) => clean.includes(value)));
  return entry.ask
    .filter(({ unlessPresent }) => !unlessPresent.some((sign) => text.includes(sign.toLowerCase())))
    .map((question) => fillIn(question.text, { cluster: clusterName, ...values }))
    .filter((question) => !(ON_A_MACHINE.test(question) && cannotLogIn(account)));
}

/** All that is kept of a linked log's text: its errors, and a sample of what each program wrote to it. */
function keptText({ diagnosis: { findings, clues } }: LinkedLog): string[] {
  const records = clues.prefixes.map(
    ({ program, file, line, message }) => `${program ?? ''}[]: ${file}:${line}] ${message}`,
  );
  return [...findings.map(({ evidence }) => evidence.text), ...records];
}
