import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/plan/marker.ts
var VERSION = 1;
var MARKER = /^<!-- kops-triage:([a-z]+):v(\d+) ([A-Za-z\d+/=]*) -->(?:\r?\n|$)/;
var MAX_BODY_LENGTH = 65535;
var CUT_NOTICE = "\n\n(Cut to fit.)";
function withMarker(kind, data, text) {
  const payload = Buffer.from(JSON.stringify(data)).toString("base64");
  const body = `<!-- kops-triage:${kind}:v${VERSION} ${payload} -->
${text}`;
  if (body.length <= MAX_BODY_LENGTH) return body;
  return body.slice(0, body.lastIndexOf("\n", MAX_BODY_LENGTH - CUT_NOTICE.length)) + CUT_NOTICE;
}
function hasMarker(kind, body) {
  return MARKER.exec(body)?.[1] === kind;
}
function readMarker(kind, body, schema) {
  return Number(MARKER.exec(body)?.[2]) === VERSION ? readMarkerOfAnyVersion(kind, body, schema) : null;
}
function readMarkerOfAnyVersion(kind, body, schema) {
  const [, foundKind, , payload = ""] = MARKER.exec(body) ?? [];
  if (foundKind !== kind) return null;
  try {
    return schema.parse(JSON.parse(Buffer.from(payload, "base64").toString()));
  } catch {
    return null;
  }
}
function withoutMarker(body) {
  return body.replace(MARKER, "");
}

// src/plan/github-state.ts
function isBotAccount(account) {
  return account?.type === "Bot" || account?.login.endsWith("[bot]") === true;
}
function sameName(a, b) {
  return a !== null && b !== null && a.toLowerCase() === b.toLowerCase();
}

// src/plan/issues/prose.ts
var OPENING_FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
var BARE_FENCE = /^ {0,3}(`{3,}|~{3,})\s*$/;
var QUOTE = /^ {0,3}>/;
var OPENING_HTML = /(?<!`)<(!--|(?:pre|code|blockquote)\b)/i;
var CODE_SPAN = /`[^`]+`/g;
function proseLines(text) {
  const prose = [];
  let endsBlock = null;
  for (const line of text.split(/\r\n?|\n/)) {
    if (endsBlock) {
      if (endsBlock(line)) endsBlock = endsBlock === isQuoteEnd ? fenceOpenedBy(line) : null;
      continue;
    }
    endsBlock = fenceOpenedBy(line) ?? htmlOpenedBy(line) ?? (QUOTE.test(line) ? isQuoteEnd : null);
    if (!endsBlock) prose.push(line);
  }
  return prose.join("\n").split(/\n[ \t]*\n/).flatMap(linesOfParagraph);
}
function linesOfParagraph(paragraph) {
  return paragraph.replaceAll(CODE_SPAN, (span) => span.replaceAll("\n", " ")).split("\n");
}
function isQuoteEnd(line) {
  return line.trim() === "" || OPENING_FENCE.test(line);
}
function fenceOpenedBy(line) {
  const fence = OPENING_FENCE.exec(line)?.[1];
  return fence ? (later) => BARE_FENCE.exec(later)?.[1]?.startsWith(fence) === true : null;
}
function htmlOpenedBy(line) {
  const tag = OPENING_HTML.exec(line)?.[1]?.toLowerCase();
  if (!tag) return null;
  const closes = (later) => later.toLowerCase().includes(tag === "!--" ? "-->" : `</${tag}>`);
  return closes(line) ? null : closes;
}

// src/plan/issues/commands.ts
var VERBS = ["recheck", "mute", "unmute"];
var COMMAND = /^\/kops-triage\s+([a-z]+)\s*$/i;
var ANY_COMMAND = /^\/[a-z][a-z-]*(?:\s|$)/i;
function verbsIn(body) {
  return proseLines(body).flatMap((line) => {
    const word = COMMAND.exec(line)?.[1]?.toLowerCase();
    return VERBS.filter((verb) => verb === word);
  });
}
function holdsOnlyCommands(body) {
  return body.split(/[\r\n]+/).every((line) => line.trim() === "" || ANY_COMMAND.test(line));
}

export {
  isBotAccount,
  sameName,
  withMarker,
  hasMarker,
  readMarker,
  readMarkerOfAnyVersion,
  withoutMarker,
  proseLines,
  verbsIn,
  holdsOnlyCommands
};
