import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  inSession,
  repositoryAddress
} from "./chunk-RN3HBPZQ.js";
import "./chunk-WQ7FNXXM.js";
import "./chunk-4R7CGV7I.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printJson,
  progressBar,
  terminal
} from "./chunk-PANEDFSC.js";
import {
  healthBlocks,
  readHealth
} from "./chunk-YCZVARQY.js";
import "./chunk-YKU5UXTS.js";
import {
  toTerminal
} from "./chunk-GN4KYPDT.js";
import "./chunk-Z7XIX4W6.js";
import "./chunk-V6IJ4ORD.js";
import "./chunk-DD7F2L2H.js";
import "./chunk-SLJYQ4GD.js";
import "./chunk-RVWSF5PB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-ZDVBIUDW.js";
import "./chunk-XDYID6UW.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-NLZKN5G2.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-IMQXZKS2.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-MVYO53ZH.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-AT6RQPMV.js";
import "./chunk-K7F7OZGK.js";
import {
  toMarkdown
} from "./chunk-DTVSF7ZF.js";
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
import "./chunk-P7YDR4YT.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-F2OZ4THU.js";
import "./chunk-V4RWK56N.js";

// src/cli/health.ts
async function healthCommand(options) {
  const address = repositoryAddress(soleOperand(options, "OWNER/REPO"));
  const health = await inSession(
    address,
    options,
    ({ services, settings }) => readHealth(services, settings, { limit: options.limit, progress: progressBar })
  );
  const screen = terminal();
  if (options.format === "json") printJson(health);
  else if (options.format === "markdown") print(toMarkdown(healthBlocks(health, { type: "page" })));
  else print(toTerminal(healthBlocks(health, { type: "terminal", width: screen.width }), screen));
}
export {
  healthCommand
};
