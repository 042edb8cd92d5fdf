import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  InputError
} from "./chunk-HPHFF3FT.js";

// src/download/proxy.ts
function readProxySettings(variables) {
  const read = (name) => (variables[name.toLowerCase()] || variables[name] || "").trim();
  const withScheme = (address) => address === "" || address.includes("://") ? address : `http://${address}`;
  return {
    httpProxy: withScheme(read("HTTP_PROXY")),
    httpsProxy: withScheme(read("HTTPS_PROXY")),
    noProxy: read("NO_PROXY")
  };
}
async function installProxy(settings) {
  if (!settings.httpProxy && !settings.httpsProxy) return;
  const { Agent, EnvHttpProxyAgent, setGlobalDispatcher } = (await import("./undici-EYIXZXY7.js")).default;
  try {
    setGlobalDispatcher(new EnvHttpProxyAgent(settings));
  } catch {
    const error = new InputError("HTTPS_PROXY and HTTP_PROXY must be addresses such as http://proxy.example.com:3128");
    setGlobalDispatcher(new Agent({ connect: (_, done) => queueMicrotask(() => done(error, null)) }));
  }
}
var PROXY_FOR_EACH_HOST = { request: { fetch } };

export {
  readProxySettings,
  installProxy,
  PROXY_FOR_EACH_HOST
};
