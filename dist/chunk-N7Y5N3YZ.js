import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  compileCatalog
} from "./chunk-6X3JBRAC.js";
import {
  DEFAULT_CONFIG
} from "./chunk-SV4GLOHN.js";
import {
  readTextFile
} from "./chunk-CUDIN4AZ.js";

// src/cli/settings.ts
async function settingsFromFlags(options) {
  const config = await readConfig(options) ?? DEFAULT_CONFIG;
  const custom = options.catalog && (await import("./files-4RWL57HY.js")).loadEntries(options.catalog);
  return { config, catalog: compileCatalog(custom, config.catalog.disable, config.site) };
}
async function readConfig({ config: path }) {
  return path === void 0 ? null : (await import("./parse-33LDM7WW.js")).parseConfig(await readTextFile(path), path);
}
async function readTracer({ source }, config) {
  return source === void 0 ? null : (await import("./connect-DIMGTAXU.js")).tracerFor(source, config);
}

export {
  settingsFromFlags,
  readConfig,
  readTracer
};
