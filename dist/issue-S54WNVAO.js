import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  present
} from "./chunk-PRQMRJ7M.js";
import {
  readTracer,
  settingsFromFlags
} from "./chunk-N7Y5N3YZ.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  printProblem
} from "./chunk-22QW7DC7.js";
import "./chunk-F2ACJWH7.js";
import {
  parseIssueFile
} from "./chunk-ZF5VCW5E.js";
import {
  withManifestCheck
} from "./chunk-QQYKS5CQ.js";
import "./chunk-VARBXDLM.js";
import "./chunk-GPEOPEA5.js";
import {
  diagnoseIssue
} from "./chunk-T2YV2W5O.js";
import "./chunk-IUSS6ADL.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-VYBA6FNV.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-JF6W3Y5L.js";
import "./chunk-CVQLU2OB.js";
import "./chunk-773TRMBG.js";
import "./chunk-QM4KJLLD.js";
import "./chunk-RL4GPGT5.js";
import "./chunk-XKYKV3G5.js";
import "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import "./chunk-RD743SFB.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-PV6UBUGC.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import "./chunk-IQOGXMDR.js";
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
  if (WEB_ADDRESS.test(input)) return (await import("./preview-L3MEAC22.js")).previewIssue(input, options);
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
