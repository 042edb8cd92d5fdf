import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  clientFor,
  token,
  tracerFor
} from "./chunk-WQ7FNXXM.js";
import "./chunk-PANEDFSC.js";
import "./chunk-GN4KYPDT.js";
import "./chunk-XDYID6UW.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-HJCJK3MM.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-IVEKAC6B.js";
import "./chunk-ZYIJ32CF.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";
export {
  clientFor,
  token,
  tracerFor
};
