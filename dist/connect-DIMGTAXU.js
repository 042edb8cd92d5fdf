import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  clientFor,
  token,
  tracerFor
} from "./chunk-MZLEIKER.js";
import "./chunk-22QW7DC7.js";
import "./chunk-F2ACJWH7.js";
import "./chunk-YGBTZ52K.js";
import "./chunk-WX7T47GB.js";
import "./chunk-XNYYMGFK.js";
import "./chunk-CONQXB4L.js";
import "./chunk-GPEOPEA5.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-PV6UBUGC.js";
import "./chunk-OVHFIKN3.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-NR5RSQ4D.js";
import "./chunk-IQOGXMDR.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";
export {
  clientFor,
  token,
  tracerFor
};
