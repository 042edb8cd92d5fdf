import * as z from 'zod';
import { type Explanation, isRendered, type RenderedExplanation } from '../../report/failure.js';
import { type Finding, isFailure, leadOf } from '../../report/finding.js';
import type { Verdict } from '../../report/report.js';
import { AREAS, CLASSIFICATIONS, CLOUDS } from '../../report/vocabulary.js';

/** Beside the lead, of each kind: as many as a comment folds away. */
const OTHER_FINDINGS = 8;

const texts = z.array(z.string());
const optionalText = z.string().nullable();

/* Loose, so that a field which is added to a verdict is stored with no change here. */

const findingSchema = z.looseObject({
  role: z.enum(['cause', 'symptom', 'recovered', 'harmless']),
  slug: optionalText,
  title: z.string(),
  area: z.enum(AREAS).nullable(),
  captures: z.record(z.string(), z.string()),
  otherCaptures: z.record(z.string(), texts),
  evidence: z.looseObject({ text: z.string(), line: z.number(), count: z.number(), excerpt: texts.optional() }),
  advice: z
    .looseObject({
      documentation: z.string(),
      commonSituations: texts,
      solutions: z.array(z.looseObject({ text: z.string() })),
      links: z.array(z.object({ title: z.string(), url: z.string() })),
      fixedIn: optionalText,
      sourceUrl: optionalText,
      generic: z.boolean(),
    })
    .nullable(),
  sources: z.array(z.looseObject({ path: z.string(), line: z.number(), url: z.string() })),
});

const testSchema = z.looseObject({
  name: z.string(),
  message: optionalText,
  file: optionalText,
  line: z.number().nullable(),
  classification: z.enum(CLASSIFICATIONS),
});

const verdictSchema: z.ZodType<Verdict> = z.looseObject({
  subject: z.literal('log'),
  findings: z.array(findingSchema),
  facts: z.object({ kopsVersion: optionalText, kubernetesVersion: optionalText, cloud: z.enum(CLOUDS).nullable() }),
  missing: z.array(z.never()),
  followUps: texts,
  notes: z.array(z.custom<Verdict['notes'][number]>((note) => z.object({ type: z.string() }).safeParse(note).success)),
  related: z.array(z.never()),
  failedTests: z.array(testSchema).optional(),
});

export const explanationSchema: z.ZodType<Explanation | RenderedExplanation> = z.union([
  z.object({
    verdict: verdictSchema.nullable(),
    failedStep: optionalText,
    timedOut: z.boolean(),
    unreadBecause: optionalText,
    cutShort: z.boolean(),
  }),
  z.object({ title: z.string(), markdown: z.string() }),
]);

/** No more than a comment shows, and with its keys in the order in which a marker gives them back. */
export function condense(explanation: Explanation | RenderedExplanation): Explanation | RenderedExplanation {
  if (isRendered(explanation) || !explanation.verdict) return explanation;
  const { clues: _, ...verdict } = { clues: null, ...explanation.verdict };
  const lead = leadOf(verdict);
  const others = verdict.findings.filter((finding) => finding !== lead);
  const kept = [others.filter(isFailure), others.filter((finding) => !isFailure(finding))];
  const findings = [...(lead ? [lead] : []), ...kept.flatMap((kind) => kind.slice(0, OTHER_FINDINGS).map(toMention))];
  return explanationSchema.parse({ ...explanation, verdict: { ...verdict, findings, missing: [], related: [] } });
}

/** Gives up failed tests, and then the lead's advice, until the explanation takes no more than `bytes`. */
export function shrink(
  explanation: Explanation | RenderedExplanation,
  bytes: number,
): Explanation | RenderedExplanation {
  if (isRendered(explanation) || !explanation.verdict || storedSize(explanation) <= bytes) return explanation;
  const { failedTests = [], diagnostics = [], findings } = explanation.verdict;
  const half = <Item>(items: Item[]) => items.slice(0, Math.floor(items.length / 2));
  if (failedTests.length + diagnostics.length === 0) {
    return { ...explanation, verdict: { ...explanation.verdict, findings: findings.slice(0, 1).map(toMention) } };
  }
  const verdict = { ...explanation.verdict, failedTests: half(failedTests), diagnostics: half(diagnostics) };
  return shrink({ ...explanation, verdict }, bytes);
}

export function storedSize(data: unknown): number {
  return Buffer.byteLength(JSON.stringify(data));
}

/** A finding that is only listed needs neither its advice nor its neighbours. */
function toMention({ evidence: { excerpt: _, ...evidence }, advice, ...finding }: Finding): Finding {
  const unsaid = { documentation: '', commonSituations: [], solutions: [], links: [] };
  return { ...finding, evidence, advice: advice && { ...advice, ...unsaid }, otherCaptures: {}, sources: [] };
}
