import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  diagnoseIssueFile
} from "./chunk-YO6JKXL5.js";
import "./chunk-ZR2UWK7P.js";
import "./chunk-GYHDZSDW.js";
import "./chunk-GNBMGRKR.js";
export {
  diagnoseIssueFile
};
