import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  WEBHOOK_PATH
} from "./chunk-4PRSKNYK.js";
import {
  createAppAuth
} from "./chunk-AZBM36B6.js";
import {
  Octokit
} from "./chunk-WX7T47GB.js";
import {
  ENV_FILE,
  describeProblems,
  githubVariables,
  locateGitHub
} from "./chunk-ADJFC3TO.js";
import "./chunk-P7YDR4YT.js";
import {
  installProxy,
  readProxySettings
} from "./chunk-E3K24ECX.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// app/setup/register.ts
import { randomBytes } from "node:crypto";
import { accessSync, appendFileSync, chmodSync, constants, existsSync, readFileSync, rmSync } from "node:fs";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pino } from "pino";
import { run } from "probot";
var HOST = "127.0.0.1";
var NO_WEBHOOK = { url: `https://example.com${WEBHOOK_PATH}`, active: false };
async function setUp(variables, template, publicUrl) {
  const envFile = resolve(ENV_FILE);
  const { data: github, error } = githubVariables.safeParse(variables);
  if (!github) throw new InputError(describeProblems(error).join("; "));
  if (variables.APP_ID)
    throw new InputError(
      `APP_ID is set already; to register another App, remove it from ${envFile} or the environment`
    );
  checkWritable(envFile);
  await enterFolderWith(manifestFor(readFileSync(template, "utf8"), publicUrl));
  await installProxy(readProxySettings(variables));
  const { GHE_HOST, GHE_PROTOCOL, PORT } = github;
  const { host, apiUrl } = locateGitHub(github);
  process.env = { NO_SMEE_SETUP: "true", GHE_PROTOCOL, GHE_HOST: GHE_HOST && host, GH_ORG: variables.GH_ORG };
  globalThis.fetch = withApiMoved(fetch, `${GHE_PROTOCOL}://${host}/api/v3`, apiUrl);
  const server = await run(() => void 0, {
    env: { HOST, PORT: String(PORT) },
    log: pino({
      level: "error",
      base: null,
      serializers: { err: messageOf, req: () => void 0, res: () => void 0 }
    }),
    updateEnv: (credentials) => {
      void keep(credentials, envFile, apiUrl).finally(() => server.stop());
      return credentials;
    }
  }).catch((cause) => {
    throw new InputError(`cannot start the set-up: ${messageOf(cause)}`);
  });
  if (publicUrl === void 0)
    console.log("No URL was given, so the App gets no webhooks and works by catch-up passes alone.");
  console.log(`Open http://${HOST}:${server.port}/probot and choose "Register GitHub App".`);
}
function manifestFor(template, publicUrl) {
  const webhook = publicUrl === void 0 ? NO_WEBHOOK : { url: parseWebhookUrl(publicUrl), active: true };
  return `${template}
hook_attributes: ${JSON.stringify(webhook)}
`;
}
function parseWebhookUrl(publicUrl) {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : null;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw new InputError("the URL must be an address such as https://triage.example.com");
  }
  if (url.pathname === "/") url.pathname = WEBHOOK_PATH;
  return url.href.replaceAll("'", "%27");
}
function withApiMoved(send, from, to) {
  return (url, init) => send(typeof url === "string" ? url.replace(from, to) : url, init);
}
async function keep(credentials, envFile, baseUrl) {
  const { APP_ID: appId = "", PRIVATE_KEY = "", WEBHOOK_SECRET: given } = credentials;
  const privateKey = PRIVATE_KEY.replaceAll('"', "");
  const secret = given || randomBytes(32).toString("hex");
  const lines = `
APP_ID=${appId}
PRIVATE_KEY=${btoa(privateKey)}
WEBHOOK_SECRET=${secret}
`;
  appendFileSync(envFile, lines, { mode: 384 });
  chmodSync(envFile, 384);
  console.log(
    `Wrote the App's credentials to ${envFile}.
Install the App on the page that opens, then run: npm start`
  );
  if (given) return;
  const app = new Octokit({ baseUrl, authStrategy: createAppAuth, auth: { appId, privateKey } });
  await app.request("PATCH /app/hook/config", { secret }).catch((error) => {
    console.log(`GitHub has no webhook secret for the App yet (${messageOf(error)}).`);
    console.log(`Enter the WEBHOOK_SECRET from ${envFile} in the App's settings, or its webhooks will be refused.`);
  });
}
function checkWritable(envFile) {
  try {
    accessSync(existsSync(envFile) ? envFile : ".", constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot write ${envFile}: ${messageOf(error)}`);
  }
}
async function enterFolderWith(manifest) {
  const folder = await mkdtemp(join(tmpdir(), "kops-triage-setup-"));
  await writeFile(join(folder, "app.yml"), manifest);
  await writeFile(join(folder, "package.json"), '{ "name": "kops-triage" }');
  const home = process.cwd();
  process.chdir(folder);
  process.once("SIGINT", () => process.exit(130));
  process.once("exit", () => {
    process.chdir(home);
    rmSync(folder, { recursive: true, force: true });
  });
}
export {
  setUp,
  withApiMoved
};
