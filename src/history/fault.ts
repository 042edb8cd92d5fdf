import { posix } from 'node:path';
import type { Catalog } from '../catalog/catalog.js';
import type { Entry, Flake } from '../catalog/entry.js';
import { computeSignature, distinguishingValues, findTellingLead, wasStopped } from '../diagnose/signature.js';
import { messageOfRecord } from '../logs/record.js';
import { isFailure, leadOf, type Finding } from '../report/finding.js';
import { type Clues, type Diagnostic, type FailedTest, UNREAD_REST, type Verdict } from '../report/report.js';
import { endsWord, mentions, quotesMessage, quotesTest } from './mentions.js';
import {
  findLacking,
  type Particular,
  particularsOfError,
  particularsOfFinding,
  particularsOfTest,
} from './particulars.js';
import { steadyErrorWording, steadyWording } from './wording.js';

/** One thing that went wrong in a job: a failed test, a compiler's complaint, or else its leading error. */
export interface Fault {
  /** The name of the test, where it is one. */
  test: string | null;
  /** Where a test's code is, as far as its runner says. */
  place?: Pick<FailedTest, 'file' | 'package'>;
  /** The words of an error that a comment would not open with: neither a test nor the lead. */
  quotation?: string;
  /** Equal for two faults that are the same but for their particulars. Null where only a generic line is known. */
  fingerprint: string | null;
  /** In place of the fingerprint, where the fault is too long to be read whole. It can only show two to differ. */
  opening?: string;
  particulars: Particular[];
  deterministic: boolean;
  infrastructure: boolean;
  knownFlake: Flake | null;
}

export const GENERIC_FAULT: Fault = {
  test: null,
  fingerprint: null,
  particulars: [],
  deterministic: false,
  infrastructure: false,
  knownFlake: null,
};

/** `want "no space left on device", got nil`: the test quotes an error, and did not meet it. */
const ASSERTION = /\b(?:want(?:ed)?|expect(?:ed)?|assert\w*)\b/i;
/** `differs from testdata/a.golden`, `toMatchSnapshot()`, `Snapshot does not match`, but not a volume's snapshot */
const GOLDEN_FILE = /\bgolden\b|toMatch\w{0,10}Snapshot|\bsnapshot (?:mismatch|assertion|does not match)/i;
/** The start of pytest's `tests/test_a.py::test_b` */
const FILE_IN_NAME = /^[^:]+\.py(?=::)/;
/** `apply.go` in a stack's `/src/kops/pkg/apply.go:41 +0x1d` */
const FILE_IN_STACK = /[\w-]{1,80}\.[a-z]{2,5}(?=:\d)/g;
/** Go's own panics, such as for a nil pointer, say nothing without their stack. */
const RUNTIME_ERROR = 'runtime error: ';

/** All that must be excused for a failed job to be, the tests first and in their order. There is always one. */
export function listFaults(verdict: Verdict & { clues?: Clues }, catalog: Catalog): Fault[] {
  const { failedTests = [], diagnostics = [] } = verdict;
  const named = [
    ...failedTests.map((test, place) => testFault(test, verdict.clues?.testParticulars?.[place], verdict, catalog)),
    ...numberRepeats(diagnostics.map((diagnostic) => diagnosticFault(diagnostic, verdict, catalog))),
  ];
  const isNamed = (finding: Finding) =>
    failedTests.some((test) => quotesTest(finding, test)) ||
    diagnostics.some(({ message }) => quotesMessage(finding, message));
  const [lead, ...others] = verdict.findings.filter(isFailure);
  const leadCounts = lead !== undefined && (named.length === 0 || !lead.lastOutput);
  // A flaky test must not hide what else went wrong: another error, a hang, or whatever was not read.
  const counts = (other: Finding) => failsByItself(other, catalog) || (named.length === 0 && other.role === 'cause');
  const errors = [...(leadCounts ? [lead] : []), ...others.filter(counts)]
    .filter((finding) => !isNamed(finding))
    .map((finding) => errorFault(finding, verdict, catalog));
  const mayHideMore =
    hasUnreadPart(verdict) ||
    (named.length === 0 && mayHaveUnreadCause(verdict)) ||
    (named.length > 0 && wasStopped(verdict));
  const neighbours = neighbourFaults(verdict.clues, named.length === 0 && errors.length > 0);
  const known = [...named, ...errors, ...neighbours].map(incomparableIfCut);
  return mayHideMore || known.length === 0 ? [...known, GENERIC_FAULT] : known;
}

