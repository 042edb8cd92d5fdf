import type { Catalog } from '../catalog/catalog.js';
import { classifyLine } from '../logs/error-line.js';
import { messageOfRecord } from '../logs/record.js';
import { isFailure, leadOf, type Finding } from '../report/finding.js';
import type { Verdict } from '../report/report.js';
import { createHash } from 'node:crypto';

/** Evidence is cut at a length, so its end moves with the length of the ids before it. */
const WORDS_COMPARED = 24;
const MAX_FORMER_SIGNATURES = 16;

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
/** The name of a capture that holds a pod's name: `pod`, `podName`. */
const POD_CAPTURE = /^pod/i;
/** What a node adds to its static pods: `-i-0abc`, `-ip-172-20-1-1.ec2.internal`, `-control-plane-us-east1-b-x7kq`. */
const NODE_SUFFIX = /-(?:i-[\da-f]+|ip-\d|(?:nodes|master|control-plane)-).*/;
/** What a controller adds: `-5d78c9869d-x7k2p`, `-x7k2p`, `-0`. The random part has no vowels, and often a digit. */
const POD_SUFFIX =
  /-(?=[a-z]*\d)[a-z\d]{6,10}-[a-z\d]{5}$|(?:-[b-df-hj-np-tv-xz]{6,10})?-(?:[b-df-hj-np-tv-xz]{5}|(?=[a-z]*\d)[a-z\d]{5}|\d+)$/;
/** An id, a time or an address within a value: `0a52c9e17f`, `20260312`, `10.0.1.7`. */
const CHANGING_PART = /\b(?=[a-f]*\d)[\da-f]{7,}\b|\b\d{1,3}(?:\.\d{1,3}){3}\b/g;
/** The end of a sentence: `ec2:RunInstances.` */
const TRAILING_PUNCTUATION = /[.:]$/;

/**
 * Names a failure so that it is known again in another job or run. Tracking issues store signatures, so a change that
 * renames a failure must leave its old name in `formerSignatures`.
 */
export function computeSignature(verdict: Verdict, failedStep: string | null, catalog: Catalog): string {
  const lead = findTellingLead(verdict);
  const isSpecific = lead?.advice?.generic === false;
  // Many tests fail with the same words, and one test with many.
  const [test] = (verdict.failedTests ?? []).map(({ name }) => name).sort();
  if (test !== undefined && !isSpecific) return hashData(`test ${test}`);
  if (!lead) return hashData(describeStep(verdict, failedStep));
  const values = distinguishingValues(verdict, catalog);
  return hashData(values.length > 0 ? `entry ${lead.slug ?? ''} with ${values.join(' ')}` : describeFinding(lead));
}

/** Groups the jobs whose logs could not be read for one reason. */
export function signatureOfUnread(reason: string): string {
  return hashData(`unread ${reason}`);
}

/**
 * The values that the lead's entry says tell failures apart, such as the workloads that are not ready. Sorted. A pod
 * that is pending counts beside one that is not ready, so the area's other findings add theirs.
 */
export function distinguishingValues(verdict: Verdict, catalog: Catalog): string[] {
  const lead = findTellingLead(verdict);
  const namesIn = ({ slug }: Finding) => catalog.get(slug ?? '')?.distinguishedBy ?? [];
  if (!lead) return [];
  const akin = verdict.findings.filter((finding) => isFailure(finding) && finding.area === lead.area);
  const values = namesIn(lead).flatMap((name) =>
    akin
      .filter((finding) => namesIn(finding).includes(name))
      .flatMap((finding) => listCaptured(finding, name, catalog))
      .map((value) => (POD_CAPTURE.test(name) ? toWorkloadName(value) : withoutIds(value))),
  );
  return [...new Set(values)].sort();
}

/** Terraform's head is fixed, and another of the entry's messages names the argument further down. */
function listCaptured({ slug, captures, otherCaptures, evidence }: Finding, name: string, catalog: Catalog): string[] {
  const values = [captures[name] ?? [], otherCaptures[name] ?? []].flat();
  if (values.length > 0) return values;
  const matches = (evidence.excerpt ?? []).flatMap((line) => catalog.match(line));
  return matches.flatMap((match) => (match.entry.slug === slug ? (match.captures[name] ?? []) : []));
}

