import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/triage/runs/key.ts
function runKey({ headRepository, headBranch }) {
  return `${headRepository?.toLowerCase() ?? ""}:${headBranch ?? ""}`;
}

export {
  runKey
};
