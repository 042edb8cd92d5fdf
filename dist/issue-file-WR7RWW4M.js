import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  diagnoseIssueFile
} from "./chunk-WZTGMXLO.js";
import "./chunk-AFX2YMQH.js";
import "./chunk-TTFLKLFT.js";
import "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";
export {
  diagnoseIssueFile
};
