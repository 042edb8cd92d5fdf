import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import "./chunk-4KZOTLKT.js";

// package.json
var package_default = {
  name: "kops-triage",
  version: "0.1.0",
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
    probot: "^14.3.2",
    "prom-client": "^15.1.3"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@actions/glob": "^0.7.0",
    "@eslint/js": "^10.0.1",
    "@jest/globals": "^30.5.2",
    "@octokit/auth-app": "^8.3.1",
    "@octokit/core": "^7.0.8",
    "@octokit/types": "^19.0.0",
    "@secretlint/secretlint-rule-preset-recommend": "^12.0.0",
    "@secretlint/types": "^12.0.0",
    "@swc/core": "^1.16.31",
    "@swc/jest": "^0.2.39",
    "@types/mdast": "^4.0.4",
    "@types/node": "^20.19.43",
    "@types/semver": "^7.8.0",
    esbuild: "^0.28.2",
    eslint: "^10.17.0",
    "fast-check": "^4.11.1",
    jest: "^30.5.2",
    picocolors: "^1.1.1",
    prettier: "^3.10.3",
    re2js: "^2.10.0",
    "remark-gfm": "^4.0.1",
    "remark-parse": "^11.0.0",
    semver: "^7.8.6",
    "tar-stream": "^3.3.0",
    tsx: "^4.23.16",
    typescript: "~6.0.3",
    "typescript-eslint": "^8.77.0",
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
    typecheck: "tsc",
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
    pretest: "npm run bundle --silent"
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

// src/cli/version.ts
var VERSION = package_default.version;
export {
  VERSION
};
