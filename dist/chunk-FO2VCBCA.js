import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  list,
  paragraph,
  prose,
  strong
} from "./chunk-DTVSF7ZF.js";
import {
  counted
} from "./chunk-IVEKAC6B.js";

// src/render/manifest.ts
var MAX_SHOWN = 5;
var MAX_IN_SUMMARY = 200;
var BEFORE_MEND = /(?<=`)(?=: )/;
function pastedProblemBlocks(problems, { leads }) {
  const [first, ...others] = problems;
  if (!first) return [];
  const sentence = prose(first.message.replace(BEFORE_MEND, ` in your manifest (line ${first.line})`));
  const opening = leads ? paragraph(strong(sentence)) : paragraph("Also, ", sentence, first.message.endsWith("?") ? "" : ".");
  return [opening, ...listed(others, MAX_SHOWN - 1, ({ line }) => `Line ${line}`)];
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
