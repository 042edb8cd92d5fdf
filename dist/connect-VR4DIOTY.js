import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  clientFor,
  token,
  tracerFor
} from "./chunk-EQLB4UM4.js";
import "./chunk-QXLIE6XP.js";
import "./chunk-QCGH2REO.js";
import "./chunk-NZM7K74N.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-3JANFBI2.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-H2P6MOE2.js";
import "./chunk-4IA3RCE7.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";
export {
  clientFor,
  token,
  tracerFor
};
