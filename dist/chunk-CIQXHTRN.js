import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  commit,
  failureBlocks,
  failureTitle,
  jobLink
} from "./chunk-7OX57665.js";
import {
  code,
  list,
  paragraph,
  toMarkdown
} from "./chunk-XKYKV3G5.js";
import {
  counted,
  shortened,
  withoutControls
} from "./chunk-NR5RSQ4D.js";

// src/render/runs/tracking-issue.ts
var MAX_TITLE = 128;
var REFERENCE_SIGN = /(?:@|#|GH-)(?=\w)/gi;
function trackingTitle({
  track,
  explanation,
  values
}) {
  const title = withValues(failureTitle({ explanation }), values);
  const line = withoutControls(`Failing on ${track}: ${title}`).replace(/\s+/g, " ");
  return shortened(line.replace(REFERENCE_SIGN, "$& ").trim(), MAX_TITLE);
}
function withValues(title, values) {
  return values.length > 0 ? `${title} (${values.join(", ")})` : title;
}
function trackingText({ track, explanation, count, runs, healed }) {
  const items = runs.map(({ job, url, sha, createdAt }) => [
    `${createdAt.slice(0, 10)}: `,
    jobLink({ name: job, url }),
    " at ",
    commit(sha)
  ]);
  return toMarkdown([
    ...failureBlocks({ explanation }),
    paragraph(`Seen in ${counted(count, "run")} on `, code(track), count > runs.length ? ". The latest:" : ":"),
    list(items),
    paragraph(
      healed ? "Three runs in a row have passed since. " : "This issue closes after three passes in a row. ",
      "It reopens if the failure returns, unless you close it as not planned."
    )
  ]);
}

export {
  trackingTitle,
  withValues,
  trackingText
};
