import type { Area, Role } from './vocabulary.js';
/** One error, and what it has to do with the failure. */
export interface Finding {
    role: Role;
    /** Null where the catalog has no entry. */
    slug: string | null;
    title: string;
    area: Area | null;
    /** The values in the holes of the entry's message, by name. */
    captures: Record<string, string>;
    /** Further values seen for the same holes, such as the other machines that did not join. */
    otherCaptures: Record<string, string[]>;
    evidence: Evidence;
    /** The entry's advice, fitted to this report. Null where the catalog has no entry. */
    advice: Advice | null;
    /** The lines of source code that printed the error, innermost first. */
    sources: SourceSite[];
    /** True where a feature request shows the error only to make its point. Its role is then `harmless`. */
    quoted?: boolean;
    /** True where no error stands out, and this is only the last that the failed step printed. */
    lastOutput?: boolean;
    /** True for the lead of another failed job, where the logs of several are read as one run. */
    otherJob?: boolean;
    /** True where the same code always fails the same way: a compiler's, a linter's or a golden file's complaint. */
    deterministic?: boolean;
    /** The line in which the failing output itself says what to run. */
    statedFix?: string;
    /** The symptom in the job's own log that an error in an artifact explains; or the reporter's, that another's error does. */
    explains?: {
        slug: string | null;
        title: string;
    };
}
export interface Evidence {
    /** One record, redacted, at most 500 characters around the match. */
    text: string;
    /** Counted from 1, in the log or in the post that holds it. */
    line: number;
    count: number;
    /** The path within the run of the file that holds the record. */
    file?: string;
    /** The other machines or pods of the run that print the same error, by their files. */
    alsoIn?: string[];
    /** The record with the neighbours that belong to it, such as a stack trace. Redacted. */
    excerpt?: string[];
    /** The runner's timestamp on the line. */
    time?: string;
    step?: StepReference;
    /** The address of the linked log that holds the record, where it is not in the issue itself. */
    url?: string;
    /** The login of whoever posted the record on an issue, where that is not the reporter. */
    author?: string;
}
export interface StepReference {
    /** A job log does not name its steps, so this is the step's first command or its action. */
    title: string;
    /** The line of the log on which the step starts. */
    line: number;
}
/** Plain text in which backticks mark code. */
export interface Advice {
    documentation: string;
    /** What the report itself shows to be wrong. It takes the place of `commonSituations`. */
    shownCauses?: string[];
    commonSituations: string[];
    solutions: Solution[];
    links: Link[];
    /** The release with the fix. Only for those who run an older one. */
    fixedIn: string | null;
    /** Only where the error is that of a kOps bug that has been fixed. */
    bugFix?: BugFix;
    /** The entry's own link to the source code. */
    sourceUrl: string | null;
    /** True where the message is shared by unrelated failures, so that finding it elsewhere means nothing. */
    generic: boolean;
}
export interface BugFix {
    /** Whether the kOps version in use has the fix. */
    status: 'lacks' | 'has' | 'unknown';
    /** The first fixed release for that version; where there is no version, that of each branch. */
    releases: string[];
    /** Numbers in kubernetes/kops. */
    pullRequests: number[];
    version?: string;
    /** The kOps that last updated the cluster, where that lacks the fix and `version` has it. */
    clusterVersion?: string;
    /** True where `version` has the fix, and the user's own setup can give the same error. */
    hasOtherCause?: boolean;
}
export interface Solution {
    text: string;
    /** What the step destroys or disrupts. */
    warning?: string;
}
export interface Link {
    title: string;
    url: string;
}
export interface SourceSite {
    path: string;
    line: number;
    url: string;
    function?: string;
    /** The format string at this site. */
    message?: string;
    /** Other sites that print the same message, where nothing tells them apart. */
    alternatives?: SourceSite[];
}
export declare function isFailure({ role }: Pick<Finding, 'role'>): boolean;
/** What an issue was about, once its reporter has solved it. */
export declare function solvedFinding<Found extends Finding>(issue: {
    findings: readonly Found[];
    solved?: boolean;
}): Found | undefined;
/** The finding that a comment opens with. */
export declare function leadOf<Found extends Finding>({ findings }: {
    findings: readonly Found[];
}): Found | undefined;
