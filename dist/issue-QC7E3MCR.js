import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  present
} from "./chunk-2PYN3CMM.js";
import {
  readTracer,
  settingsFromFlags
} from "./chunk-4R7CGV7I.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  printProblem
} from "./chunk-PANEDFSC.js";
import "./chunk-GN4KYPDT.js";
import {
  parseIssueFile
} from "./chunk-ZF5VCW5E.js";
import {
  withManifestCheck
} from "./chunk-LPIFX4KO.js";
import "./chunk-KRVXSKRC.js";
import "./chunk-GPEOPEA5.js";
import {
  diagnoseIssue
} from "./chunk-YRZNO6ER.js";
import "./chunk-MEOUD5DL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-7EBDWZXR.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-AT6RQPMV.js";
import "./chunk-EJFVBPWO.js";
import "./chunk-FO2VCBCA.js";
import "./chunk-K7F7OZGK.js";
import "./chunk-DTVSF7ZF.js";
import "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import "./chunk-DEE2DZ5I.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-HJCJK3MM.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-IVEKAC6B.js";
import "./chunk-ZYIJ32CF.js";
import {
  displayName,
  readTextFile
} from "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  messageOf
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// src/cli/issue.ts
var WEB_ADDRESS = /^https?:\/\//;
async function issueCommand(options) {
  const input = soleOperand(options, 'a file, "-" or an address on GitHub');
  if (WEB_ADDRESS.test(input)) return (await import("./preview-AZHJPIAF.js")).previewIssue(input, options);
  const { config, catalog } = await settingsFromFlags(options);
  const thread = parseIssueFile(await readTextFile(input), displayName(input));
  const found = diagnoseIssue(thread, catalog, config);
  const tracer = await readTracer(options, config);
  const checked = await (tracer && withManifestCheck(found, thread, config, tracer).catch((error) => {
    printProblem(`the manifest was not checked: ${messageOf(error)}`);
    return null;
  }));
  await present(checked ?? found, config, options);
}
export {
  issueCommand
};
