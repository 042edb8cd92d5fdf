import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/catalog/placeholders.ts
var PLACEHOLDER = /(?<![${])\{([a-z]\w*)\}/g;
var PLAIN_WORD = /^[\w/][\w.:/@+=,-]{0,199}$/;
function fillIn(text, values) {
  const valueOf = (name) => Object.hasOwn(values, name) ? values[name] ?? "" : "";
  const inCommand = (name) => PLAIN_WORD.test(valueOf(name)) ? valueOf(name) : `<${name}>`;
  const inProse = (name) => `\`${valueOf(name).replaceAll("`", "'") || `<${name}>`}\``;
  return text.split("`").map((part, index) => part.replace(PLACEHOLDER, (_, name) => (index % 2 === 1 ? inCommand : inProse)(name))).join("`");
}

export {
  PLACEHOLDER,
  fillIn
};
