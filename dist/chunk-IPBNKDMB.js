import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// app/server/paths.ts
var WEBHOOK_PATH = "/api/github/webhooks";

export {
  WEBHOOK_PATH
};
