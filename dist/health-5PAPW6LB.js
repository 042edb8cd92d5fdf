import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  inSession,
  repositoryAddress
} from "./chunk-JDYJZDLI.js";
import "./chunk-EQLB4UM4.js";
import "./chunk-BIWD62I3.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printJson,
  progressBar,
  terminal
} from "./chunk-QXLIE6XP.js";
import {
  healthBlocks,
  readHealth
} from "./chunk-42S3GJ6Q.js";
import "./chunk-NGVRVQK2.js";
import {
  toTerminal
} from "./chunk-QCGH2REO.js";
import "./chunk-ZXZMDHME.js";
import "./chunk-BJRQLLTZ.js";
import "./chunk-5DKDMWRA.js";
import "./chunk-WGJ6LQFU.js";
import "./chunk-ZDVBIUDW.js";
import "./chunk-NZM7K74N.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-7QTK3WG3.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-YY4V633Q.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-6TLLY6A2.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-EXQNIIR2.js";
import "./chunk-C4OC7EMY.js";
import {
  toMarkdown
} from "./chunk-QYKQVBTB.js";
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
import "./chunk-P7YDR4YT.js";
import "./chunk-YGBG635F.js";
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
