import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  Octokit,
  githubTracer
} from "./chunk-AWVL75JM.js";
import "./chunk-SQJ4767P.js";
import "./chunk-N2UF6IYU.js";
import "./chunk-4KZOTLKT.js";

// src/cli/github-source.ts
function tracerOnGitHub(repository, store) {
  const { GITHUB_API_URL, GITHUB_TOKEN, GH_TOKEN } = process.env;
  const octokit = new Octokit({ auth: GITHUB_TOKEN || GH_TOKEN, ...GITHUB_API_URL && { baseUrl: GITHUB_API_URL } });
  return githubTracer(octokit, { store, repository, triaged: null, orDefaultBranch: true });
}
export {
  tracerOnGitHub
};
