import type { Line } from './line.js';

const LOG_PREFIXES = [
  /\b[IWEF]\d{4} \d\d:\d\d:\d\d/, // klog: W0910 09:40:51
  /\w\.go:\d{1,5}\] /, // the same with its start cut off: files.go:103]
  /\b[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d /, // syslog and journald: Dec  4 08:09:02
  /^\s{0,8}[\w.-]{2,40}\[\d{1,7}\]: /, // the same without its time: nodeup[834]:
  /^\[ {0,5}\d{1,7}\.\d{6}\] /, // a machine's console: [   12.466973]
  /^\W{0,4}\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d/, // 2021-03-24 23:04:35
  /^\s{0,8}Warning {1,20}[A-Z]\w{3,40} {1,40}\d{1,3}[smhd]/, // an event: Warning  Unhealthy  87m
  /\blevel"?[=:] ?"?(?:debug|info|warn|warning|error|fatal)\b/, // logfmt and JSON
];
const PREFIX_REACH = 200;
/** From where a sentence opens a code span: a record that it quotes does not make it one. */
const QUOTED_ONWARD = /(?<=\w \w{1,20}:? )`.*/;

/** A list mark, a shell's prompt, or the border that Terraform draws around an error. */
const MARGIN = /^(?:[\s│╷╵`]|[-*+•] |\d{1,2}[.)] ){0,40}/;
/** `Error: ...`, `panic: ...`, `[ERROR] ...` or `error creating VPC: ...`. */
const ERROR_OPENING =
  /^(?:\[(?:error|fatal|✖)|(?:error|fatal(?: error)?|panic|err)\s?:|(?:unexpected error|error|failed|unable to|cannot|can't|could not|couldn't)\b[^.:]{0,200}(?:\.\S[^.:]{0,200}){0,12}: ?\S)/i;
/** `a: b: c`, as Go wraps errors. */
const WRAPPED_ERROR = /\S: \S.{0,300}\S: \S/;
/** Words of someone who writes to other people. Programs say "you", but hardly these. */
const CONVERSATION =
  /(?:^|[ (])(?:I|I'm|I've|i|im|[Mm]y|[Ww]e|we're|[Oo]ur|[Tt]hanks|[Aa]nyone|seems|maybe|probably)[ ,]/;
/** Go that prints an error, a shell script that would, or a search for one. */
const SOURCE_CODE =
  /\b(?:fmt\.(?:Errorf|[SF]?[Pp]rintf?)|errors\.(?:New|Wrapf?)|[kg]log\.(?:V\(\d+\)\.)?\w{4,8}|field\.[A-Z]\w{3,12})\(|^\W{0,40}echo ["']|\bgrep (?:-\w{1,4} )?["']/;
const YAML_FIELD = /^[\s`-]{0,40}[a-z][\w./-]{1,60}:(?: \S{1,200})?\s*$/;
/** A fence, a code span, or a word that errors have. */
const SIGN_OF_ERROR = /`|~~~|error|fail|panic|fatal|unable|cannot|denied|refused|invalid|not found/i;
const CODE_SPAN = /`([^`]{1,2000})`/g;
const MIN_QUOTATION = 8;
/** An error may quote a name in turn: "invalid user id: "someone"" */
const QUOTATION = /(?<=^|[\s(:])"((?:[^"]|(?<=[ =])"[^"\s]{1,200}"){12,500})"(?!\w)/g;

export function isLogRecord(text: string): boolean {
  const start = text.slice(0, PREFIX_REACH).replace(QUOTED_ONWARD, '');
  return LOG_PREFIXES.some((prefix) => prefix.test(start));
}

/** A cheap first look at a whole post, which spares reading a "me too". */
export function mayShowError(post: string): boolean {
  return SIGN_OF_ERROR.test(post) || post.split('\n').some(isLogRecord);
}

/** True for output, fenced or not, as opposed to a sentence about it. */
export function readsAsOutput({ text, pasted }: Line): boolean {
  if (isLogRecord(text)) return true;
  const start = asPrinted(text).slice(0, PREFIX_REACH * 4);
  // A colon within a code span is no part of the sentence around it.
  const bare = pasted ? start : start.replace(CODE_SPAN, '');
  if (ERROR_OPENING.test(bare)) return pasted || !CONVERSATION.test(start.split(':')[0] ?? '');
  return (pasted || WRAPPED_ERROR.test(bare)) && !CONVERSATION.test(start);
}

/** The reporter's own sentences. */
export function isProse(line: Line): boolean {
  return !line.pasted && !readsAsOutput(line);
}

export function isYamlField({ text }: Line): boolean {
  return YAML_FIELD.test(text);
}

export function isSourceCode(text: string): boolean {
  return SOURCE_CODE.test(text);
}

/** What a sentence sets off in backticks or quotation marks. */
export function quotationsIn(sentence: string): string[] {
  return [CODE_SPAN, QUOTATION]
    .flatMap((pattern) => Array.from(sentence.matchAll(pattern), ([, text = '']) => text))
    .filter(({ length }) => length >= MIN_QUOTATION);
}

/** The line as the program printed it. */
export function asPrinted(text: string): string {
  const inner = text.replace(MARGIN, '').trimEnd();
  const hasStrayBacktick = inner.endsWith('`') && inner.split('`').length % 2 === 0;
  return hasStrayBacktick ? inner.slice(0, -1).trimEnd() : inner;
}
