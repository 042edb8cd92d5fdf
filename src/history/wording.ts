/**
 * What differs between two runs that fail in one way. All else counts, small numbers too: `got 4` is not `got 5`, and
 * a mask too many would excuse a regression.
 */
const VOLATILE = [
  /** `2026-04-23T04:09:30.115Z`, `2026/04/23`, `Thu Apr 23`, `04:09:30`, klog's `E0423` */
  /\b\d{4}[-/]\d\d[-/]\d\dT?|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\d\d? \w{3}|\w{3} +\d\d?)|\d\d:\d\d:\d\d(?:[.,]\d+)?Z?|\b[IWEF]\d{4}\b/g,
  /** The `m=+0.001234` after Go's time, and Ginkgo's `@ 01/02/26` */
  /\bm=[-+][\d.]+|@ \d\d\/\d\d\/\d\d/g,
  /** `123e4567-e89b-12d3-a456-426614174000` */
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /** `/tmp/TestApply123/001/kubeconfig`, `/home/runner/work/_temp/fedcba.sh` */
  /\/(?:tmp|_temp|var\/folders)\/[^\s"':]*/g,
  /** `10.0.0.1:443` and `ip-10-0-0-1`, but not the network `10.0.0.0/16` */
  /\b\d{1,3}(?:[.-]\d{1,3}){3}(?!\/?\d)(?::\d+)?/g,
  /** The port in `localhost:41873` and `[::1]:41873` */
  /(?<=localhost|\]):\d+/g,
  /** `e2e-pr-cilium.test.k8s.local`: a cluster is named after its run */
  /\b[\w.-]{1,200}\.k8s\.(?:local|io)\b(?!\/)/g,
  /** The place in `apply_test.go:41:7`, which moves with any edit above it */
  /(?<=\.[a-z]{1,5}):\d+(?::\d+)?/g,
  /** `1m30.5s`, `250ms`, `3.2 seconds` */
  /\b(?:\d+h)?(?:\d+m)?\d+(?:\.\d+)?(?:[nµum]?s| ?(?:ms|secs?|seconds?))\b/g,
  /** The `-5d78c9869d-xkqpz` of a pod, in the alphabet that Kubernetes draws from */
  /(?:-[bcdfghj-np-tv-xz24-9]{5,10}){1,2}\b/g,
  /** `0xc000a1b2c0`, `i-0abc1234def`, `9f86d081`, `1713845370`, `goroutine 71`, `pid 812` */
  /\b0x[\da-f]+\b|\b(?=[a-f]*\d)[\da-f]{7,}\b|\b(?:goroutine|pid|port)[ =]\d+/gi,
];

/** What an error also names anew in each run, though in a test's message it could be the very value that is wrong. */
const GENERATED = [
  /** `api.e2e-17.example.com`, `/runs/20412345/logs`, `4096` */
  /\S*\be2e-\S*\.\S+|\d{4,}/g,
  /** `K3JD92LX`, `a1b2c`, but not `ec2`, `k8s` or `t3.medium` */
  /\b(?=\w{5})[a-z]*(?:\d+[a-z]+){2}\w*|\b(?=\w{5})[a-z]+\d+[a-z]+\d\w*/gi,
  /** The `-xkqp` of a machine in Google Cloud */
  /(?<=-[a-z\d]+)-(?:[b-df-hj-np-tv-z]{4}|(?=[a-z]*\d)[a-z\d]{4})\b(?![.-]\w)/g,
];
/** Evidence is cut in its middle, at a place that moves with the length of the ids. */
const WORDS_AT_EACH_END = 12;

/** A message without what changes from run to run. */
export function steadyWording(message: string): string {
  return VOLATILE.reduce((text, pattern) => text.replace(pattern, '…'), message)
    .replace(/\s+/g, ' ')
    .trim();
}

export function steadyErrorWording(message: string): string {
  const words = GENERATED.reduce((text, pattern) => text.replace(pattern, '…'), steadyWording(message)).split(' ');
  const wasCut = message.includes('…');
  return (wasCut ? [...words.slice(0, WORDS_AT_EACH_END), ...words.slice(-WORDS_AT_EACH_END)] : words).join(' ');
}
