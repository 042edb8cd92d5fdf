import { Catalog as CompiledCatalog, compileCatalog } from './catalog/catalog.js';
import { loadEntries } from './catalog/files.js';
import { DEFAULT_CONFIG } from './config/schema.js';
import { diagnoseIncident } from './diagnose/incident.js';
import { diagnoseIssue } from './diagnose/issue.js';
import { bytesSource, pathsSource, streamSource } from './incident/local.js';
import { parseIssueFile } from './issue/file.js';
import { toReport } from './render/report.js';
import type { Report } from './report/report.js';
import { decodeText } from './text/read-file.js';

export { InputError } from './report/input-error.js';
export type { Advice, Evidence, Finding, Link, Solution, SourceSite, StepReference } from './report/finding.js';
export type { Note } from './report/note.js';
export type {
  Diagnostic,
  Facts,
  FailedTest,
  ManifestProblem,
  RelatedIssue,
  ReleasedFix,
  Report,
} from './report/report.js';
export type { Area, Chore, Classification, Cloud, Detail, Kind, Product, Role } from './report/vocabulary.js';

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
  return Promise.resolve().then(() => compileCatalog(loadEntries(paths)));
}

/**
 * Takes a log's text or bytes, or a stream of either. They may also be those of a zip, a tarball or a JUnit report.
 * Throws an InputError for anything else.
 */
export async function analyzeLog(
  log: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  { catalog, name = 'the log' }: AnalyzeOptions = {},
): Promise<Report> {
  const isWhole = typeof log === 'string' || ArrayBuffer.isView(log);
  const source = isWhole ? bytesSource(toBytes(log), name) : streamSource(asBytes(log), name);
  return toReport(await diagnoseIncident(source, compiled(catalog), { name }), DEFAULT_CONFIG);
}

/** Takes the paths of one run's logs, folders, archives and JUnit reports. Throws an InputError where none can be read. */
export async function analyzeRun(
  paths: string | readonly string[],
  { catalog, name }: AnalyzeOptions = {},
): Promise<Report> {
  return toReport(await diagnoseIncident(pathsSource([paths].flat()), compiled(catalog), { name }), DEFAULT_CONFIG);
}

/** Takes the content of an issue file: Markdown whose first line is the title, GitHub's JSON, or a saved thread. */
// eslint-disable-next-line @typescript-eslint/require-await -- bad input rejects, as it does in analyzeLog
export async function analyzeIssue(
  issue: string | Uint8Array,
  { catalog, name = 'the issue' }: AnalyzeOptions = {},
): Promise<Report> {
  const text = typeof issue === 'string' ? issue : decodeText(issue, name);
  return toReport(diagnoseIssue(parseIssueFile(text, name), compiled(catalog), DEFAULT_CONFIG), DEFAULT_CONFIG);
}

let builtin: CompiledCatalog | undefined;

function compiled(catalog: Catalog | undefined): CompiledCatalog {
  if (catalog === undefined) return (builtin ??= compileCatalog());
  if (catalog instanceof CompiledCatalog) return catalog;
  throw new TypeError('options.catalog must come from loadCatalog()');
}

async function* asBytes(chunks: AsyncIterable<string | Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) yield toBytes(chunk);
}

function toBytes(chunk: string | Uint8Array): Uint8Array {
  return typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
}
