import type { RootContent } from 'mdast';
import type { Redacted } from '../redact/redact.js';
import type { Finding } from '../report/finding.js';
import type { Diagnostic, Verdict } from '../report/report.js';
import { writePlace } from './failed-tests.js';
import { codeBlock, paragraph } from './markdown.js';
import { shortened } from './words.js';

const MAX_SHOWN = 5;
const MAX_WIDTH = 200;

type Complaint = Redacted<Diagnostic>;

/** ESLint and ShellCheck name the file on a line above their complaint, so the lead's own text lacks it. */
export function placeComplaint({ diagnostics = [] }: Redacted<Verdict>, lead: Redacted<Finding>): string | undefined {
  const own = findOwn(diagnostics, lead);
  return own && !lead.evidence.text.includes(own.file) ? writeComplaint(own) : undefined;
}

/** What the compiler or linter said beside the lead. */
export function otherComplaints({ diagnostics = [] }: Redacted<Verdict>, lead: Redacted<Finding>): RootContent[] {
  const { text, excerpt = [] } = lead.evidence;
  const own = findOwn(diagnostics, lead);
  const isShown = ({ file, line }: Complaint) => [text, ...excerpt].some((each) => each.includes(`${file}:${line}:`));
  const others = diagnostics.filter((each) => each !== own && !isShown(each));
  if (!own || others.length === 0) return [];
  return [
    paragraph(others.length > MAX_SHOWN ? 'Among its other complaints:' : 'It also says:'),
    codeBlock(others.slice(0, MAX_SHOWN).map((each) => shortened(writeComplaint(each), MAX_WIDTH))),
  ];
}

function findOwn(complaints: readonly Complaint[], { evidence }: Redacted<Finding>): Complaint | undefined {
  return complaints.find(({ message }) => evidence.text.includes(message));
}

function writeComplaint({ file, line, message }: Complaint): string {
  return `${writePlace(file, line)}: ${message.replace(/\s+/g, ' ')}`;
}
