import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/report/input-error.ts
var InputError = class extends Error {
  name = "InputError";
};
function messageOf(error) {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}

export {
  InputError,
  messageOf
};