/** Whether a quoted error names one of the `distinguishingValues`, perhaps as another pod of the same workload. */
export function namesValue(quotation: string, value: string): boolean {
  if (value.includes(' ')) return withoutIds(quotation).includes(value);
  const words = (quotation.replaceAll('\\', '').match(WORD) ?? []).map((word) =>
    word.replace(TRAILING_PUNCTUATION, ''),
  );
  return words.some((word) => [toWorkloadName(word), withoutIds(word)].includes(value));
}

/**
 * What a tracking issue of format 1 may call this failure, the likeliest first. That release knew fewer entries, read
 * no artifacts, and could lead with another line of the same report.
 */
export function formerSignatures(verdict: Verdict, failedStep: string | null): string[] {
  const lead = findTellingLead(verdict);
  const explained = verdict.findings.filter((other) => isFailure(other) && other.slug === lead?.explains?.slug);
  const tests = (verdict.failedTests ?? []).slice(0, 2).flatMap(({ name }) => [name, name.split('/')[0] ?? name]);
  const identities = lead
    ? [
        describeFinding(lead),
        describeLine(lead.evidence.text),
        ...explained.map(describeFinding),
        ...(lead.explains?.slug ? [`entry ${lead.explains.slug}`] : []),
        ...tests.map((name) => describeLine(`--- FAIL: ${name}`)),
        ...(lead.evidence.excerpt ?? []).filter((line) => classifyLine(line)?.strength).map(describeLine),
      ]
    : [describeStep(verdict, failedStep), ...verdict.findings.filter(isFailure).map(describeFinding)];
  return [...new Set(identities)].slice(0, MAX_FORMER_SIGNATURES).map(hashData);
}

/** The lead, unless it only says that the job ended: "exit code 1", or the runner's line at a time limit. */
export function findTellingLead<Found extends Finding>(
  verdict: Omit<Verdict, 'findings'> & { findings: Found[] },
): Found | undefined {
  const lead = leadOf(verdict);
  if (!lead) return undefined;
  const isBareExit = lead.slug === null && classifyLine(lead.evidence.text)?.strength === 0;
  const isStopNotice =
    (lead.slug === null || lead.area === 'runner') &&
    !lead.lastOutput &&
    lead.role === 'symptom' &&
    wasStopped(verdict);
  return isBareExit || isStopNotice ? undefined : lead;
}

export function wasStopped({ notes }: Verdict): boolean {
  return notes.some(({ type }) => type === 'timeout');
}

function describeStep(verdict: Verdict, failedStep: string | null): string {
  return `${wasStopped(verdict) ? 'timeout' : 'step'} ${stableWords(failedStep ?? '')}`;
}

function describeFinding({ slug, advice, captures, evidence }: Finding): string {
  if (slug === null) return describeLine(evidence.text);
  return advice?.generic ? `entry ${slug} ${stableWords(Object.values(captures).join(' '))}` : `entry ${slug}`;
}

function describeLine(line: string): string {
  return `text ${stableWords(messageOfRecord(line))}`;
}

function stableWords(text: string): string {
  const words = text.match(WORD) ?? [];
  return words.filter(staysTheSame).slice(0, WORDS_COMPARED).join(' ');
}

function staysTheSame(word: string): boolean {
  if ([DATE_WORD, GENERATED_NAME, HOST_NAME, TEMPORARY_PATH].some((changing) => changing.test(word))) return false;
  return IDENTIFIER.test(word) || !/\d/.test(word);
}

/** kOps gives a pod's namespace in some messages and not in others, and a kubelet writes `name_namespace(uid)`. */
function toWorkloadName(pod: string): string {
  const [name = ''] = pod.slice(pod.lastIndexOf('/') + 1).split('_');
  return name.replace(NODE_SUFFIX.test(name) ? NODE_SUFFIX : POD_SUFFIX, '');
}

function withoutIds(value: string): string {
  return value.replace(CHANGING_PART, '').replace(TRAILING_PUNCTUATION, '');
}

/** Tells whether plain data has changed. */
export function hashData(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);
}
