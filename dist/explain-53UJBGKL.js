import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  printBlocks
} from "./chunk-PRQMRJ7M.js";
import {
  settingsFromFlags
} from "./chunk-N7Y5N3YZ.js";
import {
  usageError
} from "./chunk-E7ANBAXM.js";
import {
  printJson
} from "./chunk-22QW7DC7.js";
import "./chunk-F2ACJWH7.js";
import "./chunk-773TRMBG.js";
import "./chunk-QM4KJLLD.js";
import {
  stepsToApply,
  withApplying
} from "./chunk-RL4GPGT5.js";
import {
  code,
  codeBlock,
  link,
  list,
  paragraph,
  prose,
  series,
  strong
} from "./chunk-XKYKV3G5.js";
import {
  fillIn
} from "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import {
  CLOUD_NAMES
} from "./chunk-RD743SFB.js";
import "./chunk-SV4GLOHN.js";
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import "./chunk-PV6UBUGC.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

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
  const step = ({ text: action, warning, ...limits }) => {
    const scope = [...placeWords(limits), ...scopeWords(limits)];
    return [
      scope.length > 0 ? prose(`(${scope.join("; ")}) `) : "",
      warning ? [strong("Warning: ", text(warning)), " "] : [],
      text(action)
    ];
  };
  return [
    paragraph(strong(prose(entry.title))),
    paragraph(code(entry.slug), prose(`. ${summaryLine(entry).join("; ")}.`)),
    codeBlock(entry.messages.map((message) => message.text)),
    paragraph(text(entry.documentation)),
    ...section("When it happens", entry.triggerScenarios.map(text)),
    ...section("Likely causes", listCauses(entry).map(step)),
    ...section("To try", listSteps(entry).map(step), { ordered: true }),
    ...section("To prevent it", entry.preventionTips.map(text)),
    ...section(
      "What to ask for",
      entry.ask.map((question) => text(question.text))
    ),
    ...entry.symptomOf.length > 0 ? [paragraph("Can follow from ", series(entry.symptomOf.map(code), "or"), ".")] : [],
    ...CODE_FIELDS.flatMap(
      ([field, title]) => entry[field] ? [paragraph(strong(title)), codeBlock(entry[field])] : []
    ),
    ...section("Links", [...sourceLink(entry), ...entry.links.map(({ title, url }) => link(title, url))])
  ];
}
function listCauses({ commonSituations }) {
  return commonSituations.toSorted((a, b) => Number(a.when !== void 0) - Number(b.when !== void 0));
}
function listSteps({ commonSituations, solutions }) {
  const conditional = commonSituations.flatMap(
    ({ when, solutions: solutions2 = [] }) => solutions2.map((step) => ({ when, ...step }))
  );
  const steps = [...solutions, ...conditional];
  const reconcile = steps.some(({ applies }) => applies === "upgrade");
  return withApplying(steps, (application) => {
    const stepsFor = (terraform) => stepsToApply(application, { terraform, reconcile, upgrades: reconcile });
    const [withTerraform] = stepsFor(true);
    const alternative = withTerraform ? [
      {
        ...withTerraform,
        text: `${withTerraform.text} This takes the place of the step before.`,
        when: { shows: ["Terraform"] }
      }
    ] : [];
    return stepsFor(false).toSpliced(1, 0, ...alternative);
  });
}
function section(title, items, options) {
  return items.length > 0 ? [paragraph(strong(title)), list(items, options)] : [];
}
function summaryLine(entry) {
  return [
    ROLES[entry.role] + (entry.transient ? " that often passes by itself" : ""),
    ...entry.area ? [`area ${entry.area}`] : [],
    ...scopeWords(entry),
    ...entry.fixedIn ? [`fixed in kOps ${entry.fixedIn}`] : [],
    ...entry.bug ? [describeBug(entry.bug)] : [],
    ...entry.infrastructure ? ["a fault of the infrastructure"] : [],
    ...entry.deterministic ? ["never flaky"] : [],
    ...entry.flake ? [`a known flake, tracked in issue \`${entry.flake.issue}\``] : [],
    ...entry.severity ? [`severity ${entry.severity}`] : [],
    ...entry.tags.length > 0 ? [`tags ${entry.tags.join(", ")}`] : []
  ];
}
function describeBug({ introducedIn, fixedIn }) {
  return `a bug${introducedIn ? ` since kOps ${introducedIn}` : ""}, fixed in kOps ${fixedIn.join(", ")}`;
}
function placeWords({ where, printedBy }) {
  return [...where ? [AUDIENCES[where]] : [], ...printedBy ? [`printed in a ${printedBy.join(" or ")}`] : []];
}
function scopeWords(scope) {
  const { clouds = [], products = [], versions, when = {}, except } = scope;
  const words = [
    clouds.map((cloud) => CLOUD_NAMES[cloud]).join(", "),
    products.join(", "),
    versions && `kOps ${versions}`,
    ...conditionWords(when),
    except && `except: ${except.map((each) => conditionWords(each).join(" and ")).join(", or ")}`
  ];
  return words.filter((word) => Boolean(word));
}
function conditionWords(when) {
  const anyOf = (texts) => texts.map((text) => `\`${text}\``).join(" or ");
  const words = [
    when.kubernetes && `Kubernetes ${when.kubernetes}`,
    when.manifestSets && `the manifest sets ${anyOf(when.manifestSets)}`,
    when.manifestOmits && `the manifest does not set ${anyOf(when.manifestOmits)}`,
    when.errorQuotes && `the error names the value of ${anyOf(when.errorQuotes)}`,
    when.upgradeTo && `an upgrade to Kubernetes ${when.upgradeTo}`,
    when.skipsMinor && "an upgrade that skips a minor version",
    when.shows && `with ${anyOf(when.shows)}`,
    when.states && `with ${anyOf(when.states)}`,
    when.lacks && `without ${anyOf(when.lacks)}`
  ];
  return words.filter((word) => Boolean(word));
}
function sourceLink({ filePath, lineNumber, githubUrl }) {
  if (filePath === void 0 && githubUrl === void 0) return [];
  const place = filePath === void 0 ? "this code" : code(lineNumber ? `${filePath}:${lineNumber}` : filePath);
  return [["Printed by ", link(place, githubUrl ?? "")]];
}

// src/cli/explain.ts
var MAX_SUGGESTIONS = 8;
async function explainCommand(options) {
  const query = redact(normalizeText(options.operands.join(" "))).trim();
  if (query === "") throw usageError("explain needs an error message or a slug");
  const { catalog } = await settingsFromFlags(options);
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
  printBlocks(blocks, options.format);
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
