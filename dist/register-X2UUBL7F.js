import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  WEBHOOK_PATH
} from "./chunk-IPBNKDMB.js";
import {
  ENV_FILE,
  githubVariables,
  problemsOf
} from "./chunk-5DA25LFH.js";
import "./chunk-6HAY7W2F.js";
import "./chunk-I2VRSGUH.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-R4WYSUOB.js";
import "./chunk-SQJ4767P.js";
import {
  InputError,
  __toESM,
  messageOf,
  require_node_fs
} from "./chunk-4KZOTLKT.js";

// app/setup/register.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pino } from "pino";
import { run } from "probot";

// app/setup/manifest.ts
var NO_WEBHOOK = { url: `https://example.com${WEBHOOK_PATH}`, active: false };
function manifestFor(template, publicUrl) {
  const webhook = publicUrl === void 0 ? NO_WEBHOOK : { url: webhookUrlOf(publicUrl), active: true };
  return `${template}
hook_attributes: ${JSON.stringify(webhook)}
`;
}
function webhookUrlOf(publicUrl) {
  const url = URL.canParse(publicUrl) ? new URL(publicUrl) : null;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw new InputError("the URL must be an address such as https://triage.example.com");
  }
  if (url.pathname === "/") url.pathname = WEBHOOK_PATH;
  return url.href.replaceAll("'", "%27");
}

// app/setup/register.ts
var HOST = "127.0.0.1";
async function setUp(variables, template, publicUrl) {
  const envFile = resolve(ENV_FILE);
  const { data: github, error } = githubVariables.safeParse(variables);
  if (!github) throw new InputError(problemsOf(error).join("; "));
  if (variables.APP_ID)
    throw new InputError(
      `APP_ID is set already; to register another App, remove it from ${envFile} or the environment`
    );
  checkWritable(envFile);
  await enterFolderWith(manifestFor((0, import_node_fs.readFileSync)(template, "utf8"), publicUrl));
  const { GHE_HOST, GHE_PROTOCOL, PORT } = github;
  process.env = { NO_SMEE_SETUP: "true", GHE_PROTOCOL, GHE_HOST, GH_ORG: variables.GH_ORG };
  const server = await run(() => void 0, {
    env: { HOST, PORT: String(PORT) },
    log: pino({
      level: "error",
      base: null,
      serializers: { err: messageOf, req: () => void 0, res: () => void 0 }
    }),
    updateEnv: (credentials) => {
      save(envFile, credentials);
      console.log(
        `Wrote the App's credentials to ${envFile}.
Install the App on the page that opens, then run: npm start`
      );
      void server.stop();
      return credentials;
    }
  }).catch((cause) => {
    throw new InputError(`cannot start the set-up: ${messageOf(cause)}`);
  });
  if (publicUrl === void 0)
    console.log("No URL was given, so the App gets no webhooks and works by catch-up passes alone.");
  console.log(`Open http://${HOST}:${server.port}/probot and choose "Register GitHub App".`);
}
function checkWritable(envFile) {
  try {
    (0, import_node_fs.accessSync)((0, import_node_fs.existsSync)(envFile) ? envFile : ".", import_node_fs.constants.W_OK);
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
    (0, import_node_fs.rmSync)(folder, { recursive: true, force: true });
  });
}
function save(envFile, { APP_ID = "", PRIVATE_KEY = "", WEBHOOK_SECRET = "" }) {
  const key = Buffer.from(PRIVATE_KEY.replaceAll('"', "")).toString("base64");
  (0, import_node_fs.appendFileSync)(envFile, `
APP_ID=${APP_ID}
PRIVATE_KEY=${key}
WEBHOOK_SECRET=${WEBHOOK_SECRET}
`, {
    mode: 384
  });
  (0, import_node_fs.chmodSync)(envFile, 384);
}
export {
  setUp
};
