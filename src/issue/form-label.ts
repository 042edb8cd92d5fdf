import type { Config } from '../config/schema.js';
import type { PostLine, Section } from './line.js';
import { DECORATION, lettersOnly } from './template.js';

export type Headings = Config['issues']['headings'];

/** A heading of an issue form, of another project's template or of the reporter's own making. */
export interface FormLabel {
  section: Section;
  /** What follows on the same line. */
  answer: string;
  /** Set as a heading, in bold or with a number, rather than as a plain `label: answer`. */
  prominent: boolean;
}

const NAMES: [Section, RegExp][] = [
  [
    'kops-version',
    /^(?:(?:my|current|what|which) )?(?:kops(?: client| cli)?(?: versions?)?|version of kops)(?: are you \w+| used)?$/,
  ],
  [
    'kubernetes-version',
    /^(?:(?:my|current|what|which) )?(?:(?:kubernetes|k8s)(?: cluster| server)?(?: versions?)?|(?:kube|cluster|eks) version|version of (?:kubernetes|k8s))(?: are you \w+| used)?$/,
  ],
  [
    'cloud',
    /^(?:(?:what|which) )?(?:cloud|provider|cloud (?:provider|platform))(?: or hardware configuration| are you \w+| used)?$/,
  ],
  [
    'commands',
    /^(?:commands?(?: run| used| executed)?|(?:steps |how (?:can we )?)?to reproduce.*|(?:repro|reproduction)(?: steps)?|steps)$/,
  ],
  [
    'happened',
    /^(?:what happen(?:ed|s).{0,30}|(?:actual|observed|current) (?:behaviou?r|results?|output)|actual|(?:the )?(?:problem|issue|errors?|error message|result|symptoms?)|description|summary|describe the (?:bug|problem|issue))$/,
  ],
  [
    'expected',
    /^(?:what (?:did )?(?:you|i) expect.{0,20}|what should happen|expect(?:ed|ations?)(?: behaviou?r| results?| output| outcome)?|desired behaviou?r)$/,
  ],
  ['manifest', /^(?:(?:cluster|kops) (?:manifest|spec|config|configuration|yaml)|manifests?)$/],
  ['logs', /^(?:(?:attach|relevant|verbose|debug|error) )?(?:logs?|log output)$/],
  ['other', /^(?:anything else.*|additional (?:context|info|information)|environment|notes?|workarounds?|background)$/],
  [
    'feature',
    /^(?:what would you like to be added|feature(?: request| description)?|describe the (?:feature|solution you.{1,6}like)|is your feature request related.*)$/,
  ],
  ['design', /^(?:why is this needed|design|describe alternatives.*)$/],
];

/** These have an answer of a few words, so whatever follows it is no longer theirs. */
export const SHORT_SECTIONS: readonly (Section | null)[] = ['kops-version', 'kubernetes-version', 'cloud'];

const MAX_LABEL_LENGTH = 160;
const PROMINENT = /^\s{0,8}(?:[-*+] )?(?:\*\*|__|\d{1,2}[.)])/;
/** A hint such as ``(use `kubectl version`)``. */
const HINT = / ?\((?:use|e\.g\.|as minimally|from|output of)[^()]{0,80}\)/i;
/** `:`, `?`, `-->`, `=`, `- ` or the end of bold text, with the bold marks around it. */
const SEPARATOR = /(?:\*\*|__)? ?(?:[:?]|-{1,4}>|=>?|-(?= ))(?:\*\*|__)?|\*\*|__/;
/** A line all in bold that reads as a heading: `**TLDR**` or `**6. The journal**`, but not a sentence. */
const BOLD_HEADING = /^\s{0,3}\*\*(?:\d{1,2}[.)][^*]{1,120}|[^*]{1,40}[^*.])\*\*:?\s*$/;

export function formLabelIn({ text, heading }: PostLine, headings: Headings): FormLabel | null {
  const prominent = heading || PROMINENT.test(text);
  const plain = text.replace(DECORATION, '').replace(HINT, '');
  const separator = SEPARATOR.exec(plain.slice(0, MAX_LABEL_LENGTH));
  const name = plain.slice(0, separator?.index ?? MAX_LABEL_LENGTH);
  const answer = separator ? plain.slice(separator.index + separator[0].length).trim() : '';

  const configured = configuredLabel(plain, name, answer, headings);
  if (configured) return configured;
  if (!separator && !prominent) return null;
  const words = name
    .toLowerCase()
    .replace(/[`*_]|\.$/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const section = NAMES.find(([, pattern]) => pattern.test(words))?.[0];
  if (section === undefined) return null;
  // `Error: unknown flag` is output, not a label and its answer.
  const readsAsText = !prominent && answer !== '' && section !== 'expected' && !SHORT_SECTIONS.includes(section);
  return readsAsText ? null : { section, answer, prominent };
}

/** A heading that names no section still ends the one before it. */
export function isOtherHeading({ text, heading }: PostLine): boolean {
  return heading || BOLD_HEADING.test(text);
}

function configuredLabel(line: string, name: string, answer: string, headings: Headings): FormLabel | null {
  for (const [section, titles = []] of configuredHeadings(headings)) {
    const wanted = titles.map((title) => lettersOnly(title.replace(DECORATION, ''))).filter((title) => title !== '');
    if (wanted.includes(lettersOnly(line.slice(0, MAX_LABEL_LENGTH * 2))))
      return { section, answer: '', prominent: true };
    if (wanted.includes(lettersOnly(name))) return { section, answer, prominent: true };
  }
  return null;
}

function configuredHeadings(headings: Headings): [Section, string[] | undefined][] {
  return NAMES.filter(([section]) => section in headings).map(([section]) => [section, headings[section]]);
}
