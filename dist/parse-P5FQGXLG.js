import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseConfig
} from "./chunk-WHQ3VBD6.js";
import "./chunk-LYQGRZSG.js";
import "./chunk-GYHDZSDW.js";
import "./chunk-S4XAOEAG.js";
import "./chunk-6GOPRTVK.js";
import "./chunk-GNBMGRKR.js";
export {
  parseConfig
};
