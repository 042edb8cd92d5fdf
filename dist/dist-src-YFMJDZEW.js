import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  Octokit
} from "./chunk-PI5YTHAG.js";
import "./chunk-V4RWK56N.js";
export {
  Octokit
};
