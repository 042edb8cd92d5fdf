import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseConfig
} from "./chunk-SDXJWKRC.js";
import "./chunk-BCRKRLDX.js";
import "./chunk-56DBQVG2.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-SQJ4767P.js";
import "./chunk-4KZOTLKT.js";
export {
  parseConfig
};
