import type { Catalog } from '../../catalog/catalog.js';
import type { Entry } from '../../catalog/entry.js';
import { type Account, readAccount } from '../../issue/account.js';
import { isProse } from '../../issue/output.js';
import { othersWithErrors } from '../../issue/posts.js';
import { isByReporter, type Thread } from '../../issue/thread.js';
import { redact, redactAll } from '../../redact/redact.js';
import type { Finding } from '../../report/finding.js';
import { type Audience, inScope } from '../advice.js';
import { placeAgainstFix } from '../bug-fix.js';
import { toFindings } from './findings.js';
import { rankSightings } from './rank.js';
import { findSightings } from './sightings.js';

/** Anyone can comment, so only this much of other people's text is read. */
const MAX_POSTS = 20;
const MAX_POST_LENGTH = 16_384;
/** Any cause in one of these keeps a machine from booting, so it explains whatever another of them does. */
const BOOT_AREAS = ['nodeup', 'kops-controller'];
/** Generous, since an offer that is wrongly withdrawn still stands in the thread. */
const DENIAL = new RegExp(
  [
    // "I do not have that 404", "I am not seeing this", but not "I do not have the logs"
    String.raw`(?:\bnot|n'?t|\bnever|\bcannot) (?:\w{1,10} )?(?:see|find|get|got|ha[vsd]|show|contain|hit)\w{0,4} (?:that|this|it|those|these|any|such|your|a \d|the (?:same|error|\d))`,
    // "That is not my error", "not the case here", "it does not appear in my log"
    String.raw`(?:\bnot|n'?t) (?:my|mine|ours?|the (?:same|case|cause|error|problem|issue)|related|appl(?:y|icable)|appear|in (?:my|our)|what (?:I|we)|it)\b`,
    String.raw`\bno (?:such|sign of|trace of|\d{3})|\bnothing like\b|\bunrelated\b|\b(?:is|looks|seems) different\b|\b(?:different|separate|another) (?:error|problem|issue|cause)\b`,
  ].join('|'),
  'i',
);

/**
 * Where the reporter shows only a symptom: the first error that someone else pasted and that the catalog knows as a
 * cause of it. An error within a sentence does not count, since helpers name those to look out for, nor does one that
 * the reporter has since disowned.
 */
export function offeredCause(
  symptom: Finding,
  thread: Thread,
  own: Account,
  catalog: Catalog,
  audience: Audience,
): Finding | null {
  const entry = catalog.get(symptom.slug ?? '');
  if (symptom.role !== 'symptom' || !entry || symptom.advice?.shownCauses) return null;
  const explanations = collectExplanations(entry, catalog);
  const bootAreas = BOOT_AREAS.filter((area) => [...explanations].some((each) => each.area === area));
  const explains = (cause: Entry): boolean => explanations.has(cause) || bootAreas.some((area) => area === cause.area);
  for (const { author, body } of othersWithErrors(sinceLastDenial(thread, own)).slice(0, MAX_POSTS)) {
    const post = { title: '', author, authorAssociation: null, body: redact(body).slice(0, MAX_POST_LENGTH) };
    const account = readAccount(redactAll({ ...post, labels: [], comments: [] }), {});
    const sightings = findSightings(account.lines, catalog, (each) => inScope(each, audience)).filter(
      ({ match, form }) =>
        form === 'output' && match?.entry.role === 'cause' && explains(match.entry) && mayHave(match.entry, audience),
    );
    const [cause] = toFindings(rankSightings(sightings, account), account.lines, audience);
    if (cause?.role !== 'cause') continue;
    const evidence = { ...cause.evidence, author: author ?? 'ghost' };
    return { ...cause, evidence, explains: { slug: symptom.slug, title: symptom.title } };
  }
  return null;
}

function sinceLastDenial(thread: Thread, { lines }: Account): Thread {
  const post = lines.findLast((line) => isProse(line) && DENIAL.test(line.text))?.post ?? 0;
  const replies = thread.comments.flatMap((comment, at) => (isByReporter(comment, thread) ? [at] : []));
  return { ...thread, comments: thread.comments.slice(replies[post - 1] ?? 0) };
}

/** Another person's version is unknown, so their error is no sign that a bug is in a kOps that should be free of it. */
function mayHave({ bug }: Entry, { facts }: Audience): boolean {
  return !bug || (placeAgainstFix(bug, facts.kopsVersion)?.status ?? 'has') !== 'has';
}

/** All that `symptomOf` leads to. A set's iterator also visits what is added meanwhile. */
function collectExplanations(symptom: Entry, catalog: Catalog): Set<Entry> {
  const entries = new Set([symptom]);
  for (const { symptomOf } of entries) {
    for (const entry of symptomOf.flatMap((slug) => catalog.get(slug) ?? [])) entries.add(entry);
  }
  return entries;
}