function incomparableIfCut(fault: Fault): Fault {
  const isCut = fault.particulars.some(({ quotation }) => quotation === UNREAD_REST);
  return isCut ? { ...fault, fingerprint: null, opening: fault.fingerprint ?? undefined } : fault;
}

/** Beside a failed test, where most other errors follow from it, or were printed by tests that passed. */
function failsByItself({ slug, area }: Finding, catalog: Catalog): boolean {
  return slug === null || area === 'panic' || catalog.get(slug)?.deterministic === true;
}

/** Whether one of the others went wrong in the same way, and in all the same particulars. */
export function isAmong(fault: Fault, others: readonly Fault[]): boolean {
  return findAlike(fault, others).some((other) => !findLacking(fault.particulars, other.particulars));
}

/** Whether too little is known of the fault to say that it is none of the others. */
export function mayBeAmong({ fingerprint, opening }: Fault, others: readonly Fault[]): boolean {
  if (opening === undefined) return fingerprint === null;
  return others.some((other) => (other.opening ?? other.fingerprint ?? opening) === opening);
}

/** Those that differ at most in their particulars. Two packages may each have a test of one name. */
export function findAlike({ fingerprint, place }: Fault, others: readonly Fault[]): Fault[] {
  const isElsewhere = ({ place: other }: Fault) => place?.package && other?.package && place.package !== other.package;
  return others.filter((other) => fingerprint !== null && other.fingerprint === fingerprint && !isElsewhere(other));
}

/** Whether a path in the repository is the failed test's own file, or lies in its Go package. */
export function isTestedBy(path: string, { place }: Fault): boolean {
  const endsIn = (whole: string, end: string) => `/${whole}`.endsWith(`/${end}`);
  const folder = posix.dirname(path);
  if (place?.package && folder !== '.') return endsIn(place.package, folder);
  const file = place?.file?.replaceAll('\\', '/');
  return file !== undefined && (endsIn(file, path) || endsIn(path, file));
}

/** Of the job's own log. An artifact that was not read would only have explained what that shows. */
export function hasUnreadPart({ notes }: Verdict): boolean {
  return notes.some((note) => (note.type === 'partial' && note.file === undefined) || note.type === 'skipped-lines');
}

/** Many causes share one symptom, and this one's may be in an artifact that was not read. */
function mayHaveUnreadCause(verdict: Verdict): boolean {
  return leadOf(verdict)?.role === 'symptom' && verdict.notes.some(({ type }) => type === 'partial');
}

function testFault(test: FailedTest, lines: string[] | undefined, verdict: Verdict, catalog: Catalog): Fault {
  const message = test.message ?? '';
  const entry = catalog.match(message)[0]?.entry;
  const deterministic = test.deterministic === true || entry?.deterministic === true || GOLDEN_FILE.test(message);
  return {
    test: test.name,
    place: { file: test.file ?? FILE_IN_NAME.exec(test.name)?.[0] ?? null, package: test.package },
    fingerprint: `test ${test.name}: ${steadyWording(message)}`,
    particulars: particularsOfTest(lines),
    deterministic,
    infrastructure: entry?.infrastructure === true && !deterministic && !ASSERTION.test(message),
    knownFlake: entriesAbout(test, verdict, catalog).find(({ flake }) => flake)?.flake ?? null,
  };
}

