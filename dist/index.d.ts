import type { Report } from './report/report.js';
export { InputError } from './report/input-error.js';
export type { Advice, Evidence, Finding, Link, Solution, SourceSite, StepReference } from './report/finding.js';
export type { Note } from './report/note.js';
export type { Diagnostic, Facts, FailedTest, ManifestProblem, RelatedIssue, ReleasedFix, Report, } from './report/report.js';
export type { Area, Chore, Classification, Cloud, Detail, Kind, Product, Role } from './report/vocabulary.js';
/** Entries compiled for matching. Only `loadCatalog` makes one. */
export interface Catalog {
    readonly entries: readonly {
        readonly slug: string;
        readonly title: string;
    }[];
}
export interface AnalyzeOptions {
    /** The default is the built-in catalog. */
    catalog?: Catalog;
    /** What error messages call the input. */
    name?: string;
}
/** The built-in catalog with the entries in these files and folders. Throws an InputError for an invalid entry. */
export declare function loadCatalog(paths?: readonly string[]): Promise<Catalog>;
/**
 * Takes a log's text or bytes, or a stream of either. They may also be those of a zip, a tarball or a JUnit report.
 * Throws an InputError for anything else.
 */
export declare function analyzeLog(log: string | Uint8Array | AsyncIterable<string | Uint8Array>, { catalog, name }?: AnalyzeOptions): Promise<Report>;
/** Takes the paths of one run's logs, folders, archives and JUnit reports. Throws an InputError where none can be read. */
export declare function analyzeRun(paths: string | readonly string[], { catalog, name }?: AnalyzeOptions): Promise<Report>;
/** Takes the content of an issue file: Markdown whose first line is the title, GitHub's JSON, or a saved thread. */
export declare function analyzeIssue(issue: string | Uint8Array, { catalog, name }?: AnalyzeOptions): Promise<Report>;
