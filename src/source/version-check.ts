import { parseFormat } from '../match/format.js';
import type { KlogPrefix } from '../report/report.js';
import { isInFile, isNamedBy, type Site } from './go/sites.js';
import type { SourceIndex } from './index/build.js';
import { singleSpaced } from './message/printed-error.js';

/** The klog prefixes of one program that fit the reported version badly. */
export interface Misfit {
  program: string;
  prefixes: KlogPrefix[];
  fitting: number;
}

const LEAST_PREFIXES = 10;
/** The share of prefixes that name a logging call, in the version that really ran. */
const GOOD_FIT = 0.7;
/** How much larger the share has to be in another version before that is worth saying. */
const CLEAR_LEAD = 0.2;

/** Output straight from a terminal is the CLI's. */
export function identifyProgram(prefix: KlogPrefix | null): string {
  return prefix?.program ?? 'kops';
}

export function findMisfits(all: readonly KlogPrefix[], index: SourceIndex): Misfit[] {
  return [...new Set(all.map(identifyProgram))].flatMap((program) => {
    const prefixes = comparable(all, program, index);
    const fitting = countFitting(prefixes, index);
    const fitsBadly = prefixes.length >= LEAST_PREFIXES && fitting < GOOD_FIT * prefixes.length;
    return fitsBadly && isBuiltFrom(prefixes, index) ? [{ program, prefixes, fitting }] : [];
  });
}

export function countFitting(prefixes: readonly KlogPrefix[], index: SourceIndex): number {
  return prefixes.filter((prefix) => fitsIndex(prefix, index)).length;
}

export function fitsIndex(prefix: KlogPrefix, index: SourceIndex): boolean {
  return index.sites.some((site) => isNamedBy(site, prefix) && couldPrint(site, prefix));
}

export function fitsClearlyBetter(fitting: number, misfit: Misfit): boolean {
  const total = misfit.prefixes.length;
  return fitting >= GOOD_FIT * total && fitting - misfit.fitting >= CLEAR_LEAD * total;
}

/** One for each place, and none from the files of libraries, which fit no version. */
function comparable(all: readonly KlogPrefix[], program: string, index: SourceIndex): KlogPrefix[] {
  const own = all.filter((prefix) => identifyProgram(prefix) === program);
  const distinct = new Map(own.map((prefix) => [`${prefix.file}:${prefix.line}`, prefix]));
  return [...distinct.values()].filter((prefix) => index.sites.some((site) => site.logs && isInFile(site, prefix)));
}

/** A release that moves a message keeps its words. The kubelet's lines do not even have those, so it costs no download. */
function isBuiltFrom(prefixes: readonly KlogPrefix[], index: SourceIndex): boolean {
  const isKnown = (prefix: KlogPrefix) =>
    index.sites.some((site) => isInFile(site, prefix) && !site.format.startsWith('%') && couldPrint(site, prefix));
  return 2 * prefixes.filter(isKnown).length >= prefixes.length;
}

/** A prefix holds only the start of its message, in quotes if the log is structured. */
function couldPrint({ format }: Site, { message }: KlogPrefix): boolean {
  const opening = (parseFormat(format).literals[0] ?? '').trimEnd();
  const printed = singleSpaced(message);
  return [printed, printed.replace(/^"/, '')].some((text) => text.startsWith(opening) || opening.startsWith(text));
}
