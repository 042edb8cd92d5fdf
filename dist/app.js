#!/usr/bin/env node
import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  loadVariables,
  parseEnvironment
} from "./chunk-ADJFC3TO.js";
import "./chunk-P7YDR4YT.js";
import "./chunk-E3K24ECX.js";
import "./chunk-CUDIN4AZ.js";
import "./chunk-VU7EINGP.js";
import "./chunk-K42OERFW.js";
import "./chunk-BFUT3UHR.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// app/main.ts
var USAGE = `Usage: kops-triage-app              serve the App
       kops-triage-app setup [URL]  register it on GitHub; URL is the address at which GitHub can reach it
Both are configured by environment variables and ./.env.`;
async function main([command, ...rest]) {
  if ([command, ...rest].some((argument) => argument === "--help" || argument === "-h")) {
    console.log(USAGE);
  } else if (command === void 0) {
    const environment = await parseEnvironment(await loadVariables());
    const { serve } = await import("./serve-AEM6XQEF.js");
    await serve(environment, new URL("app-worker.js", import.meta.url));
    process.exit(0);
  } else if (command === "setup" && rest.length <= 1) {
    const { setUp } = await import("./register-2HZMOA2T.js");
    await setUp(await loadVariables(), new URL("app.yml", import.meta.url), rest[0]);
  } else {
    throw new InputError("expected no argument, or `setup [URL]`");
  }
}
try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`kops-triage-app: ${error.message}`);
  process.exit(2);
}
