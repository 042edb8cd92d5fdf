/** Runs the product's own pipelines on a file, off the page's thread. */
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { compileCatalog } from '../../src/catalog/catalog.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { diagnoseIssue } from '../../src/diagnose/issue.js';
import { diagnoseLog } from '../../src/diagnose/log.js';
import { parseIssueFile } from '../../src/issue/file.js';
import { toReport } from '../../src/render/report.js';
import { leadOf } from '../../src/report/finding.js';
import { InputError, messageOf } from '../../src/report/input-error.js';
import { utf8Stream } from '../../src/text/decode.js';
import { isGzip } from '../../src/text/gzip.js';
import { MAX_TEXT_BYTES, tooLarge } from '../../src/text/read-file.js';
import { findIssueContext, readLogContext } from './context.js';
import type { Answer, Reply, Submission } from './messages.js';

const HEAD_CHARACTERS = 2 ** 16;
/** A log is read twice: for its diagnosis, and then, much faster, for the lines around the lead. */
const DIAGNOSIS_SHARE = 0.85;
/** `issue.md` or `issue.md.gz` */
const MARKDOWN_NAME = /\.(?:md|markdown)(?:\.gz)?$/i;
/** A fence, a template's `**1. What`, a form's `### Label`, `/kind bug`, or `"title":` and `"body":` in JSON. */
const SIGN_OF_AN_ISSUE = /^(?:```|\*\*\d\. |### \w|\/kind )|^[{\s].{0,2000}"(?:title|body)":/m;
/** `<testsuites>` or `<testsuite name="e2e">`, at the start of an XML file */
const TEST_REPORT = /^\s*(?:<\?xml[^>]*>\s*)?<testsuites?[\s>]/;
/** `apiVersion: kops.k8s.io/v1alpha2`, in YAML or JSON, or a lone `spec:` */
const SIGN_OF_A_MANIFEST = /^[ \t{[]*"?apiVersion"?: *["']?kops[./]|^spec:\s*$/m;
/** Empty, indented, a key, a comment, `---`, a bracket, a fence, or the `$ kops get` that printed it */
const LINE_OF_A_MANIFEST =
  /^(?:$|[\s#{}\]]|\[\s*(?:\{|$)|(?:apiVersion|kind|metadata|spec|status):|---|\.\.\.|```|\$ )/;

const catalog = compileCatalog();
const markdown = unified().use(remarkParse).use(remarkGfm);
const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Submission>) => {
  diagnose(data).then(reply, (error: unknown) => {
    const message = error instanceof InputError ? error.message : `${data.file.name}: ${messageOf(error)}`;
    reply({ type: 'problem', message });
  });
});

async function diagnose({ file, subject }: Submission): Promise<Answer> {
  const head = await readText(file, HEAD_CHARACTERS);
  if (head.length < HEAD_CHARACTERS && head.trim() === '') throw new InputError(`${file.name}: there is no text in it`);
  if (TEST_REPORT.test(head))
    throw new InputError(`${file.name}: this is a test report; only the command line reads those`);
  if (!subject && isOnlyManifests(head))
    throw new InputError(`${file.name}: this is a manifest; check it with the command "kops-triage manifest FILE"`);
  const isIssue = subject ? subject === 'issue' : MARKDOWN_NAME.test(file.name) || SIGN_OF_AN_ISSUE.test(head);
  const { report, context } = await (isIssue ? examineIssue(file) : examineLog(file));
  return { type: 'answer', report, context, comment: markdown.parse(report.comment ?? '').children };
}

/** A log or an issue may quote a manifest too. */
function isOnlyManifests(head: string): boolean {
  const wholeLines = head.split('\n').slice(0, head.length < HEAD_CHARACTERS ? undefined : -1);
  return SIGN_OF_A_MANIFEST.test(head) && wholeLines.every((line) => LINE_OF_A_MANIFEST.test(line));
}

async function examineLog(file: File): Promise<Pick<Answer, 'report' | 'context'>> {
  const bytes = readBytes(file, (share) => share * DIAGNOSIS_SHARE);
  const report = toReport(await diagnoseLog(bytes, catalog, { name: file.name }), DEFAULT_CONFIG);
  const lead = leadOf(report);
  const again = readBytes(file, (share) => DIAGNOSIS_SHARE + share * (1 - DIAGNOSIS_SHARE));
  return { report, context: lead ? await readLogContext(decode(again, file.name), lead.evidence) : [] };
}

async function examineIssue(file: File): Promise<Pick<Answer, 'report' | 'context'>> {
  const text = await readText(file, MAX_TEXT_BYTES + 1);
  if (text.length > MAX_TEXT_BYTES) throw tooLarge(file.name);
  const thread = parseIssueFile(text, file.name);
  const report = toReport(diagnoseIssue(thread, catalog, DEFAULT_CONFIG), DEFAULT_CONFIG);
  const lead = leadOf(report);
  return { report, context: lead ? findIssueContext(thread, lead.evidence) : [] };
}

/** Stops early where the text is longer than `characters`, or breaks off after some. */
async function readText(file: File, characters: number): Promise<string> {
  let text = '';
  try {
    for await (const part of decode(readBytes(file), file.name)) {
      text += part;
      if (text.length >= characters) break;
    }
  } catch (error) {
    if (text === '') throw error;
  }
  return text.slice(0, characters);
}

async function* decode(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of utf8Stream(bytes, name)) yield decoder.decode(chunk, { stream: true });
}

/** The product unzips with Node's zlib, so here the browser does it first. */
async function* readBytes(file: File, toProgress?: (shareRead: number) => number): AsyncGenerator<Uint8Array> {
  const isCompressed = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
  let bytesRead = 0;
  const meter = new TransformStream<BufferSource, BufferSource>({
    transform(chunk, controller) {
      bytesRead += chunk.byteLength;
      if (toProgress) reply({ type: 'progress', share: toProgress(bytesRead / file.size) });
      controller.enqueue(chunk);
    },
  });
  const raw = file.stream().pipeThrough(meter);
  // Safari cannot iterate over a stream.
  const reader = (isCompressed ? raw.pipeThrough(new DecompressionStream('gzip')) : raw).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value as Uint8Array;
  } catch (cause) {
    throw new Error(isCompressed ? 'its gzip data is damaged' : 'the browser could not read it', { cause });
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}
