import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  list,
  paragraph,
  prose,
  strong
} from "./chunk-XKYKV3G5.js";
import {
  counted
} from "./chunk-NR5RSQ4D.js";

// src/render/manifest.ts
var MAX_SHOWN = 5;
var MAX_IN_SUMMARY = 200;
var BEFORE_MEND = /(?<=`)(?=: )/;
function pastedProblemBlocks(problems, { leads }) {
  const [first, ...others] = problems;
  if (!first) return [];
  const sentence = prose(first.message.replace(BEFORE_MEND, ` in your ${manifestOf(first)} (line ${lineOf(first)})`));
  const opening = leads ? paragraph(strong(sentence)) : paragraph("Also, ", sentence, first.message.endsWith("?") ? "" : ".");
  const isInOne = others.every((other) => manifestOf(other) === manifestOf(first));
  const place = (problem) => prose(`${isInOne ? "Line" : `Your ${manifestOf(problem)}, line`} ${lineOf(problem)}`);
  return [opening, ...listed(others, MAX_SHOWN - 1, place)];
}
function manifestOf({ inManifest }) {
  const { kind = "manifest", name } = inManifest ?? {};
  return name === void 0 ? kind : `${kind} \`${name}\``;
}
function lineOf({ inManifest, line }) {
  return inManifest?.line ?? line;
}
function fileProblemBlocks(problems, checked, origin) {
  const place = ({ file = "", line }) => prose(`\`${file}:${line}\``);
  return [paragraph(strong(outcomeSentence(problems, checked, origin))), ...listed(problems, MAX_IN_SUMMARY, place)];
}
function outcomeSentence(problems, checked, origin) {
  if (checked + problems.length === 0) return "No manifest was checked.";
  const found = problems.length === 0 ? "No problems" : counted(problems.length, "problem");
  return `${found} in ${counted(checked, "manifest")}, checked against the CRDs of ${origin}.`;
}
function listed(problems, limit, place) {
  if (problems.length === 0) return [];
  const items = problems.slice(0, limit).map((problem) => [place(problem), ": ", prose(problem.message)]);
  return [list(problems.length > limit ? [...items, `and ${problems.length - limit} more`] : items)];
}

export {
  pastedProblemBlocks,
  fileProblemBlocks,
  outcomeSentence
};
