import type { Finding } from './finding.js';
import type { Note } from './note.js';
import type { Cloud, Detail, Kind, Product } from './vocabulary.js';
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
}
/** What was concluded from one log or one issue. Plain data, safe to serialise. */
export interface Verdict {
    subject: 'log' | 'issue';
    /** Ranked. The lead is the first cause or symptom. */
    findings: Finding[];
    facts: Facts;
    /** Issues only. */
    kind?: Kind;
    /** Issues only. */
    product?: Product;
    /** Absent and needed. */
    missing: Detail[];
    /** The lead entry's own questions, such as a node's journal. */
    followUps: string[];
    notes: Note[];
    related: RelatedIssue[];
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
