import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  present
} from "./chunk-PRQMRJ7M.js";
import {
  settingsFromFlags
} from "./chunk-N7Y5N3YZ.js";
import {
  usageError
} from "./chunk-E7ANBAXM.js";
import "./chunk-22QW7DC7.js";
import "./chunk-F2ACJWH7.js";
import {
  prowGateway
} from "./chunk-D4LTHJ5K.js";
import {
  pathsSource
} from "./chunk-GHFQRS2I.js";
import {
  diagnoseIncident
} from "./chunk-UAW2Z6V3.js";
import {
  parseProwAddress
} from "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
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
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";
import "./chunk-F2OZ4THU.js";
import "./chunk-V4RWK56N.js";

// src/cli/log.ts
var ADDRESS = /^(?:https?|gs):\/\//;
var IN_STORAGE = /\/view\/gc?s\/|^gs:/;
var REDRAW_MS = 100;
var CLEAR_LINE = "\r\x1B[K";
async function logCommand(options) {
  const { operands } = options;
  const address = operands.find((operand) => ADDRESS.test(operand));
  if (operands.length === 0) throw usageError('log needs a file, a folder, "-", or the address of a run');
  if (address && operands.length > 1)
    throw usageError(`log takes an address alone, but got ${operands.length} operands`);
  if (address && !IN_STORAGE.test(address)) return (await import("./preview-L3MEAC22.js")).previewRun(address, options);
  const source = address ? prowSource(address) : pathsSource(operands);
  const { config, catalog } = await settingsFromFlags(options);
  const name = operands.length > 1 ? "the files named" : operands[0];
  const { onProgress, clear } = progressLine(process.stderr);
  await present(await diagnoseIncident(source, catalog, { name, onProgress }).finally(clear), config, options);
}
function prowSource(url) {
  const address = parseProwAddress(url);
  if (address) return prowGateway().files(address);
  throw new InputError(`${url}: not the address of a Prow job, such as https://prow.k8s.io/view/gs/BUCKET/logs/JOB/ID`);
}
function progressLine(stream) {
  let drawnAt;
  return {
    onProgress({ files, totalFiles, bytes }) {
      if (!stream.isTTY || performance.now() - (drawnAt ?? -Infinity) < REDRAW_MS) return;
      drawnAt = performance.now();
      const done = totalFiles === null ? `Found ${files} files` : `Read ${files}/${totalFiles} files`;
      stream.write(`${CLEAR_LINE}${done}, ${Math.round(bytes / 2 ** 20)} MiB`);
    },
    clear() {
      if (drawnAt !== void 0) stream.write(CLEAR_LINE);
    }
  };
}
export {
  logCommand,
  progressLine
};
