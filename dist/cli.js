#!/usr/bin/env node
import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  USAGE,
  parseOptions,
  usageError
} from "./chunk-E7ANBAXM.js";
import {
  print,
  printProblem
} from "./chunk-22QW7DC7.js";
import "./chunk-F2ACJWH7.js";
import "./chunk-NR5RSQ4D.js";
import {
  redact
} from "./chunk-IQOGXMDR.js";
import {
  installProxy,
  readProxySettings
} from "./chunk-E3K24ECX.js";
import {
  InputError,
  messageOf
} from "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// package.json
var package_default = {
  name: "kops-triage",
  version: "0.2.0",
  description: "Says which error matters in a failed kOps job or a kOps issue, what it means and what to try.",
  license: "Apache-2.0",
  type: "module",
  engines: {
    node: ">=20"
  },
  dependencies: {
    bullmq: "6.9",
    ioredis: "^6.2.0",
    pino: "^10.4.0",
    piscina: "^5.4.0",
    probot: "^14.3.2",
    "prom-client": "^15.1.3"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@actions/glob": "^0.7.0",
    "@eslint/js": "^10.0.1",
    "@exodus/bytes": "^1.16.0",
    "@jest/globals": "^30.5.2",
    "@octokit/auth-app": "^8.3.1",
    "@octokit/core": "^7.0.8",
    "@octokit/types": "^19.0.0",
    "@swc/core": "^1.16.31",
    "@swc/jest": "^0.2.39",
    "@types/mdast": "^4.0.4",
    "@types/node": "^20.19.43",
    "@types/sax": "^1.2.7",
    "@types/semver": "^7.8.0",
    "@zip.js/zip.js": "^2.25.1",
    esbuild: "^0.28.2",
    eslint: "^10.17.0",
    "fast-check": "^4.11.1",
    jest: "^30.5.2",
    leven: "^4.1.0",
    "lru-cache": "^11.6.8",
    "mdast-util-gfm-table": "^2.0.1",
    "mdast-util-to-markdown": "^2.2.6",
    "mdast-util-to-string": "^4.0.0",
    "p-limit": "^7.3.3",
    "p-queue": "^9.3.5",
    "p-timeout": "^7.0.2",
    picocolors: "^1.1.1",
    prettier: "^3.10.3",
    re2js: "^2.10.0",
    "remark-gfm": "^4.0.1",
    "remark-parse": "^11.0.0",
    sax: "^1.8.1",
    semver: "^7.8.6",
    "tar-stream": "^3.3.0",
    tsx: "^4.23.16",
    typescript: "~6.0.3",
    "typescript-eslint": "^8.77.0",
    undici: "^7.30.5",
    unified: "^11.0.5",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  },
  bin: {
    "kops-triage": "dist/cli.js",
    "kops-triage-app": "dist/app.js"
  },
  main: "dist/index.js",
  types: "dist/index.d.ts",
  scripts: {
    bundle: "tsx scripts/bundle.ts",
    test: "node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js",
    lint: "eslint .",
    typecheck: "tsc && tsc -p site",
    format: "prettier --write --log-level warn .",
    "format:check": "prettier --check .",
    cli: "tsx src/cli/main.ts",
    schema: "tsx scripts/config-schema.ts",
    start: "node dist/app.js",
    setup: "node dist/app.js setup",
    "bench:app": "tsx bench/app/main.ts",
    "bench:source": "tsx bench/source/main.ts",
    demo: "tsx scripts/demo.ts",
    bench: "tsx bench/scan/main.ts",
    "check:install": "tsx scripts/check-install.ts",
    pretest: "npm run bundle --silent",
    "bench:manifests": "tsx bench/manifests/main.ts",
    "bench:history": "tsx bench/history/main.ts",
    "site:install": "cd site && npm install --no-save --include=dev --no-audit --no-fund --loglevel=error",
    presite: "npm run site:install --silent",
    site: "tsx site/generator/build.ts",
    "site:preview": "tsx site/generator/preview.ts",
    "site:test": "npm run site --silent && node --experimental-vm-modules --disable-warning=ExperimentalWarning node_modules/jest/bin/jest.js --roots site/test",
    prelint: "npm run site:install --silent",
    pretypecheck: "npm run site:install --silent",
    "bench:dump": "tsx bench/dump/main.ts",
    "check:fixes": "tsx scripts/check-fixes.ts",
    "bench:rank": "tsx bench/rank/main.ts"
  },
  exports: {
    ".": {
      types: "./dist/index.d.ts",
      default: "./dist/index.js"
    }
  },
  files: [
    "dist",
    "action.yml",
    "kops-triage.schema.json"
  ]
};

// src/cli/main.ts
var [BROKE, BAD_INPUT] = [1, 2];
async function run(options) {
  const { command } = options;
  switch (command) {
    case "log":
      return (await import("./log-YNLKDQPM.js")).logCommand(options);
    case "issue":
      return (await import("./issue-S54WNVAO.js")).issueCommand(options);
    case "manifest":
      return (await import("./manifest-L45YOPLT.js")).manifestCommand(options);
    case "backtest":
      return (await import("./backtest-GNFSCKTK.js")).backtestCommand(options);
    case "health":
      return (await import("./health-67BHFWX5.js")).healthCommand(options);
    case "init":
      return (await import("./init-KGX73XP7.js")).initCommand(options);
    case "explain":
      return (await import("./explain-53UJBGKL.js")).explainCommand(options);
    case "catalog":
      return (await import("./catalog-IKN3LG44.js")).catalogCommand(options);
    case "version":
      print(redact(package_default.version));
      return;
    case "help":
      print(redact(USAGE));
      return;
    default:
      throw usageError(command === void 0 ? "no command given" : `unknown command "${command}"`);
  }
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  await installProxy(readProxySettings(process.env));
  await run(parseOptions(process.argv.slice(2)));
} catch (error) {
  printProblem(error instanceof InputError ? error.message : `unexpected error: ${messageOf(error)}`);
  process.exitCode = error instanceof InputError ? BAD_INPUT : BROKE;
}
