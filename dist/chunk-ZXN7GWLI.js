import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);

// src/issue/thread.ts
var MAINTAINER_ASSOCIATIONS = ["OWNER", "MEMBER", "COLLABORATOR"];
function isByMaintainer({ authorAssociation }) {
  return MAINTAINER_ASSOCIATIONS.includes(authorAssociation?.toUpperCase() ?? "");
}
function asMaintainer(post) {
  return { ...post, authorAssociation: "MEMBER" };
}
var BOT_LOGIN = /\[bot\]$|-(?:ro)?bot$/i;
function isBotLogin(login) {
  return login !== null && BOT_LOGIN.test(login);
}
function reporterTexts(thread) {
  return [thread.body, ...thread.comments.filter((comment) => isByReporter(comment, thread)).map(({ body }) => body)];
}
function isByReporter({ author, isBot }, thread) {
  const login = author?.toLowerCase();
  return !isBot && login !== void 0 && login !== "ghost" && login === thread.author?.toLowerCase();
}

export {
  isByMaintainer,
  asMaintainer,
  isBotLogin,
  reporterTexts,
  isByReporter
};
