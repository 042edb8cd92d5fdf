import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseConfig
} from "./chunk-JH45H26M.js";
import "./chunk-JGKRAEXN.js";
import "./chunk-TTFLKLFT.js";
import "./chunk-WABA4Z7V.js";
import "./chunk-NMIDKX4U.js";
import "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";
export {
  parseConfig
};
