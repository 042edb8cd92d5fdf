import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readEntries
} from "./chunk-U4ZYBP2M.js";
import "./chunk-ATNUXM5S.js";
import "./chunk-BCRKRLDX.js";
import "./chunk-56DBQVG2.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-R4WYSUOB.js";
import "./chunk-SQJ4767P.js";
import {
  InputError,
  PLACEHOLDER,
  catalogOf,
  countHoles,
  counted,
  normalizeText,
  print,
  printJson,
  printProblem,
  safeForTerminal,
  sampleOf,
  settingsFrom,
  terminal,
  usageError
} from "./chunk-4KZOTLKT.js";

// src/catalog/check.ts
function checkEntries(entries, catalog) {
  const slugs = firstHolders(entries, ({ slug }) => [slug]);
  const messages = firstHolders(entries, messageKeys);
  return entries.flatMap((entry) => {
    const duplicates = [
      ...repeats(entry, "slug", [entry.slug], slugs),
      ...repeats(entry, "message", messageKeys(entry), messages)
    ];
    const problems = duplicates.length > 0 || catalog.get(entry.slug) !== entry ? duplicates : [...shadows(entry, catalog), ...failedExamples(entry, catalog), ...danglingNames(entry, catalog)];
    return problems.map((problem) => `${entry.origin}: ${entry.slug}: ${problem}`);
  });
}
function messageKeys({ messages }) {
  return messages.map(({ text }) => text.toLowerCase());
}
function firstHolders(entries, keysOf) {
  return new Map(entries.flatMap((entry) => keysOf(entry).map((key) => [key, entry])).reverse());
}
function repeats(entry, what, keys, holders) {
  return keys.flatMap((key) => {
    const holder = holders.get(key);
    return holder && holder !== entry ? [`the ${what} ${JSON.stringify(key)} is also in ${holder.origin}`] : [];
  });
}
function winnerOf(line, catalog) {
  return catalog.match(normalizeText(line))[0]?.entry;
}
function shadows(entry, catalog) {
  return entry.messages.flatMap(({ text, regex }) => {
    const winner = regex ? entry : winnerOf(sampleOf(text), catalog);
    if (winner === entry) return [];
    return [`${JSON.stringify(text)} is ${winner ? `shadowed by ${winner.slug}` : "ruled out by its own `unless`"}`];
  });
}
function failedExamples(entry, catalog) {
  const missed = entry.examples.match.flatMap((example) => {
    const winner = winnerOf(example, catalog);
    const outcome = winner ? `is won by ${winner.slug}` : "does not match";
    return winner === entry ? [] : [`the example ${JSON.stringify(example)} ${outcome}`];
  });
  const wronglyWon = entry.examples.noMatch.filter((example) => winnerOf(example, catalog) === entry);
  return [...missed, ...wronglyWon.map((example) => `the noMatch example ${JSON.stringify(example)} matches`)];
}
function danglingNames(entry, catalog) {
  const captured = entry.messages.flatMap(
    ({ text, regex, captures }) => regex ? captures : captures.slice(0, countHoles(text))
  );
  const advice = [...entry.commonSituations, ...entry.solutions, ...entry.ask].map(({ text }) => text);
  const used = [...[entry.documentation, ...advice].join("\n").matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
  const uncaptured = [...new Set(used)].filter((name) => name !== "cluster" && !captured.includes(name));
  return [
    ...entry.symptomOf.filter((slug) => !catalog.get(slug)).map((slug) => `symptomOf names ${slug}, which does not exist`),
    ...uncaptured.map((name) => `{${name}} is not captured by any message`)
  ];
}

// src/cli/catalog.ts
async function catalogCommand(options) {
  const [action, ...paths] = options.operands;
  const catalogPaths = [...options.catalogPaths, ...paths];
  if (action === "list") await list({ ...options, catalogPaths });
  else if (action === "check") check(catalogPaths);
  else throw usageError('catalog needs "list" or "check"');
}
async function list(options) {
  const { catalog } = await settingsFrom(options);
  const rows = catalog.entries.map(({ slug, area, role, title }) => ({ slug, area, role, title }));
  const { colours } = await terminal();
  const slugWidth = Math.max(...rows.map(({ slug }) => slug.length));
  const lines = rows.map(
    ({ slug, area, role, title }) => [
      colours.bold(slug.padEnd(slugWidth)),
      colours.dim((area ?? "").padEnd(15)),
      role.padEnd(8),
      safeForTerminal(title)
    ].join(" ")
  );
  if (options.format === "json") printJson(rows);
  else print(lines.join("\n"));
}
function check(paths) {
  const own = paths.length > 0 ? readEntries(paths) : null;
  const shipped = catalogOf().entries;
  const entries = own?.entries ?? shipped;
  const catalog = catalogOf(own?.entries);
  const builtin = own ? shipped.filter((entry) => catalog.get(entry.slug) === entry) : [];
  for (const overlap of checkEntries(builtin, catalog)) print(safeForTerminal(`note: ${overlap}`));
  const problems = [...own?.problems ?? [], ...checkEntries(entries, catalog)];
  const last = problems.pop();
  problems.forEach(printProblem);
  if (last !== void 0) throw new InputError(last);
  print(`${counted(entries.length, "entry", "entries")} checked, no problems`);
}
export {
  catalogCommand
};
