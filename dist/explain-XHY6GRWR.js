import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  CLOUD_NAMES,
  code,
  codeBlock,
  fillIn,
  link,
  list,
  normalizeText,
  paragraph,
  print,
  printJson,
  prose,
  redact,
  series,
  settingsFrom,
  strong,
  terminal,
  toMarkdown,
  toTerminal,
  usageError,
  withoutRunnerCommands
} from "./chunk-4KZOTLKT.js";

// src/render/entry.ts
var ROLES = { cause: "A cause", symptom: "A symptom", harmless: "Harmless" };
var AUDIENCES = { ci: "in CI", issue: "on a live cluster" };
var CODE_FIELDS = [
  ["exampleFix", "Example fix"],
  ["validationCode", "Validation code"],
  ["typeGuard", "Type guard"],
  ["tryCatchPattern", "Handling the error"]
];
function entryBlocks(entry, captures) {
  const text = (advice) => prose(fillIn(advice, captures));
  const step = ({ text: action, warning, ...conditions }) => {
    const scope = [...conditions.where ? [AUDIENCES[conditions.where]] : [], ...scopeWords(conditions)];
    return [
      scope.length > 0 ? `(${scope.join("; ")}) ` : "",
      text(action),
      warning ? [" ", strong(text(warning))] : []
    ];
  };
  return [
    paragraph(strong(prose(entry.title))),
    paragraph(code(entry.slug), `. ${summaryOf(entry).join("; ")}.`),
    codeBlock(entry.messages.map((message) => message.text)),
    paragraph(text(entry.documentation)),
    ...section("When it happens", entry.triggerScenarios.map(text)),
    ...section("Likely causes", entry.commonSituations.map(step)),
    ...section("To try", entry.solutions.map(step), { ordered: true }),
    ...section("To prevent it", entry.preventionTips.map(text)),
    ...section(
      "What to ask for",
      entry.ask.map((question) => text(question.text))
    ),
    ...entry.symptomOf.length > 0 ? [paragraph("Can follow from ", series(entry.symptomOf.map(code), "or"), ".")] : [],
    ...CODE_FIELDS.flatMap(
      ([field, title]) => entry[field] ? [paragraph(strong(title)), codeBlock(entry[field])] : []
    ),
    ...section("Links", [...sourceOf(entry), ...entry.links.map(({ title, url }) => link(title, url))])
  ];
}
function section(title, items, options) {
  return items.length > 0 ? [paragraph(strong(title)), list(items, options)] : [];
}
function summaryOf(entry) {
  return [
    ROLES[entry.role] + (entry.transient ? " that often passes by itself" : ""),
    ...entry.area ? [`area ${entry.area}`] : [],
    ...scopeWords(entry),
    ...entry.fixedIn ? [`fixed in kOps ${entry.fixedIn}`] : [],
    ...entry.severity ? [`severity ${entry.severity}`] : [],
    ...entry.tags.length > 0 ? [`tags ${entry.tags.join(", ")}`] : []
  ];
}
function scopeWords({ clouds = [], products = [], versions }) {
  const words = [
    clouds.map((cloud) => CLOUD_NAMES[cloud]).join(", "),
    products.join(", "),
    versions && `kOps ${versions}`
  ];
  return words.filter((word) => Boolean(word));
}
function sourceOf({ filePath, lineNumber, githubUrl }) {
  if (filePath === void 0 && githubUrl === void 0) return [];
  const place = filePath === void 0 ? "this code" : code(lineNumber ? `${filePath}:${lineNumber}` : filePath);
  return [["Printed by ", link(place, githubUrl ?? "")]];
}

// src/cli/explain.ts
var MAX_SUGGESTIONS = 8;
async function explainCommand(options) {
  const query = redact(normalizeText(options.operands.join(" "))).trim();
  if (query === "") throw usageError("explain needs an error message or a slug");
  const { catalog } = await settingsFrom(options);
  const candidates = entriesMentioning(query, catalog);
  const found = lookUp(query, catalog) ?? (candidates.length === 1 ? candidates[0] : void 0);
  if (options.format === "json") {
    printJson(
      found ? { ...found.entry, messages: found.entry.messages.map(({ text }) => text), captures: found.captures } : null
    );
    return;
  }
  const suggestions = candidates.slice(0, MAX_SUGGESTIONS).map(({ entry }) => [code(entry.slug), ": ", prose(entry.title)]);
  const blocks = found ? entryBlocks(found.entry, found.captures) : [
    paragraph("No entry matches this.", suggestions.length > 0 ? " These have the same words:" : ""),
    list(suggestions)
  ];
  print(
    options.format === "markdown" ? withoutRunnerCommands(toMarkdown(blocks)) : toTerminal(blocks, await terminal())
  );
}
function lookUp(query, catalog) {
  const named = catalog.get(query);
  return named ? { entry: named, captures: {} } : query.split("\n").flatMap((line) => catalog.match(line))[0];
}
function entriesMentioning(query, catalog) {
  const words = query.toLowerCase().split(/\s+/);
  const mentions = ({ slug, title, messages }) => {
    const text = [slug, title, ...messages.map((message) => message.text)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return catalog.entries.filter(mentions).map((entry) => ({ entry, captures: {} }));
}
export {
  explainCommand
};