/** A known flake's entry may hold the test's name, its verdict line, its message, or any other line of its output. */
function entriesAbout(test: FailedTest, { findings, failedTests = [] }: Verdict, catalog: Catalog): Entry[] {
  const matched = [`--- FAIL: ${test.name} (`, test.message ?? ''].flatMap((line) =>
    catalog.match(line).filter(({ end }) => endsWord(line, end)),
  );
  const isOnlyAbout = (finding: Finding) =>
    failedTests.every((other) => quotesTest(finding, other) === (other === test));
  const found = findings.filter((finding) => isFailure(finding) && !mentions(finding.evidence.text, test.name));
  return [
    ...matched.map(({ entry }) => entry),
    ...found.filter(isOnlyAbout).flatMap(({ slug }) => catalog.get(slug ?? '') ?? []),
  ];
}

/** Go reports a module that it could not download at the line that imports it. */
function diagnosticFault({ file, line, message }: Diagnostic, verdict: Verdict, catalog: Catalog): Fault {
  const lead = leadOf(verdict)?.evidence.text ?? '';
  const infrastructure = catalog.match(message)[0]?.entry.infrastructure === true;
  return {
    ...GENERIC_FAULT,
    ...(!(lead.includes(file) && lead.includes(message)) && { quotation: `${file}:${line}: ${message}` }),
    fingerprint: `in ${file}: ${steadyWording(message)}`,
    deterministic: true,
    infrastructure,
  };
}

/** Lines move, so only their number tells that a file has one more of the same complaint. */
function numberRepeats(faults: readonly Fault[]): Fault[] {
  return faults.map((fault, index) => {
    const earlier = faults.slice(0, index).filter(({ fingerprint }) => fingerprint === fault.fingerprint);
    return { ...fault, fingerprint: `${earlier.length} ${fault.fingerprint ?? ''}` };
  });
}

function errorFault(finding: Finding, verdict: Verdict, catalog: Catalog): Fault {
  const entry = catalog.get(finding.slug ?? '');
  const alone = { ...verdict, findings: [finding], failedTests: [] };
  const hasValues = distinguishingValues(alone, catalog).length > 0;
  // The values are particulars, so that a comment can name the one that is new.
  const identity = entry && hasValues ? entry.slug : computeSignature(alone, null, catalog);
  const isGeneric = finding.lastOutput === true || !findTellingLead(alone);
  return {
    test: null,
    ...(finding !== leadOf(verdict) && { quotation: finding.title }),
    fingerprint: isGeneric ? null : identifyError(finding, entry, identity),
    particulars: particularsOfFinding(finding, verdict, catalog),
    deterministic: finding.deterministic === true || entry?.deterministic === true,
    infrastructure: entry?.infrastructure === true,
    knownFlake: entry?.flake ?? null,
  };
}

/** Tests and compilers list their step's failures, and print much else on the way, so beside them only later steps count. */
function neighbourFaults(clues: Clues | undefined, besideLead: boolean): Fault[] {
  return (clues?.neighbours ?? [])
    .filter(({ place }) => besideLead || place === 'later-step')
    .map(({ text, particulars }) => ({
      ...GENERIC_FAULT,
      quotation: ownMessage(text),
      fingerprint: identifyUnknownError(text),
      particulars: particularsOfError(particulars),
    }));
}

/**
 * A signature groups failures for tracking. An excuse needs more: an unknown error's own words, the files that a check
 * refuses, or where a panic was.
 */
function identifyError(
  { area, advice, evidence }: Finding,
  entry: Entry | undefined,
  signature: string,
): string | null {
  if (!entry) return identifyUnknownError(evidence.text);
  const lines = evidence.excerpt ?? [evidence.text];
  if (entry.area === 'checks')
    return `entry ${signature} ${evidence.count} ${lines.map(identifyUnknownError).join(' ')}`;
  const stack = area === 'panic' && evidence.excerpt?.join('\n').match(FILE_IN_STACK)?.join(' ');
  if (stack) return `entry ${signature} ${stack}`;
  return (area === 'runner' && advice?.generic) || evidence.text.includes(RUNTIME_ERROR) ? null : `entry ${signature}`;
}

function identifyUnknownError(record: string): string {
  return `error ${steadyErrorWording(ownMessage(record))}`;
}

function ownMessage(record: string): string {
  return messageOfRecord(record).replace('##[error]', '');
}
