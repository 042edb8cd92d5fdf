import type { Catalog } from '../catalog/catalog.js';
import { distinguishingValues, namesValue } from '../diagnose/signature.js';
import type { Attribution } from '../report/attribution.js';
import { type Finding, isFailure } from '../report/finding.js';
import type { Clues, Diagnosis, Verdict } from '../report/report.js';
import { steadyErrorWording, steadyWording } from './wording.js';

/** A detail of a fault, such as a line of its diff or a pod that is not ready. An excuse must show each one. */
export interface Particular {
  /** Equal in two runs that have the same detail. */
  wording: string;
  quotation?: string;
}

/** Markers store it, and a headline shows it. */
const MAX_QUOTATION = 200;
/** `/home/runner-7/work/app/` before `src/a.js`, since runners keep their checkouts in different places */
const OUTER_FOLDERS = /(?<![\w.:/-])(?:\/[\w.@-]+){1,30}(?=(?:\/[\w.@-]+){2}\.\w+\b)/g;
/** `line 3`, and the number before quoted code: `3:   foo = 1`, `11 | x`. They move with any edit above. */
const LINE_NUMBER = /\bline \d+|^\d+(?=: | +\|)/g;
/** `executing task VPC/main`, `us-east-1a`, `europe-west4-b`, `a-etcd-e2e-pr17`: kOps's jobs draw these anew for each run. */
const DRAWN_BY_LOT =
  /executing task \S+|\b[a-z]{2,12}-(?:north|south|east|west|central){1,2}-?\d(?:-?[a-f])?\b|\be2e-[\w.-]+/g;

export function particularsOfTest(lines: readonly string[] = []): Particular[] {
  return lines.map((line) => toParticular(line, steadyWording));
}

export function particularsOfError(lines: readonly string[] = []): Particular[] {
  return lines.map((line) => toParticular(line, (text) => steadyErrorWording(text.replace(DRAWN_BY_LOT, 'any'))));
}

/** The values that its entry tells failures apart by, and the lines of its report. */
export function particularsOfFinding(
  finding: Finding,
  verdict: Verdict & { clues?: Clues },
  catalog: Catalog,
): Particular[] {
  const { slug, evidence } = finding;
  const reports = verdict.clues?.errorReports ?? [];
  const values = distinguishingValues({ ...verdict, findings: [finding, ...verdict.findings] }, catalog);
  const allCount = catalog.get(slug ?? '')?.deterministic === true;
  const own = reports.filter((report) => report.slug === slug && (allCount || report.line === evidence.line));
  return [
    ...values.map((value) => ({
      wording: `value ${value}`,
      quotation: shorten(reports.findLast(({ text }) => namesValue(text, value))?.text ?? value),
    })),
    // A run in which no pod came up must not excuse each one.
    ...(values.length > 0 ? [{ wording: `only ${values.join(' ')}` }] : []),
    ...particularsOfError(own.flatMap(({ particulars }) => particulars)),
  ];
}

/** The first of the particulars that the others lack. */
export function findLacking(particulars: readonly Particular[], others: readonly Particular[]): Particular | undefined {
  const known = new Set(others.map(({ wording }) => wording));
  return particulars.find(({ wording }) => !known.has(wording));
}

/** Leads with the error that the base lacks, so that the evidence and the advice are for what the headline quotes. */
export function withAdditionFirst(diagnosis: Diagnosis, whose: Attribution | undefined): Diagnosis {
  const addition = whose?.grounds === 'base-fails-otherwise' ? whose.addition : undefined;
  const lead = diagnosis.clues.errorReports?.findLast(({ text }) => shorten(text) === addition)?.asLead;
  if (!lead) return diagnosis;
  const others = diagnosis.findings.filter((finding) => finding.slug !== lead.slug || !isFailure(finding));
  return { ...diagnosis, findings: [lead, ...others] };
}

function toParticular(line: string, steady: (text: string) => string): Particular {
  return { wording: steady(line.replace(LINE_NUMBER, '')).replace(OUTER_FOLDERS, ''), quotation: shorten(line) };
}

function shorten(line: string): string {
  const text = line.replace(/\s+/g, ' ').trim();
  return text.length > MAX_QUOTATION ? Buffer.from(`${text.slice(0, MAX_QUOTATION - 1)}…`).toString() : text;
}
