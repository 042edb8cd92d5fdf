import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  inSession,
  repositoryAddress
} from "./chunk-TFWFN3H7.js";
import "./chunk-MZLEIKER.js";
import "./chunk-N7Y5N3YZ.js";
import {
  soleOperand
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printJson,
  progressBar,
  terminal
} from "./chunk-22QW7DC7.js";
import {
  healthBlocks,
  readHealth
} from "./chunk-YDZY4JVW.js";
import "./chunk-U6COAP5M.js";
import {
  toTerminal
} from "./chunk-F2ACJWH7.js";
import "./chunk-6IQDNANC.js";
import "./chunk-CIQXHTRN.js";
import "./chunk-7OX57665.js";
import "./chunk-SLJYQ4GD.js";
import "./chunk-V3OX2ZQB.js";
import "./chunk-GF7TD7TH.js";
import "./chunk-ZDVBIUDW.js";
import "./chunk-YGBTZ52K.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-D4LTHJ5K.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-UAW2Z6V3.js";
import "./chunk-IKRXFIRY.js";
import "./chunk-GSFXRQP5.js";
import "./chunk-ZXN7GWLI.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-JF6W3Y5L.js";
import "./chunk-CVQLU2OB.js";
import "./chunk-RL4GPGT5.js";
import {
  toMarkdown
} from "./chunk-XKYKV3G5.js";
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
