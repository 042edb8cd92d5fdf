import { createHash } from 'node:crypto';
import { classifyLine } from '../logs/error-line.js';
import { messageOfRecord } from '../logs/record.js';
import { leadOf, type Finding } from '../report/finding.js';
import type { Verdict } from '../report/report.js';

/** Evidence is cut at a length, so its end moves with the length of the ids before it. */
const WORDS_COMPARED = 24;

/** Everything between spaces, quotes and brackets: `i-0abc`, `10.0.0.1:443`, `/tmp/x/kops`, `--zones`. */
const WORD = /[^\s"'`,;=()[\]{}<>|]+/g;
/** `TestS3Path`, `InvalidEC2Type:`: a name from a program, though it holds a digit. */
const IDENTIFIER = /^[A-Z][a-z]{2}[A-Za-z\d_]*[:.]?$/;
/** `Fri`, `Dec`. */
const DATE_WORD = /^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;
/** `nodes-us-central-xkqp`: a random suffix need not hold a digit. */
const GENERATED_NAME = /^[a-z]+-[a-z]+-[a-z]/;
/** `api.e2e-cilium.k8s.local`, alone or in a URL. */
const HOST_NAME = /\.[a-z-]{1,63}\.[a-z]/;
/** `/tmp/tmp.XyZabC/kubeconfig`, `/home/runner/work/_temp/fedcba.sh`. */
const TEMPORARY_PATH = /\/(?:tmp|_temp)\//;

/**
 * Names a failure so that it is known again in another job or run. Signatures are stored in tracking issues: a change
 * to these rules opens a new issue for every failure that it renames.
 */
export function signatureOf(verdict: Verdict, failedStep: string | null): string {
  const lead = tellingLeadOf(verdict);
  if (lead) return sign(identify(lead));
  return sign(`${wasStopped(verdict) ? 'timeout' : 'step'} ${stableWords(failedStep ?? '')}`);
}

/** Groups the jobs whose logs could not be read for one reason. */
export function signatureOfUnread(reason: string): string {
  return sign(`unread ${reason}`);
}

/** The lead, unless it only says that the job ended: "exit code 1", or the runner's line at a time limit. */
export function tellingLeadOf(verdict: Verdict): Finding | undefined {
  const lead = leadOf(verdict);
  if (!lead) return undefined;
  const isBareExit = lead.slug === null && classifyLine(lead.evidence.text)?.strength === 0;
  const isStopNotice = lead.area === 'runner' && lead.role === 'symptom' && wasStopped(verdict);
  return isBareExit || isStopNotice ? undefined : lead;
}

export function wasStopped({ notes }: Verdict): boolean {
  return notes.some(({ type }) => type === 'timeout');
}

function sign(identity: string): string {
  return createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16);
}

function identify({ slug, advice, captures, evidence }: Finding): string {
  if (slug === null) return `text ${stableWords(messageOfRecord(evidence.text))}`;
  return advice?.generic ? `entry ${slug} ${stableWords(Object.values(captures).join(' '))}` : `entry ${slug}`;
}

function stableWords(text: string): string {
  const words = text.match(WORD) ?? [];
  return words.filter(staysTheSame).slice(0, WORDS_COMPARED).join(' ');
}

function staysTheSame(word: string): boolean {
  if ([DATE_WORD, GENERATED_NAME, HOST_NAME, TEMPORARY_PATH].some((changing) => changing.test(word))) return false;
  return IDENTIFIER.test(word) || !/\d/.test(word);
}
