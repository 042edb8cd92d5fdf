import type { Section } from './line.js';

/** The opening words, which must be there, and the rest, which reporters shorten, cut and wrap anew. */
type Wording = [section: Section | null, opening: string, ...endings: string[]];

/** Every generation of the kOps issue template since 2016. Text that belongs to no question has no section. */
const WORDINGS: Wording[] = [
  [
    'kops-version',
    'What kops version are you running',
    'The command kops version, will display this information.',
    'Use kops version',
  ],
  [
    'kubernetes-version',
    'What Kubernetes version are you running',
    'kubectl version will print the version if a cluster is running or provide the Kubernetes version specified as a kops flag.',
    'Use kubectl version',
  ],
  ['cloud', 'What cloud provider are you using'],
  ['commands', 'What commands did you run', 'What is the simplest way to reproduce this issue?'],
  ['commands', 'What is the simplest way to reproduce', 'this issue?'],
  ['commands', 'How can we to reproduce it', '(as minimally and precisely as possible)'],
  [
    'happened',
    'What commands did you execute',
    'and what happened after the commands executed?',
    '(Please provide cluster manifest kops get --name my.example.com, if available) and what happened after commands executed?',
    '(Please provide screenshot, if available) and what happened after commands executed?',
  ],
  ['happened', 'What happened after the commands', 'executed?'],
  ['expected', 'What did you expect to happen'],
  ['expected', 'What you expected to happen'],
  [
    'manifest',
    'Please provide your cluster manifest',
    'Execute kops get --name my.example.com -o yaml to display your cluster manifest. You may want to remove your cluster name and other sensitive information.',
  ],
  ['manifest', 'Can you provide cluster manifest', 'kops get --name my.example.com -oyaml'],
  [
    'logs',
    'Please run the commands with most verbose logging',
    'by adding the -v 10 flag. Paste the logs into this report, or in a gist and provide the gist link here.',
  ],
  ['logs', 'Can you run the kops command with the -v 10 flag', 'and provide logs?'],
  ['other', 'Anything else do we need to know'],
  [
    'other',
    'What keywords did you search in Kubernetes issues',
    'before filing this one? (If you have found any duplicates, you should instead reply there.)',
  ],
  ['other', 'Is this a BUG REPORT or FEATURE REQUEST', 'fill out appropriate section below'],
  ['other', 'What Environment are you running on'],
  [
    'feature',
    'Describe IN DETAIL the feature',
    '/behavior/change you would like to see.',
    "/behavior/change you'd like to see.",
  ],
  ['design', 'Feel free to provide a design', 'supporting your feature request.'],
  ['design', 'Feel free to submit an issue documentating a design', 'supporting your feature request.'],
  [
    'design',
    'Feel free to submit design documentation',
    'supporting your feature request; submit a link which is publically avaliable.',
  ],
  [null, 'Thanks for submitting an issue', 'Please fill in as much of the template below as you can.'],
  [
    null,
    'Fill in as much of the template below',
    "as you can. If you leave out information, we can't help you as well.",
  ],
  [null, 'Please answer these questions'],
  [
    null,
    'In both cases, be ready for followup questions',
    "and please respond in a timely manner. If we can't reproduce a bug or think a feature already exists, we might close your issue. If we're wrong, PLEASE feel free to reopen it and explain why.",
  ],
];

/** `**7. `, `### 2) `, `- ` or `II. ` */
export const DECORATION = /^[\s#*_+-]{0,20}(?:(?:\d{1,2}|[IV]{1,3}|[AB])[.)][\s*_]{0,8})?/;
/** `------------- BUG REPORT TEMPLATE --------------------` */
const BANNER = /^[\s*#]{0,8}-{3,40} ?(?:BUG REPORT|FEATURE REQUEST|ANY REQUEST)[A-Z ]{0,30}-{3}/;
const OPENING_REACH = 120;
const WORD = /[a-z\d]+/gi;
/** What closes a question before an answer on the same line: `?** `, `.` or `):`. */
const CLOSING = /^(?:`(?=[\s.?*]|$))?[.?!:)]{0,3}[*_]{0,3}:?\s*/;

/** A question is compared by its letters and digits alone, so that lost or added Markdown makes no difference. */
const QUESTIONS = WORDINGS.flatMap(([section, opening, ...endings]) =>
  (endings.length > 0 ? endings : ['']).map((ending) => ({
    section,
    opening: lettersOnly(opening),
    letters: lettersOnly(opening + ending),
  })),
);
const OPENING_WORD = new RegExp(`^(?:${WORDINGS.map(([, opening]) => opening.split(' ')[0]).join('|')})\\b`, 'i');

export interface TemplateText {
  /** What the reporter wrote on the same line. */
  answer: string;
  /** The letters of the question that may follow on the next line. */
  unread: string;
}

/** The question of the kOps template that starts on this line. */
export function questionIn(line: string): (TemplateText & { section: Section | null }) | null {
  if (BANNER.test(line)) return { section: null, answer: '', unread: '' };
  const text = line.replace(DECORATION, '');
  if (!OPENING_WORD.test(text)) return null;
  const start = lettersOnly(text.slice(0, OPENING_REACH));
  const [best] = QUESTIONS.filter(({ opening }) => start.startsWith(opening))
    .map((question) => ({ question, ...read(text, question.letters) }))
    .filter(({ question, length }) => length >= question.opening.length)
    .sort((a, b) => b.length - a.length);
  return best ? { section: best.question.section, answer: best.answer, unread: best.unread } : null;
}

/** Where a line goes on with a question, to the end of either. */
export function continuationIn(line: string, unread: string): TemplateText | null {
  if (unread === '') return null;
  const rest = read(line, unread);
  return rest.length > 0 && (rest.answer === '' || rest.unread === '') ? rest : null;
}

export function lettersOnly(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** Takes whole words from the start of `text` for as long as they spell `letters`. */
function read(text: string, letters: string): TemplateText & { length: number } {
  let length = 0;
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!letters.startsWith(word.toLowerCase(), length)) break;
    length += word.length;
    end = index + word.length;
  }
  return { length, answer: text.slice(end).replace(CLOSING, ''), unread: letters.slice(length) };
}
