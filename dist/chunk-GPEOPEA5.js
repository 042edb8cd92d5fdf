import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_dist
} from "./chunk-L3UC3SYL.js";
import {
  array,
  boolean,
  lazy,
  object,
  record,
  string,
  union
} from "./chunk-BFUT3UHR.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/manifest/schema.ts
var import_yaml = __toESM(require_dist(), 1);
var API_VERSION = "v1alpha2";
var CRD_PATHS = [
  { Cluster: "k8s/crds/kops.k8s.io_clusters.yaml", InstanceGroup: "k8s/crds/kops.k8s.io_instancegroups.yaml" },
  { Cluster: "k8s/crds/kops_v1alpha2_cluster.yaml", InstanceGroup: "k8s/crds/kops_v1alpha2_instancegroup.yaml" }
];
var schema = lazy(
  () => object({
    type: string().optional(),
    properties: record(string(), schema).optional(),
    additionalProperties: union([boolean(), schema]).optional(),
    items: schema.optional()
  })
);
var validation = object({ openAPIV3Schema: schema }).optional();
var crd = object({
  spec: object({ validation, versions: array(object({ name: string(), schema: validation })).optional() })
});
var storedSchemas = object({ Cluster: schema, InstanceGroup: schema });
async function readSchemas(read) {
  for (const paths of CRD_PATHS) {
    const cluster = await read(paths.Cluster);
    if (cluster === null) continue;
    const group = await read(paths.InstanceGroup);
    if (group === null) throw new Error(`${paths.InstanceGroup} is missing`);
    return { Cluster: schemaInCrd(cluster, paths.Cluster), InstanceGroup: schemaInCrd(group, paths.InstanceGroup) };
  }
  return null;
}
function schemaInCrd(text, path) {
  const spec = crd.safeParse((0, import_yaml.parse)(text, { uniqueKeys: false, prettyErrors: false })).data?.spec;
  const versioned = spec?.versions?.find(({ name }) => name === API_VERSION)?.schema;
  const found = versioned ?? spec?.validation;
  if (!found?.openAPIV3Schema.properties) throw new Error(`${path} holds no schema of ${API_VERSION}`);
  return versioned ? found.openAPIV3Schema : withQuantities(found.openAPIV3Schema);
}
var QUANTITY = /(?:(?:cpu|memory)(?:Limit|Request)|qps|Tolerance)$/i;
function withQuantities({ properties, items, ...rest }) {
  const entries = Object.entries(properties ?? {}).map(
    ([key, child]) => [key, child.type === "string" && QUANTITY.test(key) ? {} : withQuantities(child)]
  );
  return { ...rest, properties: properties && Object.fromEntries(entries), items: items && withQuantities(items) };
}
function childOf({ properties, additionalProperties, items }, step) {
  if (typeof step === "number") return items;
  if (properties && Object.hasOwn(properties, step)) return properties[step];
  return typeof additionalProperties === "object" ? additionalProperties : void 0;
}
function schemaAt(root, path) {
  return path.reduce((parent, step) => parent && childOf(parent, step), root);
}
function foldKey(key) {
  return key.toLowerCase().replaceAll(/[-_ ]/g, "");
}
function formatPath(path) {
  return path.map((step, index) => typeof step === "number" ? `[${step < 0 ? "" : step}]` : index > 0 ? `.${step}` : step).join("");
}
var ANY_ITEM = -1;

export {
  API_VERSION,
  storedSchemas,
  readSchemas,
  childOf,
  schemaAt,
  foldKey,
  formatPath,
  ANY_ITEM
};
