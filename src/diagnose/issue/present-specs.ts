import type { Line } from '../../issue/line.js';
import { nameOf, type PastedManifest, pastedManifests } from '../../manifest/pasted.js';
import { isObject } from '../../text/typed-data.js';
import type { Spec } from '../settings.js';

/** "Before:", "The old spec", "This one works", above a manifest */
const NOT_THE_FAILING_ONE =
  /\b(?:before|old|previous(?:ly)?|original(?:ly)?|used to|(?<!(?:not|n't|never|longer|stopped) )work(?:s|ed|ing)|fine|healthy)\b/i;
const MAX_LABEL_LENGTH = 120;

interface PresentSpecs {
  specs: Spec[];
  /** True for a line of a manifest that has been replaced, and for a comment in any. */
  isVoid: (line: Line) => boolean;
}

/** A reporter may change their cluster during the thread, or paste another beside it, so the latest word holds. */
export function presentSpecs(lines: readonly Line[]): PresentSpecs {
  const pasted = pastedManifests(lines);
  const contrasts = new Set(pasted.filter((manifest) => isContrast(manifest, pasted, lines)));
  const failing = pasted.filter((manifest) => !contrasts.has(manifest));
  const standing = failing.filter((manifest, at) => !failing.slice(at + 1).some((later) => replaces(later, manifest)));
  // Which branch of a template applies is not known.
  const certain = standing.filter(({ conditions }) => conditions.length === 0);
  const groups = certain.filter(isGroup).map((group) => ({ fields: fieldsOf(group), unabridged: [] }));
  const parts = certain.filter((manifest) => !isGroup(manifest));
  const isOneCluster = parts.filter(({ kind }) => kind === 'Cluster').length <= 1;

  const voided = new Set(
    pasted.flatMap((manifest) =>
      manifest.rows
        .filter(({ text }) => !standing.includes(manifest) || text.trimStart().startsWith('#'))
        .map(({ number }) => `${manifest.post}:${number}`),
    ),
  );
  return {
    specs: isOneCluster ? [parts.reduce(overlay, { fields: {}, unabridged: [] }), ...groups] : groups,
    isVoid: ({ post, number, section }) => section !== 'title' && voided.has(`${post}:${number}`),
  };
}

/** One of several in a post, and introduced as how things were or should be. */
function isContrast(manifest: PastedManifest, all: readonly PastedManifest[], lines: readonly Line[]): boolean {
  const { post, rows } = manifest;
  if (!all.some((other) => other !== manifest && other.post === post && isGroup(other) === isGroup(manifest)))
    return false;
  const label = lines.findLast((line) => line.post === post && line.number < (rows[0]?.number ?? 0));
  return label?.pasted === false && label.text.length <= MAX_LABEL_LENGTH && NOT_THE_FAILING_ONE.test(label.text);
}

/** Two Clusters with different names in one post both stand, and then neither is known to be the one that fails. */
function replaces(later: PastedManifest, earlier: PastedManifest): boolean {
  if (isGroup(later) !== isGroup(earlier)) return false;
  const isNamesake = nameOf(later) === nameOf(earlier);
  if (isGroup(later)) return isNamesake;
  if (later.kind === 'Cluster') return isNamesake || later.post > earlier.post;
  const fields = fieldsOf(later);
  return earlier.kind === null && Object.keys(fieldsOf(earlier)).every((field) => Object.hasOwn(fields, field));
}

/** A fragment replaces the fields that it names. */
function overlay(spec: Spec, part: PastedManifest): Spec {
  const fields = fieldsOf(part);
  const kept = spec.unabridged.filter((field) => !Object.hasOwn(fields, field));
  const isUnabridged = part.kind === 'Cluster' && part.gaps.length === 0;
  return { fields: { ...spec.fields, ...fields }, unabridged: isUnabridged ? [...kept, ...Object.keys(fields)] : kept };
}

function isGroup({ kind }: PastedManifest): boolean {
  return kind === 'InstanceGroup';
}

function fieldsOf({ value: { spec } }: PastedManifest): Record<string, unknown> {
  return isObject(spec) ? spec : {};
}
