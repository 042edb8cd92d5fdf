/** What stands in a manifest for something else: redactions, elisions, and the actions of templates. */

export const PLACEHOLDER = 'PLACEHOLDER';

/** `{{ .name }}`, Jinja's `{% if x %}`, Terraform's `%{ for }`, ERB's `<%= x %>` or a shell's `${NAME}` */
const ACTION = /\{\{.{0,500}?\}\}(?!\})|\{[%#].{0,500}?[%#]\}|[%$]\{[^{}]{0,500}\}|<%.{0,500}?%>/g;
/** `...`, `[...]`, `<snip>`, `(other fields)`, `***`, `xxx`, `REDACTED` or `etc.`, alone on a line */
const ELISION =
  /^(?:[.…*]{2,}.*|…|[[({] ?[.…]+ ?[\])}]|<[^<>]*>|\([^()]*\)|[-[ ]{0,6}(?:x{3,}|snip(?:ped)?|redacted|removed|omitted|truncated|etc\.?)[-\] ]{0,6}|(?:PLACEHOLDER ?)+)$/i;
/** `# ...`, or ytt's `#@ if` */
const ELIDING_COMMENT = /^# ?(?:\.\.\.|…|@)/;
/** `{{- if .x }}`, `{{ end }}` or `{% for a in b %}`. Not `else`, after which a key's parent may be any above. */
const CONDITION = /^\s*(?:\{[{%]|%\{)[-~]? *(?:if|range|with|for|end(?:if|for)?)\b[^{}]*\}\}?\s*$/;
/** The `  key: ` or `  - ` before a value, and the value */
const ENTRY = /^(\s*(?:- +)*(?:[\w./"'-]{1,200}: +|- +))(\S.*)$/;
/** Values that are no longer YAML, or of another type: `***`, `*.example.com`, `[redacted]`, `{...}`, `<a>: b` */
const REDACTED_VALUE =
  /^(?:\*(?![\w-]+\s*(?:#.*)?$)|\*(?:redacted|removed|hidden)|[<%@`█]|[[{] ?(?:[.…*]+|x{2,}|[\w ]{0,30}(?:redact|remov|omit|hidden|snip|mask|censor)[\w ]{0,30}) ?[\]}]|\[[\w -]+\][^\s,]|!+\W)/i;
/** `xxx`, `x.x.x.x/32`, `$NAME`, `YOUR_IP`, `my-subnets`, `(three of them)`, `???` or a remark in several words */
const STANDS_IN =
  /PLACEHOLDER|xx|\bx\b|\.\.\.|…|\*\*|\?\?|redact|remov|omit|hidden|snip|mask|censor|secret|sanitiz|obfusc|^(?:my|your|some)\b|^[$(<#_~-]/i;
const CAPITALS = /^[A-Z][A-Z_ -]*$/;

/** Whether lines were left out here, or a template may put some in. */
export function isElision(line: string): boolean {
  const text = line.replaceAll(ACTION, PLACEHOLDER).trim();
  return ELISION.test(text) || ELIDING_COMMENT.test(text);
}

export function isCondition(line: string): boolean {
  return CONDITION.test(line);
}

/** The line as valid YAML: empty for a gap, and with `PLACEHOLDER` for what hides a value. */
export function withPlaceholders(line: string): string {
  if (isElision(line)) return '';
  const text = line.replaceAll(ACTION, PLACEHOLDER);
  const [, before, value = ''] = ENTRY.exec(text) ?? [];
  return before !== undefined && !value.startsWith('<<:') && REDACTED_VALUE.test(value) ? before + PLACEHOLDER : text;
}

/** Whether a text that stands where none belongs is only a stand-in for what was there. */
export function standsForValue(text: string): boolean {
  return STANDS_IN.test(text) || CAPITALS.test(text);
}
