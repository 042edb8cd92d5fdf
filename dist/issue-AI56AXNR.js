import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  present
} from "./chunk-HAR7GRYY.js";
import {
  readTracer,
  settingsFromFlags
} from "./chunk-BIWD62I3.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  printProblem
} from "./chunk-QXLIE6XP.js";
import "./chunk-QCGH2REO.js";
import {
  parseIssueFile
} from "./chunk-ZF5VCW5E.js";
import {
  withManifestCheck
} from "./chunk-TLYWORNQ.js";
import "./chunk-RDS26FMS.js";
import "./chunk-GPEOPEA5.js";
import {
  diagnoseIssue
} from "./chunk-R3IVSPJI.js";
import "./chunk-IPLXKTFH.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-QB4T7AL4.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-EXQNIIR2.js";
import "./chunk-W5K4KPLM.js";
import "./chunk-B73IBKYJ.js";
import "./chunk-C4OC7EMY.js";
import "./chunk-QYKQVBTB.js";
import "./chunk-QZGRQ5JO.js";
import "./chunk-6X3JBRAC.js";
import "./chunk-DEE2DZ5I.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-3JANFBI2.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-H2P6MOE2.js";
import "./chunk-4IA3RCE7.js";
import {
  displayName,
  readTextFile
} from "./chunk-YGBG635F.js";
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
  if (WEB_ADDRESS.test(input)) return (await import("./preview-7OP5PRQ2.js")).previewIssue(input, options);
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
