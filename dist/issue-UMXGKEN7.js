import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  diagnoseIssueFile
} from "./chunk-374VQGRW.js";
import "./chunk-V3ZBW4JH.js";
import "./chunk-56DBQVG2.js";
import {
  readTextFile
} from "./chunk-6HAY7W2F.js";
import "./chunk-R4WYSUOB.js";
import {
  displayName,
  present,
  settingsFrom
} from "./chunk-4KZOTLKT.js";

// src/cli/issue.ts
async function issueCommand(path, options) {
  const { config, catalog } = await settingsFrom(options);
  await present(diagnoseIssueFile(await readTextFile(path), displayName(path), catalog, config), config, options);
}
export {
  issueCommand
};
