import { joinParagraphs, redact, type SafeText } from '../../redact/redact.js';
import { link, paragraph, prose, toMarkdown, type Inline } from '../../render/markdown.js';
import type { Comment } from '../github-state.js';
import { withMarker } from '../marker.js';
import { changedInput, memoIn, type Memo } from './memo.js';
import { reporterReplies, type Situation } from './situation.js';

const FOOTER =
  '<sub>kops-triage keeps this comment up to date. If it does not help, comment `/kops-triage mute`.</sub>';
const REVISION_OPENING = 'Updated after ';
/** How release 0.1.0 ended that line for an error with no entry: ``The earlier verdict was: `the reporter's text` `` */
const QUOTED_VERDICT = / The earlier verdict was: `.*`$/;

/** The whole of our comment. `previous` is the one that it replaces. */
export function commentBody(text: SafeText, memo: Memo, situation: Situation, previous: Comment | undefined): string {
  const revision = previous && revisionLine(previous, memo, situation);
  return withMarker('issue', memo, joinParagraphs([text, revision, redact(FOOTER)]));
}

/** An edit notifies nobody, so whoever read the old verdict is told why it is gone. The line stays until the next. */
function revisionLine(previous: Comment, memo: Memo, situation: Situation): SafeText | undefined {
  const before = memoIn(previous);
  if (!before || before.onlyWarns) return undefined;
  if (verdictKey(before) === verdictKey(memo)) {
    // One line only: a whole paragraph could be the tail of a fence with the reporter's text in it.
    const aboveFooter = previous.body.split('\n').at(-3);
    return aboveFooter?.startsWith(REVISION_OPENING) ? redact(aboveFooter.replace(QUOTED_VERDICT, '')) : undefined;
  }
  // Without an entry the title is the reporter's own text, which they may just have removed for a reason.
  const was = before.lead?.slug ? ['. The earlier verdict was: ', prose(before.lead.title)] : '.';
  return toMarkdown([paragraph(REVISION_OPENING, describeCause(before, memo, situation), was)]);
}

function verdictKey({ lead }: Memo): string | undefined {
  return lead?.slug ?? lead?.title;
}

function describeCause(before: Memo, now: Memo, situation: Situation): Inline {
  switch (changedInput(before.inputs, now.inputs)) {
    case 'issue':
      return 'an edit to the issue';
    case 'replies': {
      const latest = reporterReplies(situation).at(-1);
      return ["a change to the reporter's ", latest ? link('comments', latest.url) : 'comments'];
    }
    case 'kind':
      return 'a change to the labels';
    case 'settings':
      return 'a change to the configuration';
    case 'offered':
      return "a change to another person's comments";
    default:
      return 'a recheck';
  }
}
