/** Something that the reader should know beside the findings. */
export type Note = 
/** Whoever saved the log left lines out, as Prow's page does. */
{
    type: 'skipped-lines';
    count: number;
}
/**
 * The input was not read to its end: a limit was met, or the download broke. `reason` completes "because ...".
 * In a run of several files, it holds for `file` and for `moreFiles` others.
 */
 | {
    type: 'partial';
    reason: string;
    file?: string;
    moreFiles?: number;
}
/** `command` is the one that `timeout` ended, where the script traced it. */
 | {
    type: 'timeout';
    step: string | null;
    lastOutput: string | null;
    silentSeconds: number | null;
    command?: string;
} | {
    type: 'kubernetes-newer-than-kops';
    kubernetesVersion: string;
    kopsVersion: string;
} | {
    type: 'out-of-support';
    kopsVersion: string;
    latestVersion: string;
}
/** `kinds` are phrases such as "an AWS access key". */
 | {
    type: 'credential-pasted';
    kinds: string[];
}
/** The error is shown only as an image. */
 | {
    type: 'screenshot';
}
/** The manifest that is missing is in a file, which `kops get` may not have, or has without its mistakes. */
 | {
    type: 'manifest-file';
} | {
    type: 'unread-link';
    url: string;
    reason: string;
}
/** The source was read at `ref` because the reported version has no tag. */
 | {
    type: 'inexact-source';
    ref: string;
    kopsVersion: string | null;
}
/** A program's klog prefixes fit another release better than the reported one. */
 | {
    type: 'version-mismatch';
    program: string;
    prefixes: number;
    reported: {
        version: string;
        fitting: number;
    };
    likely: {
        version: string;
        fitting: number;
    };
};
