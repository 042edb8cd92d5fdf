import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  tracerFor
} from "./chunk-Q2A6DKXZ.js";
import "./chunk-XQHJGYSW.js";
import "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";
export {
  tracerFor
};
