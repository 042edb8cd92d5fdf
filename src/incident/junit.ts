import sax from 'sax';
import { redact } from '../redact/redact.js';
import { normalizeText } from '../text/normalize.js';
import { LimitError } from './budget.js';
import { findPlace, findReason } from './failure-text.js';
import type { CaseFailure, TestCase, TestReport } from './test-results.js';

/** Of a failure's text, this much of the start and of the end is kept. */
const KEPT_CHARACTERS = 2 ** 15;
/** The parser holds an attribute or a comment whole, and every open element. */
const MAX_TAG_CHARACTERS = 2 ** 21;
const MAX_DEPTH = 100;
const MAX_CASES = 200_000;

const SUITES = ['testsuites', 'testsuite'];
const FAILURES = ['failure', 'error'];
/** Some frameworks give only a `status`. */
const FAILED_STATUSES = ['failed', 'failure', 'error', 'panicked', 'timedout'];
const SKIPPED_STATUSES = ['skipped', 'pending', 'disabled', 'notrun'];
/** `&#27;` or `&#x1B;`, which XML forbids, so that the parser leaves it as it is */
const ESCAPE_REFERENCE = /&#(?:27|x1b);/gi;

type Attributes = Partial<Record<string, string>>;

interface OpenCase {
  attributes: Attributes;
  line: number;
  skipped: boolean;
  failure?: { summary: string; text: KeptText; line: number; open: boolean };
}

/**
 * Adds the cases of a JUnit file to `report`, also where it then throws for a file that is cut short. XML of any other
 * kind is left at its first tag. No declared entity is expanded.
 */
export async function readJunit(text: AsyncIterable<Uint8Array>, report: TestReport): Promise<void> {
  const reader = new JunitReader(report);
  const decoder = new TextDecoder();
  for await (const chunk of text) {
    reader.write(decoder.decode(chunk, { stream: true }));
    if (reader.isOtherXml) return;
  }
  reader.end();
}

class JunitReader {
  isOtherXml = false;
  private readonly parser = sax.parser(true, { strictEntities: true } as sax.SAXOptions);
  private readonly open: { tag: string; attributes: Attributes }[] = [];
  private current: OpenCase | undefined;
  private lastEvent = 0;

  constructor(private readonly report: TestReport) {
    // Real reports hold raw control codes and bare ampersands.
    this.parser.onerror = () => this.parser.resume();
    this.parser.onopentag = ({ name, attributes }) => {
      this.enter(name, attributes as Attributes);
    };
    this.parser.onclosetag = () => {
      this.leave();
    };
    this.parser.ontext = this.parser.oncdata = (text) => {
      this.lastEvent = this.parser.position;
      if (this.current?.failure?.open) this.current.failure.text.add(text);
    };
  }

  write(text: string): void {
    this.parser.write(text);
    if (this.parser.position - this.lastEvent > MAX_TAG_CHARACTERS) {
      throw new LimitError('one of its tags is longer than the limit of 2 MiB');
    }
  }

  end(): void {
    if (this.open.length === 0) return;
    this.parser.flush();
    if (this.current?.failure) this.finishCase(this.current);
    throw new Error('its XML is cut short');
  }

  private enter(tag: string, attributes: Attributes): void {
    const line = this.parser.line + 1;
    this.lastEvent = this.parser.position;
    this.isOtherXml ||= this.open.length === 0 && !SUITES.includes(tag);
    if (this.open.push({ tag, attributes }) > MAX_DEPTH && !this.isOtherXml) {
      throw new LimitError(`its XML is nested deeper than the limit of ${MAX_DEPTH}`);
    }
    if (tag === 'testcase' && !this.isOtherXml) {
      this.current = { attributes, line, skipped: SKIPPED_STATUSES.includes(attributes.status ?? '') };
    } else if (this.current && this.open.at(-2)?.tag === 'testcase') {
      this.current.skipped ||= tag === 'skipped';
      const summary = attributes.message ?? '';
      if (FAILURES.includes(tag)) this.current.failure ??= { summary, text: new KeptText(), line, open: true };
    }
  }

  private leave(): void {
    const tag = this.open.pop()?.tag ?? '';
    if (this.current?.failure && FAILURES.includes(tag)) this.current.failure.open = false;
    if (this.current && tag === 'testcase') this.finishCase(this.current);
  }

  private finishCase(open: OpenCase): void {
    this.current = undefined;
    const { name = '', classname = '', status = '' } = open.attributes;
    const failed = open.failure !== undefined || FAILED_STATUSES.includes(status);
    if (open.skipped && !failed) return;
    const { name: suite = '', hostname = '' } = this.open.findLast(({ tag }) => SUITES.includes(tag))?.attributes ?? {};
    const testCase: TestCase = { suite, hostname, classname, name, failure: failed ? describeFailure(open) : null };
    if (this.report.cases.push(testCase) >= MAX_CASES) {
      throw new LimitError(`it has more tests than the limit of ${MAX_CASES.toLocaleString('en')}`);
    }
  }
}

function describeFailure({ attributes, failure, line }: OpenCase): CaseFailure {
  const clean = (text = '') => redact(normalizeText(text.replace(ESCAPE_REFERENCE, '\x1b')));
  const text = { summary: clean(failure?.summary), body: clean(failure?.text.toString()) };
  const declared = { file: attributes.file ?? null, line: Number(attributes.line) || null };
  return { message: findReason(text), ...(findPlace(text) ?? declared), reportLine: failure?.line ?? line };
}

/** The start and the end of a text of any length. */
class KeptText {
  private start = '';
  private end = '';
  private isCut = false;

  add(text: string): void {
    const room = KEPT_CHARACTERS - this.start.length;
    this.start += text.slice(0, room);
    this.end += text.slice(room);
    this.isCut ||= this.end.length > KEPT_CHARACTERS;
    this.end = this.end.slice(-KEPT_CHARACTERS);
  }

  /** The words at the cut go too, since half a secret is not recognised as one. */
  toString(): string {
    if (!this.isCut) return this.start + this.end;
    const lastSpace = Math.max(this.start.lastIndexOf(' '), this.start.lastIndexOf('\n'), 0);
    return `${this.start.slice(0, lastSpace)}\n${this.end.slice(this.end.indexOf('\n') + 1 || this.end.length)}`;
  }
}
