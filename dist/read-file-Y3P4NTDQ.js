import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readTextFile
} from "./chunk-AWJLRYE2.js";
import "./chunk-WTI5FVIT.js";
import "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";
export {
  readTextFile
};
