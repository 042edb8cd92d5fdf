import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  InputError
} from "./chunk-HPHFF3FT.js";

// src/download/allow-list.ts
var PUBLIC_LOG_HOSTS = [
  "gist.github.com",
  "gist.githubusercontent.com",
  "github.com",
  "objects.githubusercontent.com",
  "storage.googleapis.com"
];
var HOST_ENTRY = /^(?:[a-z\d][a-z\d.-]*|\[[\da-f:]+\])(?::\d{1,5})?$/;
function parseLogHosts(text, setting) {
  const entries = (text ?? "").toLowerCase().match(/[^\s,]+/g);
  if (!entries) return void 0;
  const invalid = entries.find((entry) => !HOST_ENTRY.test(entry));
  if (invalid) throw new InputError(`${setting}: "${invalid}" is not a host or host:port`);
  return entries.filter((entry) => entry !== "none");
}
function isAllowed(url, hosts) {
  const secure = url.protocol === "https:";
  if (!secure && url.protocol !== "http:") return false;
  if (secure && url.port === "" && hosts.includes(url.hostname)) return true;
  return hosts.includes(`${url.hostname}:${url.port || (secure ? "443" : "80")}`);
}

export {
  PUBLIC_LOG_HOSTS,
  parseLogHosts,
  isAllowed
};
