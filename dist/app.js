#!/usr/bin/env node
import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  loadVariables,
  parseEnvironment
} from "./chunk-5DA25LFH.js";
import "./chunk-6HAY7W2F.js";
import "./chunk-I2VRSGUH.js";
import "./chunk-PCZ4NVQK.js";
import "./chunk-R4WYSUOB.js";
import "./chunk-SQJ4767P.js";
import {
  InputError
} from "./chunk-4KZOTLKT.js";

// app/main.ts
var USAGE = `Usage: kops-triage-app              serve the App
       kops-triage-app setup [URL]  register it on GitHub; URL is the address at which GitHub can reach it
Both are configured by environment variables and ./.env.`;
async function main([command, ...rest]) {
  if ([command, ...rest].some((argument) => argument === "--help" || argument === "-h")) {
    console.log(USAGE);
  } else if (command === void 0) {
    const environment = await parseEnvironment(await loadVariables());
    const { serve } = await import("./serve-7MC6F57C.js");
    await serve(environment, new URL("app-worker.js", import.meta.url));
    process.exit(0);
  } else if (command === "setup" && rest.length <= 1) {
    const { setUp } = await import("./register-X2UUBL7F.js");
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
