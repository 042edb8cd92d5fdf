import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  tracerFor
} from "./chunk-MGODJHGL.js";
import "./chunk-3K5LQO27.js";
import "./chunk-GNBMGRKR.js";
export {
  tracerFor
};
