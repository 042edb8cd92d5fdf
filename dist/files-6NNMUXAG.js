import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readEntries
} from "./chunk-CJ7ECZ4K.js";
import "./chunk-2ADF6MA6.js";
import "./chunk-JGKRAEXN.js";
import "./chunk-TTFLKLFT.js";
import "./chunk-WABA4Z7V.js";
import "./chunk-WTI5FVIT.js";
import "./chunk-NMIDKX4U.js";
import "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";
export {
  readEntries
};
