import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readTextFile
} from "./chunk-6HAY7W2F.js";
import "./chunk-R4WYSUOB.js";
import "./chunk-4KZOTLKT.js";
export {
  readTextFile
};
