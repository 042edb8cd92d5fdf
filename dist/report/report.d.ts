import type { BugFix, Finding } from './finding.js';
import type { Note } from './note.js';
import type { Chore, Classification, Cloud, Detail, Kind, Product } from './vocabulary.js';
/** Null where the input does not show it. */
export interface Facts {
    kopsVersion: string | null;
    kubernetesVersion: string | null;
    cloud: Cloud | null;
}
/** An earlier issue that holds the same error. */
export interface RelatedIssue {
    number: number;
    title: string;
    url: string;
    state: 'open' | 'closed';
    /** Set where it was closed without an answer. */
    closedAs?: 'duplicate' | 'stale' | 'not planned';
    /** Set on one issue at most, where what closed it has been released. */
    fix?: ReleasedFix;
}
export interface ReleasedFix extends Omit<BugFix, 'pullRequests'> {
    /** What closed the issue, then the backports that `releases` hold. A name is `#104` or the start of a commit's id. */
    changes: {
        name: string;
        url: string;
    }[];
}
export interface FailedTest {
    name: string;
    /** The line that says why. Null where the runner printed none. */
    message: string | null;
    /** Where in the tested project it failed, as the runner printed it. */
    file: string | null;
    line: number | null;
    /** Go only: the import path of its package, since `file` has no folder. */
    package?: string;
    classification: Classification;
    /** True where the same code always fails the same way, as against a golden file. */
    deterministic?: boolean;
}
/** A compiler's or a linter's complaint about one place in the tested project. */
export interface Diagnostic {
    file: string;
    line: number;
    message: string;
}
/** A key of a Cluster or an InstanceGroup that kOps would drop or refuse. */
export interface ManifestProblem {
    /** Such as `spec.networking.cilium.enableHubble`. */
    path: string;
    /** Counted from 1, in the file or the post that holds the manifest. */
    line: number;
    /** What is wrong and how to mend it. Backticks mark code. */
    message: string;
    /** Only where files were checked. */
    file?: string;
    /** Issues only: true where the reporter's trouble is about this key. */
    isAnswer?: boolean;
    /** Issues only: true where the lead is kOps' refusal of this very key. */
    isRefused?: boolean;
    /** Issues only: the line counted from the manifest's first, and which manifest that is where there are several. */
    inManifest?: {
        line: number;
        kind?: string;
        name?: string;
    };
}
/** What was concluded from one log or one issue. Plain data, safe to serialise. */
export interface Verdict {
    subject: 'log' | 'issue';
    /** Ranked. The lead is the first cause or symptom. */
    findings: Finding[];
    facts: Facts;
    /** Issues only. One that is neither a wish nor a question is a `bug`, even if it is a `chore`. */
    kind?: Kind;
    chore?: Chore;
    /** Issues only: set where the reporter says that the trouble is over. */
    solved?: boolean;
    /** Issues only. */
    product?: Product;
    /** Absent and needed. */
    missing: Detail[];
    /** The lead entry's own questions, such as a node's journal. */
    followUps: string[];
    notes: Note[];
    related: RelatedIssue[];
    /** Logs only. */
    failedTests?: FailedTest[];
    /** Logs only. */
    diagnostics?: Diagnostic[];
    /** Logs only: the least excusable class among the failures. Null where nothing failed. */
    classification?: Classification | null;
    /** The machines that a job complains of, where its artifacts have none of their logs. */
    undumped?: string[];
    /** Only where a manifest was checked. */
    manifestProblems?: ManifestProblem[];
}
/** A verdict with the clues that later stages need and that no reader does. */
export interface Diagnosis extends Verdict {
    clues: Clues;
}
export interface Clues {
    /** The commit that kOps was built from, from a `git-abc1234` or `-gabc1234` suffix. */
    kopsCommit: string | null;
    clusterName: string | null;
    /** A sample of distinct klog prefixes. */
    prefixes: KlogPrefix[];
    /** Logs only: the base commit that a pull request was merged into to be tested. */
    mergedInto?: string;
    /** Logs only. */
    neighbours?: NeighbouringError[];
    /** Logs only. */
    errorReports?: ErrorReport[];
    /** Logs only: the particulars of each of the `failedTests`, in their order. */
    testParticulars?: string[][];
    /** Logs only: the job does nothing but fail when other jobs have. */
    isGate?: boolean;
    /** Logs only: the best candidates for the lead, for `--why`. */
    ranking?: Weighing[];
}
/** An error that is no finding, but stands beside the lead or failed a later step, and so may be a failure of its own. */
export interface NeighbouringError {
    text: string;
    place: 'beside-lead' | 'later-step';
    particulars?: string[];
}
/** The last particular of a diff that is too long to be read whole. */
export declare const UNREAD_REST = "(and more)";
/** One block behind a finding. */
export interface ErrorReport {
    slug: string | null;
    line: number;
    text: string;
    /** The lines that tell it from another failure that opens alike, such as those of a diff. */
    particulars: string[];
    /** Where it is about one of the values that tell the lead from others, such as a pod: the lead that it would make. */
    asLead?: Finding;
}
/** How one candidate came by its score. */
export interface Weighing {
    leads: boolean;
    score: number;
    file: string | null;
    line: number;
    kind: string;
    slug: string | null;
    text: string;
    /** What each feature that holds adds to the score. */
    features: Record<string, number>;
}
/** From `nodeup[834]: W0910 09:40:51.334638 834 main.go:142] got error running nodeup`. */
export interface KlogPrefix {
    /** The journal's name for the program; null for output straight from a terminal. */
    program: string | null;
    file: string;
    line: number;
    /** The start of the message. */
    message: string;
}
/** What `--json` prints. Fields may be added; none is ever renamed or removed. */
export interface Report extends Verdict {
    schemaVersion: 1;
    labels: string[];
    /** Markdown; null where there is nothing useful to say. */
    comment: string | null;
}
