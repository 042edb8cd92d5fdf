import { formLabelIn, type Headings, isOtherHeading, SHORT_SECTIONS } from './form-label.js';
import { isBlank, type PostLine, type Section } from './line.js';
import { type NumberedAnswer, numberedAnswers } from './numbered-answers.js';
import { continuationIn, questionIn } from './template.js';

export interface SectionedLine extends PostLine {
  section: Section | null;
}

export interface SectionedPost {
  /** The reporter's part of each line; the template's own text is blanked. */
  lines: SectionedLine[];
  usesKopsTemplate: boolean;
}

/** What GitHub writes for a field of an issue form that was left empty. */
const NO_RESPONSE = /^\s*_No response_\s*$/;

/** The template's questions are bold, so some people answer in bold. Below the others, that is more often a heading. */
const ALWAYS_ANSWERED = [...SHORT_SECTIONS, 'commands', 'happened'];

/** "Here are the logs:", with which a reporter goes on after the last question that they kept. */
const OUTPUT_FOLLOWS = /\b(?:logs?|output|errors?|trace)\b[^.]{0,40}:\s*$/i;
const WISHED_FOR = /\b(?:expect\w{0,3}|should|would|like|such as|instead of|no|without|clear\w{0,2}|better|helpful)\b/i;

/** Gives each line the section of the question or label above it. */
export function splitSections(lines: readonly PostLine[], headings: Headings): SectionedPost {
  const reader = new SectionReader(headings, numberedAnswers(lines));
  return { lines: lines.map((line) => reader.read(line)), usesKopsTemplate: reader.sawQuestion };
}

function introducesOutput({ text }: PostLine): boolean {
  return OUTPUT_FOLLOWS.test(text) && !WISHED_FOR.test(text);
}

class SectionReader {
  sawQuestion = false;
  private section: Section | null = null;
  /** The rest of a question that may go on in the next line. */
  private unread = '';
  /** True from a question of the template until the first words below it. */
  private awaitsAnswer = false;
  /** A label that holds for one paragraph, after which the section around it resumes. */
  private inset: { section: Section; answered: boolean } | null = null;

  constructor(
    private readonly headings: Headings,
    private readonly numbered: ReadonlyMap<PostLine, NumberedAnswer>,
  ) {}

  read(line: PostLine): SectionedLine {
    if (isBlank(line) || NO_RESPONSE.test(line.text)) {
      if (this.inset?.answered && !line.code) this.inset = null;
      return this.answer(line, '');
    }
    return this.readTemplateText(line) ?? (line.code ? null : this.readHeading(line)) ?? this.answer(line, line.text);
  }

  private readTemplateText(line: PostLine): SectionedLine | null {
    const continuation = continuationIn(line.text, this.unread);
    const question = continuation ? null : questionIn(line.text);
    const text = continuation ?? question;
    this.unread = text?.unread ?? '';
    if (question) {
      this.open(question.section);
      this.awaitsAnswer = ALWAYS_ANSWERED.includes(question.section);
      this.sawQuestion ||= question.section === 'kops-version' || question.section === 'feature';
    }
    return text && this.answer({ ...line, code: false }, text.answer);
  }

  private readHeading(line: PostLine): SectionedLine | null {
    const numbered = this.numbered.get(line);
    if (numbered) {
      this.open(numbered.section);
      return this.answer(line, numbered.answer);
    }
    const label = formLabelIn(line, this.headings);
    if (!label) {
      const isBoldAnswer = this.awaitsAnswer && !line.heading;
      if ((isOtherHeading(line) && !isBoldAnswer) || (this.section === 'expected' && introducesOutput(line)))
        this.open('other');
      return null;
    }
    const { section, answer, prominent } = label;
    const isShort = SHORT_SECTIONS.includes(section);
    if (prominent) this.open(isShort ? 'other' : section);
    if (isShort && answer !== '') {
      this.inset = null;
      return { ...line, text: answer, section };
    }
    if (isShort || !prominent) this.inset = { section, answered: false };
    return this.answer(line, answer);
  }

  private open(section: Section | null): void {
    this.section = section;
    this.awaitsAnswer = false;
    this.inset = null;
  }

  private answer(line: PostLine, text: string): SectionedLine {
    if (text.trim() !== '') this.awaitsAnswer = false;
    if (this.inset && text !== '') this.inset.answered = true;
    return { ...line, text, section: this.inset?.section ?? this.section };
  }
}
