import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  runKey
} from "./chunk-ZCGHHSCY.js";
import {
  number,
  object,
  string
} from "./chunk-SQJ4767P.js";

// app/run-fields.ts
var runSchema = object({
  id: number(),
  event: string().default(""),
  head_branch: string().nullish(),
  head_repository: object({ full_name: string() }).nullish()
});
function keyOfRun({ head_repository, head_branch }) {
  return runKey({ headRepository: head_repository?.full_name ?? null, headBranch: head_branch ?? null });
}

export {
  runSchema,
  keyOfRun
};
