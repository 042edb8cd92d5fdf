import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseLogHosts
} from "./chunk-P7YDR4YT.js";
import {
  readProxySettings
} from "./chunk-E3K24ECX.js";
import {
  readTextFile
} from "./chunk-CUDIN4AZ.js";
import {
  coerce_exports
} from "./chunk-K42OERFW.js";
import {
  _enum,
  object,
  string,
  url
} from "./chunk-BFUT3UHR.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";

// app/environment.ts
import { createPrivateKey } from "node:crypto";
import { existsSync } from "node:fs";
import { parseEnv } from "node:util";
var ENV_FILE = ".env";
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?$/i;
var RESIDENCY_HOST = /^(?:api\.)?([\w-]+\.ghe\.com(?::\d+)?)$/i;
var PEM = /-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END/;
var number = (rule, holds) => coerce_exports.number(`must be ${rule}`).refine(holds, `must be ${rule}`);
var count = number("a whole number above 0", (value) => Number.isSafeInteger(value) && value > 0);
var between = (min, max) => number(`a number from ${min} to ${max}`, (value) => value >= min && value <= max);
var githubVariables = object({
  GHE_HOST: string().regex(HOST_AND_PORT, "must be a host name, with no scheme and no path").optional(),
  GHE_PROTOCOL: _enum(["https", "http"], "must be https or http").default("https"),
  PORT: number("a port number", (port) => Number.isInteger(port) && port >= 0 && port < 65536).default(3e3)
});
var serverVariables = githubVariables.extend({
  APP_ID: string("is not set").regex(/^[1-9]\d*$/, "must be the App's numeric id").transform(Number),
  PRIVATE_KEY: string().optional(),
  PRIVATE_KEY_PATH: string().optional(),
  WEBHOOK_SECRET: string("is not set").refine((secret) => secret !== "development", "must not be Probot's public default"),
  HOST: string().default("localhost"),
  REDIS_URL: url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// address" }).optional(),
  CATCH_UP_HOURS: between(0, 720).default(24),
  CATCH_UP_MINUTES: between(1, 10080).default(60),
  CONCURRENCY: count.default(8),
  QUEUE_LIMIT: count.default(1e4),
  DRAIN_SECONDS: between(0, 3600).default(25),
  LINKED_LOG_HOSTS: string().optional(),
  SOURCE_CACHE: string().optional(),
  LOG_LEVEL: _enum(["trace", "debug", "info", "warn", "error", "fatal"], "must be debug, info, warn or error").default("info"),
  TIME_SCALE: between(1e-4, 1).default(1)
});
async function loadVariables() {
  const file = existsSync(ENV_FILE) ? parseEnv(await readTextFile(ENV_FILE)) : {};
  const entries = [...Object.entries({ ...file }), ...Object.entries(process.env)];
  return Object.fromEntries(
    entries.map(([name, value]) => [name, value?.trim()]).filter(([, value]) => value)
  );
}
async function parseEnvironment(variables) {
  const { data, error } = serverVariables.safeParse(variables);
  const problems = describeProblems(error);
  const key = await loadPrivateKey(variables).catch((keyError) => void problems.push(messageOf(keyError)));
  if (variables.APP_ID === void 0)
    problems.push(`\`npm run setup\` registers an App and writes these to ${ENV_FILE}`);
  if (!data || key === void 0) throw new InputError(problems.join("; "));
  const logHosts = parseLogHosts(data.LINKED_LOG_HOSTS, "LINKED_LOG_HOSTS");
  return { ...data, PRIVATE_KEY: key, logHosts, proxy: readProxySettings(variables) };
}
function describeProblems(error) {
  return error?.issues.map(({ path, message }) => `${path.join(".")} ${message}`) ?? [];
}
function locateGitHub({ GHE_HOST, GHE_PROTOCOL }) {
  if (GHE_HOST === void 0) return { host: "github.com", apiUrl: "https://api.github.com" };
  const tenant = RESIDENCY_HOST.exec(GHE_HOST)?.[1];
  if (tenant) return { host: tenant, apiUrl: `${GHE_PROTOCOL}://api.${tenant}` };
  return { host: GHE_HOST, apiUrl: `${GHE_PROTOCOL}://${GHE_HOST}/api/v3` };
}
async function loadPrivateKey({ PRIVATE_KEY, PRIVATE_KEY_PATH }) {
  if (PRIVATE_KEY !== void 0) return normalizePem(PRIVATE_KEY, "PRIVATE_KEY");
  if (PRIVATE_KEY_PATH === void 0) throw new InputError("neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set");
  const text = await readTextFile(PRIVATE_KEY_PATH).catch(() => {
    throw new InputError("PRIVATE_KEY_PATH does not name a text file that can be read");
  });
  return normalizePem(text, "the file at PRIVATE_KEY_PATH");
}
function normalizePem(text, name) {
  const decoded = text.includes("-----") ? text : Buffer.from(text, "base64").toString();
  const [, label = "", body = ""] = PEM.exec(decoded) ?? [];
  const pem = `-----BEGIN ${label}-----
${body.replace(/\\[rn]|\s/g, "")}
-----END ${label}-----
`;
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === "rsa") return key.export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
  }
  throw new InputError(`${name} is not an RSA private key in PEM form`);
}

export {
  ENV_FILE,
  SECOND,
  MINUTE,
  HOUR,
  githubVariables,
  loadVariables,
  parseEnvironment,
  describeProblems,
  locateGitHub
};
