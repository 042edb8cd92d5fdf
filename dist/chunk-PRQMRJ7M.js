import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readTracer
} from "./chunk-N7Y5N3YZ.js";
import {
  print,
  printJson,
  terminal
} from "./chunk-22QW7DC7.js";
import {
  safeForTerminal,
  toTerminal
} from "./chunk-F2ACJWH7.js";
import {
  issueBlocks,
  toReport
} from "./chunk-773TRMBG.js";
import {
  logBlocks,
  titleOf
} from "./chunk-RL4GPGT5.js";
import {
  codeBlock,
  paragraph,
  strong,
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  leadOf
} from "./chunk-PV6UBUGC.js";
import {
  shortened
} from "./chunk-NR5RSQ4D.js";
import {
  joinParagraphs,
  redact,
  redactAll
} from "./chunk-IQOGXMDR.js";

// src/render/ranking.ts
var MAX_QUOTED = 160;
function rankingBlocks(ranking) {
  if (ranking.length === 0) return [paragraph(strong("No line was a candidate for the lead"))];
  const lines = ranking.flatMap(({ leads, score, file, line, kind, slug, text, features }) => [
    [score.toFixed(1).padStart(5), `${file ?? "line"}:${line}`, kind, slug, leads && "<- leads"].filter(Boolean).join("  "),
    `       ${shortened(text, MAX_QUOTED)}`,
    `       ${Object.entries(features).map(([name, points]) => `${name} ${points < 0 ? "" : "+"}${points}`).join(", ")}`
  ]);
  return [paragraph(strong("The candidates, the best first")), codeBlock(lines)];
}

// src/cli/present.ts
async function present(found, config, options) {
  const { format, why } = options;
  const tracer = await readTracer(options, config);
  const diagnosis = await tracer?.trace(found) ?? found;
  const report = toReport(diagnosis, config);
  const { clusterName, ranking } = redactAll({ ...diagnosis.clues, prefixes: [] });
  if (!why || !ranking) printReport(report, format, clusterName);
  else if (format === "json") printJson({ ...report, ranking });
  else {
    printReport(report, format, clusterName);
    print(redact(""));
    printBlocks(rankingBlocks(ranking), format);
  }
}
function printBlocks(blocks, format) {
  print(format === "markdown" ? toMarkdown(blocks) : toTerminal(blocks, terminal()));
}
function printReport(report, format, clusterName = null) {
  if (format === "json") {
    printJson(report);
  } else if (format === "markdown") {
    if (report.comment !== null) print(report.comment);
  } else {
    const blocks = report.subject === "log" ? logBlocks(report) : issueBlocks(report, clusterName) ?? silence(report);
    const screen = terminal();
    print(joinParagraphs([toTerminal(blocks, screen), footer(report, screen)]));
  }
}
function silence(report) {
  const lead = leadOf(report);
  return [paragraph("The bot would not comment. ", lead ? ["There are no notes yet for ", titleOf(lead), "."] : [])];
}
function footer({ facts, labels }, { colours }) {
  const fields = [
    facts.kopsVersion && `kOps ${facts.kopsVersion}`,
    facts.kubernetesVersion && `Kubernetes ${facts.kubernetesVersion}`,
    facts.cloud && `cloud ${facts.cloud}`,
    labels.length > 0 && `labels ${labels.join(", ")}`
  ].filter(Boolean);
  return fields.length > 0 ? redact(colours.dim(safeForTerminal(fields.join(" \xB7 ")))) : null;
}

export {
  present,
  printBlocks,
  printReport
};
