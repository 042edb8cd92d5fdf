import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  diagnoseIssueFile
} from "./chunk-WZTGMXLO.js";
import "./chunk-AFX2YMQH.js";
import "./chunk-TTFLKLFT.js";
import {
  readTextFile
} from "./chunk-AWJLRYE2.js";
import "./chunk-WTI5FVIT.js";
import {
  displayName,
  present,
  settingsFrom
} from "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";

// src/cli/issue.ts
async function issueCommand(path, options) {
  const { config, catalog } = await settingsFrom(options);
  await present(diagnoseIssueFile(await readTextFile(path), displayName(path), catalog, config), config, options);
}
export {
  issueCommand
};
