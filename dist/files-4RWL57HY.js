import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  loadEntries,
  readEntries
} from "./chunk-6IQDNANC.js";
import "./chunk-DXAZIEK7.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-RD743SFB.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-R5NR2QAC.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";
export {
  loadEntries,
  readEntries
};
