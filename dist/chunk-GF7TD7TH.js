import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/plan/github-state.ts
function isBotAccount(account) {
  return account?.type === "Bot" || account?.login.endsWith("[bot]") === true;
}
function sameName(a, b) {
  return a !== null && b !== null && a.toLowerCase() === b.toLowerCase();
}

export {
  isBotAccount,
  sameName
};
