import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseConfig
} from "./chunk-ZDVBIUDW.js";
import "./chunk-TRL7H3AA.js";
import "./chunk-L3UC3SYL.js";
import "./chunk-SV4GLOHN.js";
import "./chunk-BVVHQLHM.js";
import "./chunk-5WVLQGVI.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";
export {
  parseConfig
};
