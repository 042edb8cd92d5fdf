import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readEntries
} from "./chunk-VVG4JDA2.js";
import "./chunk-G524KZ4A.js";
import "./chunk-LYQGRZSG.js";
import "./chunk-GYHDZSDW.js";
import "./chunk-S4XAOEAG.js";
import "./chunk-MOGDB2V6.js";
import "./chunk-6GOPRTVK.js";
import "./chunk-GNBMGRKR.js";
export {
  readEntries
};
