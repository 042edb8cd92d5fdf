import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readTextFile
} from "./chunk-YTWCPK36.js";
import "./chunk-MOGDB2V6.js";
import "./chunk-GNBMGRKR.js";
export {
  readTextFile
};
