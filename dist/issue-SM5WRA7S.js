import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  diagnoseIssueFile
} from "./chunk-YO6JKXL5.js";
import "./chunk-ZR2UWK7P.js";
import "./chunk-GYHDZSDW.js";
import {
  readTextFile
} from "./chunk-YTWCPK36.js";
import "./chunk-MOGDB2V6.js";
import {
  displayName,
  present,
  settingsFrom
} from "./chunk-GNBMGRKR.js";

// src/cli/issue.ts
async function issueCommand(path, options) {
  const { config, catalog } = await settingsFrom(options);
  await present(diagnoseIssueFile(await readTextFile(path), displayName(path), catalog, config), config, options);
}
export {
  issueCommand
};
