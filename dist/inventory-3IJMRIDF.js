import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  parseYaml
} from "./chunk-TRL7H3AA.js";
import "./chunk-L3UC3SYL.js";
import {
  jsonOrNull
} from "./chunk-BVVHQLHM.js";
import {
  normalizeText
} from "./chunk-5WVLQGVI.js";
import {
  coerce_exports
} from "./chunk-K42OERFW.js";
import {
  array,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-BFUT3UHR.js";
import "./chunk-HPHFF3FT.js";
import "./chunk-V4RWK56N.js";

// src/incident/inventory.ts
var list = (item) => array(item).catch([]);
var anyList = list(unknown());
var anyObject = record(string(), unknown()).catch({});
var name = union([string(), number()]).transform(String);
var ROLES = [
  ["control-plane", /^(?:control-?plane|master)$/i],
  ["bastion", /^bastion$/i]
];
var FIRST_ITEM = /^ *- /m;
var TOP_LEVEL = /^(?:[^\s#-]|---)/m;
var instanceSchema = object({ name, publicAddresses: list(name), privateAddresses: list(name), roles: list(name) }).transform((instance) => ({
  name: instance.name,
  aliases: [...instance.publicAddresses, ...instance.privateAddresses],
  role: ROLES.find(([, names]) => instance.roles.some((role) => names.test(role)))?.[0]
}));
var nodeSchema = object({
  metadata: object({ name }),
  spec: object({ providerID: string().optional() }).catch({}),
  status: object({
    addresses: list(object({ address: name })),
    conditions: list(object({ type: string(), status: coerce_exports.string() }))
  })
}).transform(({ metadata, spec, status }) => ({
  name: metadata.name,
  aliases: [...status.addresses.map(({ address }) => address), ...spec.providerID?.split("/").slice(-1) ?? []],
  ready: status.conditions.some((each) => each.type === "Ready" && each.status.toLowerCase() === "true")
}));
function parseInstances(text) {
  return itemsUnder("instances", text).flatMap((item) => instanceSchema.safeParse(item).data ?? []);
}
function parseNodes(text) {
  return itemsUnder("items", text).flatMap((item) => nodeSchema.safeParse(item).data ?? []);
}
function itemsUnder(key, raw) {
  const text = normalizeText(raw);
  if (text.trimStart().startsWith("{")) return anyList.parse(anyObject.parse(jsonOrNull(text))[key]);
  const [, rest = ""] = `
${text}`.split(new RegExp(`
${key}:[ 	]*
`));
  const [section = ""] = rest.split(TOP_LEVEL, 1);
  const dash = FIRST_ITEM.exec(section)?.[0] ?? "- ";
  const [, ...items] = `
${section}`.split(`
${dash}`);
  return items.flatMap((item) => {
    try {
      return anyList.parse(parseYaml(dash + item, key).value);
    } catch {
      return [];
    }
  });
}
export {
  parseInstances,
  parseNodes
};
