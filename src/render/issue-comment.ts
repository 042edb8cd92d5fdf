import type { RootContent } from 'mdast';
import { NEWEST_RELEASED_BRANCH } from '../catalog/versions.js';
import { minorOf, SUPPORTED_MINORS } from '../facts/version.js';
import type { Redacted, SafeText } from '../redact/redact.js';
import { type Advice, type Finding, leadOf, solvedFinding } from '../report/finding.js';
import type { Note } from '../report/note.js';
import type { Verdict } from '../report/report.js';
import {
  adviceBlocks,
  answersIn,
  evidenceBlock,
  othersSentence,
  quoteError,
  sourcesSentence,
  titleOf,
} from './finding.js';
import { pastedProblemBlocks } from './manifest.js';
import { code, details, type Inline, link, paragraph, prose, strong } from './markdown.js';
import { earlierFixBlocks, noteBlocks, relatedBlocks } from './notes.js';
import { requestBlocks } from './request.js';
import { shortened } from './words.js';

const MAX_QUOTATION = 160;
const RELEASES_PAGE = 'https://kops.sigs.k8s.io/welcome/releases/';

/** Notes that change what the reporter should do next, the more telling first. */
const FINDINGS_IN_THEMSELVES: Note['type'][] = ['version-mismatch', 'kubernetes-newer-than-kops'];
/** Notes that are never the reason for a comment. */
const ASIDES = new Set<Note['type']>(['out-of-support', 'inexact-source', 'skipped-lines', 'timeout']);

/** What to say on an issue; null where that would only echo the reporter. */
export function issueBlocks(verdict: Redacted<Verdict>, clusterName: SafeText | null): RootContent[] | null {
  const lead = leadOf(verdict) ?? verdict.findings.find(({ quoted }) => quoted);
  const notesWhere = (test: (type: Note['type']) => boolean): RootContent[] => noteBlocks(verdict, test);
  const urgent = notesWhere((type) => type === 'credential-pasted');
  if (verdict.solved && !lead) return solvedBlocks(verdict, urgent);
  const weighty = FINDINGS_IN_THEMSELVES.flatMap((wanted) => notesWhere((type) => type === wanted));
  const unread = notesWhere((type) => type === 'unread-link' || type === 'partial');

  const problems = verdict.manifestProblems ?? [];
  // Beside an error, a stray key may have nothing to do with it.
  const leads = problems[0]?.isAnswer === true || !lead;
  const manifest = pastedProblemBlocks(problems, { leads });
  // The entry could only guess at the mistake that is named.
  if (problems[0]?.isRefused) return [...urgent, ...manifest, ...weighty, ...notesWhere((type) => ASIDES.has(type))];
  const fix = earlierFixBlocks(verdict.related);
  // That a fixed bug may have returned is a weaker guess than an entry's advice.
  const fixLeads = !lead?.advice || verdict.related[0]?.fix?.status === 'lacks';
  const first = [...(leads ? manifest : []), ...(fixLeads ? fix : [])];
  const last = [...(leads ? [] : manifest), ...(fixLeads ? [] : fix)];
  const entry =
    lead?.advice && documented(verdict, lead, lead.advice, weighty, clusterName, { leads: !problems[0]?.isAnswer });
  const body = entry ? [...first, ...entry, ...last] : undocumented(verdict, lead, [...first, ...weighty], clusterName);
  if (!entry) body.push(...(body.length > 0 ? last : pastedProblemBlocks(problems, { leads: true })));
  const blocks = [...urgent, ...body, ...unread];
  return blocks.length > 0 ? [...blocks, ...notesWhere((type) => ASIDES.has(type))] : null;
}

/** The reporter needs nothing more, but the next person with their error does, so its advice stays, folded. */
function solvedBlocks(verdict: Redacted<Verdict>, urgent: RootContent[]): RootContent[] | null {
  const finding = solvedFinding(verdict);
  if (!finding?.advice) return urgent.length > 0 ? urgent : null;
  const advice = [
    paragraph(strong(titleOf(finding))),
    evidenceBlock(finding),
    ...adviceBlocks(finding, finding.advice),
  ];
  return [
    ...urgent,
    paragraph(strong('The reporter says that this is solved.')),
    ...details('If you have the same error', advice),
  ];
}

