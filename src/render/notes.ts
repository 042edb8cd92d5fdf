import type { RootContent } from 'mdast';
import { branchOf } from '../catalog/versions.js';
import type { Redacted, SafeText } from '../redact/redact.js';
import { leadOf } from '../report/finding.js';
import type { Note } from '../report/note.js';
import type { RelatedIssue, Verdict } from '../report/report.js';
import { describeFix } from './finding.js';
import { code, type Inline, link, list, paragraph, series, strong, toMarkdown } from './markdown.js';
import { isRewording, type Rewording } from './request.js';
import { counted, duration, shortened } from './words.js';

const MAX_QUOTED = 200;
const MAX_NOTES = 12;
const NOTABLE_SILENCE_SECONDS = 10;

export function noteBlocks(
  verdict: Redacted<Verdict>,
  wanted: (type: Note['type']) => boolean = () => true,
): RootContent[] {
  const showsSource = (leadOf(verdict)?.sources.length ?? 0) > 0;
  // A missing dump makes the reading partial too.
  const undumped = verdict.undumped && wanted('partial') ? [paragraph(noDumpText(verdict.undumped))] : [];
  const told = verdict.notes
    .filter(({ type }) => wanted(type) && (type !== 'inexact-source' || showsSource))
    .slice(0, MAX_NOTES)
    .flatMap((note) => (isRewording(note) ? [] : [paragraph(noteText(note))]));
  return [...told, ...undumped];
}

/** The warning to rotate by itself; null where no credential was pasted. */
export function credentialWarning(verdict: Redacted<Verdict>): SafeText | null {
  const blocks = noteBlocks(verdict, (type) => type === 'credential-pasted');
  return blocks.length > 0 ? toMarkdown(blocks) : null;
}

export function relatedBlocks(related: readonly Redacted<RelatedIssue>[], heading: Inline): RootContent[] {
  const items = related
    .filter(({ fix }) => !fix)
    .map(({ title, url, state, closedAs }) => [
      link(shortened(title, MAX_QUOTED), url),
      closedAs ? ` (closed as ${closedAs})` : ` (${state})`,
    ]);
  return items.length > 0 ? [paragraph(heading), list(items)] : [];
}

/** The release that fixed an earlier issue, and the chain of evidence for it. */
export function earlierFixBlocks(related: readonly Redacted<RelatedIssue>[]): RootContent[] {
  const { fix, number, url = '' } = related.find((issue) => issue.fix) ?? {};
  if (!fix) return [];
  const [change = [], ...backports] = fix.changes.map((each) => link(each.name, each.url));
  const chain = ['The same error was reported in ', link(`#${number ?? ''}`, url), ' and fixed by ', change];
  return [
    paragraph(strong(describeFix(fix))),
    paragraph(chain, backports.length > 0 ? [', backported in ', series(backports)] : [], '.'),
  ];
}

function noteText(note: Exclude<Note, Rewording>): Inline {
  switch (note.type) {
    case 'skipped-lines':
      return `This log is partial: ${counted(note.count, 'line was', 'lines were')} skipped.`;
    case 'partial':
      return partialText(note);
    case 'timeout':
      return timeoutText(note);
    case 'kubernetes-newer-than-kops':
      return [
        strong(`Kubernetes ${note.kubernetesVersion} is newer than kOps ${note.kopsVersion} supports.`),
        ' A kOps release supports Kubernetes up to its own minor version, so upgrade kOps first.',
      ];
    case 'out-of-support':
      return `kOps ${note.kopsVersion} is out of support; the latest release is ${note.latestVersion}.`;
    case 'credential-pasted':
      return [
        strong(
          'This issue seems to hold ',
          series(note.kinds),
          `. Rotate ${note.kinds.length > 1 ? 'them' : 'it'} now.`,
        ),
        ' Editing is not enough, since the edit history and e-mail notifications keep the text.',
      ];
    case 'unread-link':
      return [code(shortened(note.url, MAX_QUOTED)), ` was not read, because ${shortened(note.reason, MAX_QUOTED)}.`];
    case 'inexact-source':
      return ['The source was read at ', code(note.ref), ', which may differ from the build that ran.'];
    case 'version-mismatch':
      return [
        strong(
          `The ${note.program} lines fit kOps ${branchOf(note.likely.version)} rather than ${note.reported.version}.`,
        ),
        ` ${note.likely.fitting} of ${note.prefixes} log locations fit ${note.likely.version},`,
        ` and ${note.reported.fitting} fit ${note.reported.version}, so that ${note.program} seems to be another build.`,
        note.program === 'nodeup' ? [' Machines take it from ', code('KOPS_BASE_URL'), ', where that is set.'] : [],
      ];
  }
}

function partialText({ reason, file, moreFiles = 0 }: Extract<Note, { type: 'partial' }>): Inline {
  const because = `, because ${shortened(reason, 2 * MAX_QUOTED)}.`;
  if (file === undefined) return `This reading is partial${because}`;
  const others = moreFiles > 0 ? ` The same goes for ${counted(moreFiles, 'more file', 'more files')}.` : '';
  return [
    'This reading is partial: all or part of ',
    code(shortened(file, MAX_QUOTED)),
    ` was left out${because}${others}`,
  ];
}

function noDumpText([first = '', ...more]: string[]): Inline {
  const others = more.length > 0 ? ` and ${more.length} more` : '';
  return [
    'There is no dump of the machine ',
    code(shortened(first, MAX_QUOTED)),
    `${others}, so no logs of ${others ? 'theirs' : 'its own'} could be read. That happens where SSH does not reach a machine; its console output in the cloud may say why.`,
  ];
}

function timeoutText({ step, lastOutput, silentSeconds, command }: Extract<Note, { type: 'timeout' }>): Inline {
  const subject = step === null ? 'The job' : ['The step ', code(shortened(step, MAX_QUOTED))];
  const silence =
    silentSeconds === null || silentSeconds < NOTABLE_SILENCE_SECONDS
      ? ''
      : ` after ${duration(silentSeconds)} of silence`;
  const output =
    lastOutput === null
      ? 'It had printed nothing.'
      : ['Its last output was ', code(shortened(lastOutput, MAX_QUOTED)), '.'];
  if (command !== undefined) return ['The command ', code(shortened(command, MAX_QUOTED)), ' timed out. ', output];
  return [subject, ` was stopped${silence}. `, output];
}
