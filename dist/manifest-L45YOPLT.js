import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  tracerFor
} from "./chunk-MZLEIKER.js";
import {
  settingsFromFlags
} from "./chunk-N7Y5N3YZ.js";
import {
  usageError
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printJson,
  printProblem
} from "./chunk-22QW7DC7.js";
import {
  checkManifestFiles,
  parseKopsVersion
} from "./chunk-IV7OY5FQ.js";
import {
  safeForTerminal
} from "./chunk-F2ACJWH7.js";
import "./chunk-YGBTZ52K.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-VARBXDLM.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-IUSS6ADL.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-CVQLU2OB.js";
import {
  outcomeSentence
} from "./chunk-QM4KJLLD.js";
import "./chunk-XKYKV3G5.js";
import "./chunk-6X3JBRAC.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-PV6UBUGC.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import "./chunk-IQOGXMDR.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// src/cli/manifest.ts
var HAS_PROBLEMS = 2;
async function manifestCommand(options) {
  const { operands, format, source = "github" } = options;
  if (operands.length === 0) throw usageError('manifest needs a file, or "-"');
  const version = parseKopsVersion(options["kops-version"], "--kops-version");
  const { config } = await settingsFromFlags(options);
  const sourceName = source === "github" ? config.source.repository : source;
  const report = await checkManifestFiles(operands, version, await tracerFor(source, config), sourceName);
  const { manifestProblems: problems, checked, checkedAgainst } = report;
  report.skipped.forEach(printProblem);
  if (format === "json") printJson(report);
  else if (format === "markdown") print(report.comment);
  else {
    const lines = problems.map(({ file = "", line, message }) => `${file}:${line}: ${message}`);
    print(safeForTerminal([...lines, outcomeSentence(problems, checked, checkedAgainst)].join("\n")));
  }
  if (problems.length > 0) process.exitCode = HAS_PROBLEMS;
}
export {
  manifestCommand
};
