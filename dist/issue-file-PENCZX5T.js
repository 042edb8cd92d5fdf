import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  diagnoseIssueFile
} from "./chunk-374VQGRW.js";
import "./chunk-V3ZBW4JH.js";
import "./chunk-56DBQVG2.js";
import "./chunk-4KZOTLKT.js";
export {
  diagnoseIssueFile
};
