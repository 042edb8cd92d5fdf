import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  githubTracer
} from "./chunk-VWZB7IZ6.js";
import {
  SourceStore
} from "./chunk-XQHJGYSW.js";
import "./chunk-NMIDKX4U.js";
import "./chunk-7H42GGWU.js";
import "./chunk-V4RWK56N.js";
export {
  SourceStore,
  githubTracer
};
