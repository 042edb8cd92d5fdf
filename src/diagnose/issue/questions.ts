import type { Entry } from '../../catalog/entry.js';
import { fillIn } from '../../catalog/placeholders.js';
import type { Account } from '../../issue/account.js';
import { describesFailure, isBugForm } from '../../issue/kind.js';
import { textOf } from '../../issue/line.js';
import { hasImage, providedMaterial } from '../../issue/provided.js';
import type { Detail, Kind, Product } from '../../report/vocabulary.js';
import type { LinkedLog } from './linked.js';
import { type Candidate, isFailing } from './rank.js';
import type { Sighting } from './sighting.js';

/** What decides the questions. */
export interface Situation {
  account: Account;
  kind: Kind;
  product: Product;
  clusterName: string | null;
  /** The versions and the cloud, where they are given. */
  answered: readonly Detail[];
  ranked: readonly Candidate[];
  linkedLogs: readonly LinkedLog[];
}

export interface Questions {
  missing: Detail[];
  followUps: string[];
  /** The error is shown only as an image. */
  screenshot: boolean;
}

export const NO_QUESTIONS: Questions = { missing: [], followUps: [], screenshot: false };

const MAX_QUESTIONS = 3;
const NEXT_TO_EMPTY_WORDS = 12;
const FOR_AN_EMPTY_REPORT: Detail[] = ['kops-version', 'kubernetes-version', 'cloud', 'commands', 'logs'];
const ONLY_FOR_KOPS: Detail[] = ['kops-version', 'manifest'];
const SHOWN_BY_MANIFEST: Detail[] = ['kubernetes-version', 'cloud'];

/** Trouble with a cluster's machines or pods, in the reporter's words or in the name of the program that logs it. */
const CLUSTER_MISBEHAVES =
  /\b(?:not ?ready|crash ?loop\w{0,10}|ContainerCreating|(?:not|n't|never|fail\w{0,3} to|unable to) (?:\w{1,10} )?(?:join|validat|boot|com(?:e|es|ing) up|regist)\w{0,5}|validat\w{1,3}(?: cluster)?`? (?:fail|never)\w{0,3}|nodeup|protokube|etcd-manager|kubelet\[|error running task)/i;

export function questionsFor(situation: Situation): Questions {
  const { account, kind, product, answered, ranked } = situation;
  const failures = ranked.filter(isFailing).map(({ sighting }) => sighting);
  const [lead] = failures;
  const showsError = failures.some(({ form }) => form !== 'mention');
  const given = new Set([...answered, ...providedMaterial(account)]);
  const screenshot = !showsError && kind === 'bug' && hasImage(account) && !given.has('logs');
  const somethingFailed = lead !== undefined || screenshot || describesFailure(account);
  if (!somethingFailed && !(kind === 'bug' && isBugForm(account))) return NO_QUESTIONS;

  const isOpen = (detail: Detail): boolean =>
    !given.has(detail) && (product === 'kops' || !ONLY_FOR_KOPS.includes(detail));
  if (!lead && isNextToEmpty(account))
    return { missing: FOR_AN_EMPTY_REPORT.filter(isOpen), followUps: [], screenshot };

  const followUps = followUpsFor(lead, situation);
  const wantsLogs = somethingFailed && !showsError && followUps.length === 0 && (kind === 'bug' || lead !== undefined);
  const wanted: Detail[] = ['kops-version', ...(wantsLogs ? (['logs'] as const) : []), ...needsOf(lead, situation)];
  const open = [...new Set(wanted)].filter(isOpen);
  const missing = open
    .filter((detail) => !(open.includes('manifest') && SHOWN_BY_MANIFEST.includes(detail)))
    .slice(0, MAX_QUESTIONS);
  return { missing, followUps: followUps.slice(0, MAX_QUESTIONS - missing.length), screenshot };
}

/** A blank section is no reason to ask: the lead's entry says what this failure needs. */
function needsOf(lead: Sighting | undefined, { account, kind }: Situation): Detail[] {
  if (lead?.match) return lead.match.entry.needs;
  if (!lead && kind !== 'bug') return [];
  return CLUSTER_MISBEHAVES.test(textOf(account.lines)) ? ['manifest'] : ['commands'];
}

function followUpsFor(lead: Sighting | undefined, { account, clusterName, linkedLogs }: Situation): string[] {
  if (!lead?.match) return [];
  const { entry, captures } = lead.match;
  const text = [textOf(account.lines), ...linkedLogs.flatMap(glimpsesOf)].join('\n').toLowerCase();
  const isAnswered = ({ unlessPresent }: Entry['ask'][number]): boolean =>
    unlessPresent.some((sign) => text.includes(sign.toLowerCase()));
  return entry.ask
    .filter((question) => !isAnswered(question))
    .map((question) => fillIn(question.text, { cluster: clusterName, ...captures }));
}

/** All that is kept of a linked log's text: its errors, and the programs that wrote to it. */
function glimpsesOf({ diagnosis: { findings, clues } }: LinkedLog): string[] {
  const records = clues.prefixes.map(({ program, file, message }) => `${program ?? ''}[]: ${file}] ${message}`);
  return [...findings.map(({ evidence }) => evidence.text), ...records];
}

function isNextToEmpty({ lines }: Account): boolean {
  const words = textOf(lines.filter(({ section, text }) => section !== 'title' && !text.startsWith('/'))).split(
    /\s+/,
    NEXT_TO_EMPTY_WORDS,
  );
  return words.length < NEXT_TO_EMPTY_WORDS;
}
