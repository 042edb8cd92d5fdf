import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  readEntries
} from "./chunk-U4ZYBP2M.js";
import "./chunk-ATNUXM5S.js";
import "./chunk-BCRKRLDX.js";
import "./chunk-56DBQVG2.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-R4WYSUOB.js";
import "./chunk-SQJ4767P.js";
import "./chunk-4KZOTLKT.js";
export {
  readEntries
};
