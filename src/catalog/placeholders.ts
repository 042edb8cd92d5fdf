/** `{machine}`, but not the shell's `${HOME}` or a template's `{{name}}` */
export const PLACEHOLDER = /(?<![${])\{([a-z]\w*)\}/g;

/** An id, a name, an address or a path: nothing that a shell would read as more than one argument, or as a flag. */
const PLAIN_WORD = /^[\w/][\w.:/@+=,-]{0,199}$/;

/** Puts captured values into advice. A value comes from a stranger's text, so a command takes only a plain word. */
export function fillIn(text: string, values: Readonly<Record<string, string | null>>): string {
  const valueOf = (name: string): string => (Object.hasOwn(values, name) ? (values[name] ?? '') : '');
  const inCommand = (name: string): string => (PLAIN_WORD.test(valueOf(name)) ? valueOf(name) : `<${name}>`);
  const inProse = (name: string): string => `\`${valueOf(name).replaceAll('`', "'") || `<${name}>`}\``;
  return text
    .split('`')
    .map((part, index) => part.replace(PLACEHOLDER, (_, name: string) => (index % 2 === 1 ? inCommand : inProse)(name)))
    .join('`');
}
