import { diagnoseIssueFile } from './analyze/issue.js';
import { diagnoseLog } from './analyze/log.js';
import { toReport } from './analyze/report.js';
import { Catalog as CompiledCatalog, catalogOf } from './catalog/catalog.js';
import { loadEntries } from './catalog/files.js';
import { DEFAULT_CONFIG } from './config/schema.js';
import type { Report } from './report/report.js';
import { decodeText } from './text/read-file.js';

export { InputError } from './report/input-error.js';
export type { Advice, Evidence, Finding, Link, Solution, SourceSite, StepReference } from './report/finding.js';
export type { Note } from './report/note.js';
export type { Diagnostic, Facts, FailedTest, ManifestProblem, RelatedIssue, Report } from './report/report.js';
export type { Area, Classification, Cloud, Detail, Kind, Product, Role } from './report/vocabulary.js';

/** Entries compiled for matching. Only `loadCatalog` makes one. */
export interface Catalog {
  readonly entries: readonly { readonly slug: string; readonly title: string }[];
}

export interface AnalyzeOptions {
  /** The default is the built-in catalog. */
  catalog?: Catalog;
  /** What error messages call the input. */
  name?: string;
}

/** The built-in catalog with the entries in these files and folders. Throws an InputError for an invalid entry. */
export function loadCatalog(paths: readonly string[] = []): Promise<Catalog> {
  return Promise.resolve().then(() => catalogOf(loadEntries(paths)));
}

/** Takes a log's text or bytes, or a stream of either. Throws an InputError for a file that is not text. */
export async function analyzeLog(
  log: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  { catalog, name }: AnalyzeOptions = {},
): Promise<Report> {
  const chunks = typeof log === 'string' || ArrayBuffer.isView(log) ? [log] : log;
  return toReport(await diagnoseLog(asBytes(chunks), compiled(catalog), { name }), DEFAULT_CONFIG);
}

/** Takes the content of an issue file: Markdown whose first line is the title, GitHub's JSON, or a saved thread. */
// eslint-disable-next-line @typescript-eslint/require-await -- bad input rejects, as it does in analyzeLog
export async function analyzeIssue(
  issue: string | Uint8Array,
  { catalog, name = 'the issue' }: AnalyzeOptions = {},
): Promise<Report> {
  const text = typeof issue === 'string' ? issue : decodeText(issue, name);
  return toReport(diagnoseIssueFile(text, name, compiled(catalog), DEFAULT_CONFIG), DEFAULT_CONFIG);
}

let builtin: CompiledCatalog | undefined;

function compiled(catalog: Catalog | undefined): CompiledCatalog {
  if (catalog === undefined) return (builtin ??= catalogOf());
  if (catalog instanceof CompiledCatalog) return catalog;
  throw new TypeError('options.catalog must come from loadCatalog()');
}

async function* asBytes(
  chunks: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
}
