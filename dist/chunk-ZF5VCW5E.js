import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  isBotLogin
} from "./chunk-ZXN7GWLI.js";
import {
  isObject,
  parseJson,
  unwrapped,
  withoutQuoting
} from "./chunk-BVVHQLHM.js";
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  InputError
} from "./chunk-HPHFF3FT.js";

// src/issue/json.ts
var JSON_OPENING = /^(?:\{\s*(?:["}]|$)|\[\s*(?:\{|\]\s*$))/;
function looksLikeJson(text) {
  return JSON_OPENING.test(unwrapped(text).trim());
}
function parseIssueJson(text, name) {
  const root = onlyObject(parseJson(text, name), name);
  const issue = isObject(root.issue) ? root.issue : root;
  if (!("title" in issue) && !("body" in issue)) {
    throw new InputError(`${name} is JSON, but not an issue: it has neither "title" nor "body"`);
  }
  const comments = [issue.comments, root.comments, [root.comment]].find(Array.isArray) ?? [];
  const { author, authorAssociation, body } = readPost(issue, name);
  return {
    title: textField(issue, "title", name),
    author,
    authorAssociation,
    body,
    labels: readLabels(issue.labels),
    comments: comments.filter(isObject).map((comment) => readPost(comment, name))
  };
}
function onlyObject(value, name) {
  const items = Array.isArray(value) ? value : [value];
  const [item] = items;
  if (items.length === 1 && isObject(item)) return item;
  throw new InputError(`${name} holds a list of ${items.length} items; an issue file holds one issue`);
}
function readPost(post, name) {
  const user = post.author ?? post.user;
  const author = stringOrNull(isObject(user) ? user.login : user);
  return {
    author,
    authorAssociation: stringOrNull(post.authorAssociation ?? post.author_association),
    isBot: isBotLogin(author) || isObject(user) && (user.type === "Bot" || user.is_bot === true),
    body: textField(post, "body", name)
  };
}
function textField(object, field, name) {
  const value = object[field] ?? "";
  if (typeof value !== "string") throw new InputError(`${name}: "${field}" must be text`);
  return value;
}
function readLabels(labels) {
  if (!Array.isArray(labels)) return [];
  return labels.flatMap((label) => stringOrNull(isObject(label) ? label.name : label) ?? []);
}
function stringOrNull(value) {
  return typeof value === "string" && value.trim() !== "" ? value.trim() : null;
}

// src/issue/file.ts
var MAX_FILE_CHARACTERS = 8388608;
var MAX_COMMENTS = 1e4;
var POST_HEADER = /^\[([a-z\d][\w-]{0,38}(?:\[bot\])?)\]\s*$/i;
var JSON_FILE = /\.json(?:\.gz)?$/i;
var FENCE = /^\s*(?:```|~~~)[^`]*$/;
var HEADING_MARK = /^#{1,6}\s+/;
var INI_SECTIONS = /* @__PURE__ */ new Set(["unit", "service", "install", "timer", "socket", "default", "global", "plugins"]);
function parseIssueFile(text, name) {
  if (text.length > MAX_FILE_CHARACTERS) throw pastLimit(name, MAX_FILE_CHARACTERS, "characters");
  const content = withoutQuoting(normalizeText(text)).trim();
  if (content === "") throw new InputError(`${name} is empty; an issue file starts with the title`);
  const thread = looksLikeJson(content) || JSON_FILE.test(name) ? parseIssueJson(text, name) : parseText(content);
  if (thread.comments.length > MAX_COMMENTS) throw pastLimit(name, MAX_COMMENTS, "comments");
  return thread;
}
function pastLimit(name, limit, unit) {
  return new InputError(`${name} has more than ${limit.toLocaleString("en-US")} ${unit}, the limit for an issue file`);
}
function parseText(content) {
  const lines = content.split("\n");
  const untitled = POST_HEADER.test(lines[0] ?? "") && lines.slice(1).some((line) => POST_HEADER.test(line));
  const title = untitled ? "" : (lines.shift() ?? "").replace(HEADING_MARK, "").trim();
  const [first, ...comments] = splitPosts(lines);
  return {
    title,
    author: first?.author ?? null,
    authorAssociation: null,
    body: first?.body ?? "",
    labels: [],
    comments: comments.map((post) => ({ ...post, authorAssociation: null, isBot: isBotLogin(post.author) }))
  };
}
function splitPosts(lines) {
  const isSavedThread = POST_HEADER.test(lines.find((line) => line.trim() !== "") ?? "");
  if (!isSavedThread) return [{ author: null, body: readBody(lines) }];
  const headers = findHeaders(lines);
  return headers.slice(0, MAX_COMMENTS + 2).map(({ author, index }, position) => ({
    author,
    body: readBody(lines.slice(index + 1, headers[position + 1]?.index))
  }));
}
function findHeaders(lines) {
  const headers = [];
  const authors = /* @__PURE__ */ new Set();
  let fencesAhead = lines.filter((line) => FENCE.test(line)).length;
  let fenced = false;
  lines.forEach((line, index) => {
    if (FENCE.test(line)) {
      fencesAhead -= 1;
      fenced = !fenced && fencesAhead > 0;
    }
    const author = POST_HEADER.exec(line)?.[1];
    if (author === void 0 || INI_SECTIONS.has(author.toLowerCase()) || fenced && !authors.has(author)) return;
    headers.push({ author, index });
    authors.add(author);
    fenced = false;
  });
  return headers;
}
function readBody(lines) {
  const start = lines.findIndex((line) => line.trim() !== "");
  return lines.slice(Math.max(start, 0)).join("\n").trimEnd();
}

export {
  parseIssueFile
};