function documented(
  verdict: Redacted<Verdict>,
  lead: Redacted<Finding>,
  advice: Redacted<Advice>,
  weighty: RootContent[],
  clusterName: SafeText | null,
  { leads }: { leads: boolean },
): RootContent[] {
  const origin = paragraph(placeInArchive(lead), othersSentence(lead), sourcesSentence(lead));
  const answers = answersIn(advice);
  const { author } = lead.evidence;
  const answer = author === undefined ? answers.shift() : undefined;
  const title = leads && !answer ? paragraph(strong(titleOf(lead))) : paragraph(titleOf(lead), ':');
  const own = answer ? [paragraph(strong(answer)), title] : [title];
  const guidance = adviceBlocks(lead, advice, answers);
  // After an exact mistake, a list of likely causes is only a second resort.
  const isFolded = !leads && (lead.role === 'symptom' || advice.generic) && answersIn(advice).length === 0;
  return [
    ...(author === undefined ? own : offerBlocks(lead, author)),
    evidenceBlock(lead),
    ...(origin.children.length > 0 ? [origin] : []),
    ...weighty,
    ...(isFolded ? details('If that does not mend it', guidance) : guidance),
    ...requestBlocks(verdict, clusterName, { leads: false }),
    ...relatedBlocks(verdict.related, 'Earlier issues with the same error:'),
  ];
}

/** The login is set as code, so that nobody is notified. */
function offerBlocks(lead: Redacted<Finding>, author: string): RootContent[] {
  const symptom = prose(lead.explains?.title ?? '');
  return [
    paragraph(strong("Possibly the cause, from another person's comment: ", titleOf(lead))),
    paragraph(
      'You show a symptom (',
      symptom,
      '). ',
      code(author),
      ' posted an error that would explain it, so check whether you have it too:',
    ),
  ];
}

function placeInArchive({ evidence: { file, line } }: Redacted<Finding>): Inline {
  return file === undefined ? [] : ['From ', code(shortened(file, MAX_QUOTATION)), `, line ${line}. `];
}

/** The reporter knows their own error, unless it lies in an archive, so whatever else there is to say comes first. */
function undocumented(
  verdict: Redacted<Verdict>,
  lead: Redacted<Finding> | undefined,
  weighty: RootContent[],
  clusterName: SafeText | null,
): RootContent[] {
  const blocks = [...weighty, ...requestBlocks(verdict, clusterName, { leads: weighty.length === 0 })];
  if (!lead) return blocks;
  if (lead.evidence.file !== undefined) {
    const origin = paragraph(placeInArchive(lead), sourcesSentence(lead));
    return [
      paragraph(strong('This error stands out in the attached archive.')),
      evidenceBlock(lead),
      origin,
      ...blocks,
    ];
  }
  const traced = lead.sources.length > 0;
  const noNotes = noNotesBlocks(lead);
  const related = 'Earlier issues hold the same error:';
  if (verdict.related[0]?.fix)
    return [...blocks, paragraph(sourcesSentence(lead)), ...relatedBlocks(verdict.related, related)];
  if (blocks.length > 0) return [...blocks, ...noNotes, ...relatedBlocks(verdict.related, related)];
  if (verdict.related.length > 0) return [...relatedBlocks(verdict.related, strong(related)), ...noNotes];
  const retry = retryBlocks(verdict);
  if (!traced) return retry.length > 0 ? [...retry, ...noNotes] : [];
  return [paragraph(strong('Here is where this error comes from.'), ' ', sourcesSentence(lead)), evidenceBlock(lead)];
}

/** The commonest answer to an unknown error on an old release is that it has been fixed since. */
function retryBlocks({ facts: { kopsVersion }, kind, product, chore }: Redacted<Verdict>): RootContent[] {
  if (kind === 'feature' || product !== 'kops' || chore || kopsVersion === null) return [];
  if (minorOf(NEWEST_RELEASED_BRANCH) - minorOf(kopsVersion) < SUPPORTED_MINORS) return [];
  return [
    paragraph(
      strong(`Try a current kOps: ${kopsVersion} gets no more fixes.`),
      ' If this is a bug, a later release may have fixed it. On a running cluster, read the ',
      link('release notes', RELEASES_PAGE),
      ' first, and upgrade one minor version at a time.',
    ),
  ];
}

/** A wrapped error gives its reason last, so a long one is shown whole. */
function noNotesBlocks(lead: Redacted<Finding>): RootContent[] {
  const error = quoteError(lead);
  return error.length > MAX_QUOTATION
    ? [paragraph('There are no notes yet for this error. ', sourcesSentence(lead)), evidenceBlock(lead)]
    : [paragraph('There are no notes yet for ', code(error), '. ', sourcesSentence(lead))];
}
