import type { Account } from '../../issue/account.js';
import { hasImage } from '../../issue/answers.js';
import { appliesFile, showsCommand } from '../../issue/commands.js';
import { describesFailure, isBugForm } from '../../issue/kind.js';
import { hasFewWords } from '../../issue/line.js';
import { isWithdrawn } from '../../issue/progress.js';
import { providedMaterial } from '../../issue/provided.js';
import { identifyPurpose, type Purpose } from '../../issue/purpose.js';
import { isClusterDown, misbehaves } from '../../issue/trouble.js';
import { withheldDetails } from '../../issue/withheld.js';
import { isFailure } from '../../report/finding.js';
import type { Note } from '../../report/note.js';
import type { Facts } from '../../report/report.js';
import { type Detail, groupByTopic, type Kind } from '../../report/vocabulary.js';
import type { Audience } from '../advice.js';
import { dispensableDetails } from './dispensable.js';
import { type FollowUpBasis, openFollowUps } from './follow-ups.js';
import { neededDetails } from './needed.js';
import type { WeighedError } from './rank.js';
import type { Sighting } from './sighting.js';

/** What decides the questions. */
interface QuestionBasis extends FollowUpBasis {
  kind: Kind;
  facts: Facts;
  /** The questions that have an answer, even one that yields no fact. */
  answered: readonly Detail[];
  ranked: readonly WeighedError[];
  audience: Audience;
}

interface Questions {
  missing: Detail[];
  followUps: string[];
  /** Those that change how a detail is asked for. */
  notes: Note[];
}

export const NO_QUESTIONS: Questions = { missing: [], followUps: [], notes: [] };

/** Lines in the request. */
const MAX_REQUESTS = 3;

export function questionsFor(situation: QuestionBasis): Questions {
  const { account, kind, facts, answered, ranked, audience } = situation;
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

  const lacks = (detail: Detail): boolean => !given.has(detail);
  const needed = neededDetails(lead, { account, audience, somethingFailed, lacksError, lacks });
  const open = needed.filter(lacks);
  const own = lead?.match && !withheld.includes('logs') ? openFollowUps(lead.match, lead.text, situation) : [];
  const followUps = own.slice(0, MAX_REQUESTS - groupByTopic(open).length);
  const awaitsLog = lead !== undefined && followUps.length > 0 && onlyPointsAtLog(lead, account);
  const missing = groupByTopic(awaitsLog ? [...open, 'logs'] : open).flat();
  const notes: Note[] = screenshot ? [{ type: 'screenshot' }] : [];
  if (missing.includes('manifest') && appliesFile(account)) notes.push({ type: 'manifest-file' });
  return { missing, followUps, notes };
}

/**
 * Validation, or a sentence with the name of a state, says only whose log to read. The entry's question for that log is
 * then as needed as any detail, until the reporter replies.
 */
function onlyPointsAtLog({ match, form }: Sighting, { lines }: Account): boolean {
  return (match?.entry.area === 'validation' || form !== 'output') && lines.every(({ post }) => post === 0);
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

function detailsIn({ kopsVersion, kubernetesVersion, cloud }: Facts): Detail[] {
  const values: [Detail, string | null][] = [
    ['kops-version', kopsVersion],
    ['kubernetes-version', kubernetesVersion],
    ['cloud', cloud],
  ];
  return values.filter(([, value]) => value !== null).map(([detail]) => detail);
}
