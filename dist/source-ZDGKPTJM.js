import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  tracerFor
} from "./chunk-AHBGOY6P.js";
import "./chunk-N2UF6IYU.js";
import "./chunk-4KZOTLKT.js";
export {
  tracerFor
};
