import type { Config } from '../../config/schema.js';
import { readAccount } from '../../issue/account.js';
import type { Line } from '../../issue/line.js';
import { reporterTexts, type Thread } from '../../issue/thread.js';
import { checkManifest, isCheckable } from '../../manifest/check.js';
import { nameOf, type PastedManifest, pastedManifests } from '../../manifest/pasted.js';
import { foldKey } from '../../manifest/schema.js';
import { redactAll } from '../../redact/redact.js';
import { leadOf } from '../../report/finding.js';
import type { Diagnosis, ManifestProblem } from '../../report/report.js';
import type { Tracer } from '../../source/tracer.js';
import { keysIn, uncorrected } from './corrections.js';

const MAX_PROBLEMS = 20;
/** `nodes-us-east-1a`, but no placeholder */
const PLAIN_NAME = /^[a-z\d][a-z\d.-]{0,62}$/;
/** `minSize` in `cannot unmarshal string into Go struct field InstanceGroupSpec.spec.minSize of type int32` */
const REFUSED_FIELD = /cannot unmarshal \w+(?: \S+)? into Go struct field \S{0,200}\.(\w+) of type/;
/** What `kops edit` says of an unknown key */
const REFUSES_UNKNOWN_KEYS = /fields that are not recognized/i;
/** Older releases name no field, and an error may be cut before it. */
const REFUSES_MANIFEST = /cannot unmarshal|error parsing (?:file|config)/i;

/**
 * Adds what is wrong with the manifests that the reporter pasted. Where that is the answer, the questions go.
 * With no schema of their version, the diagnosis comes back as it was.
 */
export async function withManifestCheck(
  diagnosis: Diagnosis,
  thread: Thread,
  config: Config,
  source: Pick<Tracer, 'findSchemas'>,
): Promise<Diagnosis> {
  // A feature request shows keys that do not exist yet.
  if (diagnosis.kind === 'feature' || !reporterTexts(thread).some((text) => text.includes('spec:'))) return diagnosis;
  const { lines } = readAccount(redactAll(thread), config.issues.headings);
  const pasted = pastedManifests(lines.filter(({ section }) => section !== 'expected' && section !== 'title'));
  const manifests = pasted.filter(
    (manifest) =>
      isCheckable(manifest) &&
      (manifest.apiVersion !== null || diagnosis.product !== 'other') &&
      !pasted.some((other) => supersedes(other, manifest)),
  );
  if (manifests.length === 0) return diagnosis;
  const release = await source.findSchemas({
    version: diagnosis.facts.kopsVersion,
    commit: diagnosis.clues.kopsCommit,
  });
  if (!release) return diagnosis;

  const byPost = new Map<number, ManifestProblem[]>();
  for (const manifest of manifests) {
    const problems = await checkManifest(manifest, release, { isPasted: true });
    const located = problems?.map((problem) => locate(problem, manifest, pasted));
    if (located) byPost.set(manifest.post, [...(byPost.get(manifest.post) ?? []), ...located]);
  }
  if (byPost.size === 0) return diagnosis;
  const told = outside(pasted, lines);
  const error = leadOf(diagnosis)?.evidence.text ?? '';
  const isAnswer = answerTest(diagnosis, told);
  const manifestProblems = [...byPost]
    .flatMap(([post, problems]) => uncorrected(problems, post, told))
    .map((problem): ManifestProblem =>
      isRefusedIn(error, problem)
        ? { ...problem, isAnswer: true, isRefused: true }
        : { ...problem, isAnswer: isAnswer(problem) },
    )
    .sort(
      (a, b) => Number(b.isRefused ?? false) - Number(a.isRefused ?? false) || Number(b.isAnswer) - Number(a.isAnswer),
    )
    .slice(0, MAX_PROBLEMS);
  return { ...diagnosis, manifestProblems, ...(manifestProblems[0]?.isAnswer && { missing: [], followUps: [] }) };
}

/** A reader cannot see the lines of a post's source, but can count those of a manifest. */
function locate(problem: ManifestProblem, manifest: PastedManifest, all: readonly PastedManifest[]): ManifestProblem {
  const { kind, rows } = manifest;
  const name = nameOf(manifest);
  const isNamed =
    typeof name === 'string' && PLAIN_NAME.test(name) && all.some((other) => other !== manifest && other.kind === kind);
  const line = problem.line - (rows[0]?.number ?? 1) + 1;
  return { ...problem, inManifest: { line, ...(all.length > 1 && kind && { kind, ...(isNamed && { name }) }) } };
}

/** A later post with the same object shows how it stands now. A fragment may be of any object of its kind. */
function supersedes(later: PastedManifest, earlier: PastedManifest): boolean {
  if (later.post <= earlier.post) return false;
  if (earlier.apiVersion === null) return later.kind === earlier.kind || later.kind === 'Cluster';
  return later.apiVersion !== null && later.kind === earlier.kind && nameOf(later) === nameOf(earlier);
}

function outside(manifests: readonly PastedManifest[], lines: readonly Line[]): Line[] {
  const inside = new Set(manifests.flatMap(({ post, rows }) => rows.map(({ number }) => `${post}:${number}`)));
  return lines.filter(({ post, number, section }) => section === 'title' || !inside.has(`${post}:${number}`));
}

/**
 * Many manifests that work hold a stray key, so a problem is the answer only where the report is about its key. Against
 * an error with a known cause, only the title and the error itself count.
 */
function answerTest(diagnosis: Diagnosis, lines: readonly Line[]): (problem: ManifestProblem) => boolean {
  const lead = leadOf(diagnosis);
  const error = lead?.evidence.text ?? '';
  const hasKnownCause = lead?.role === 'cause' && lead.advice !== null && !lead.advice.generic;
  const told = lines.filter(({ section, pasted }) => section === 'title' || (!hasKnownCause && !pasted));
  const words = foldKey([error, ...told.map(({ text }) => text)].join('\n'));
  const refusesSomeValue = REFUSES_MANIFEST.test(error) && !REFUSED_FIELD.test(error);
  return (problem) =>
    (refusesSomeValue && !isIgnored(problem.message)) || keysIn(problem).some((key) => words.includes(foldKey(key)));
}

/** Go names the field of a struct, and not the key or the item within it. */
function isRefusedIn(error: string, { path, message }: ManifestProblem): boolean {
  if (isIgnored(message)) return REFUSES_UNKNOWN_KEYS.test(error);
  const field = REFUSED_FIELD.exec(error)?.[1];
  return field !== undefined && path.split(/[.[]/).includes(field);
}

function isIgnored(message: string): boolean {
  return message.startsWith('kOps ignores');
}
