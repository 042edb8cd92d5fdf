import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  require_coerce
} from "./chunk-R5NR2QAC.js";
import {
  __toESM
} from "./chunk-V4RWK56N.js";

// src/report/vocabulary.ts
var CLOUDS = [
  "aws",
  "gce",
  "azure",
  "openstack",
  "digitalocean",
  "hetzner",
  "scaleway",
  "linode",
  "metal"
];
var DETAILS = ["kops-version", "kubernetes-version", "cloud", "commands", "manifest", "logs"];
var TOPICS = [["kops-version", "kubernetes-version", "cloud"], ["commands", "logs"], ["manifest"]];
function groupByTopic(details) {
  return TOPICS.map((topic) => topic.filter((detail) => details.includes(detail))).filter(({ length }) => length > 0);
}
var AREAS = [
  "addons",
  "api-access",
  "cli",
  "cloud",
  "credentials",
  "deletion",
  "dns",
  "e2e",
  "eks",
  "etcd",
  "kops-controller",
  "kubeadm",
  "networking",
  "nodeup",
  "panic",
  "quota",
  "rolling-update",
  "runner",
  "spec",
  "state-store",
  "terraform",
  "validation"
];
var INSTALLERS = ["kops", "eks", "kubeadm"];
var CLASSIFICATIONS = ["new", "unknown", "broken-on-base", "flaky", "infrastructure"];
var CLOUD_NAMES = {
  aws: "AWS",
  gce: "GCE",
  azure: "Azure",
  openstack: "OpenStack",
  digitalocean: "DigitalOcean",
  hetzner: "Hetzner",
  scaleway: "Scaleway",
  linode: "Linode",
  metal: "Bare metal"
};

// src/catalog/versions.ts
var import_coerce = __toESM(require_coerce(), 1);
var COMPARISON = /^(>=|<=|>|<|=)?v?(\d+\.\d+(?:\.\d+)?(?:-[\w.]+)?)$/;
var NUMBERED = /^v?\d+\.\d+/;
var HAS_PATCH = /^v?\d+\.\d+\.\d/;
function isVersionRange(range) {
  return parseComparisons(range).every((comparison) => COMPARISON.test(comparison));
}
function satisfies(version, range) {
  return parseComparisons(range).every((comparison) => {
    const [, operator = "=", bound = ""] = COMPARISON.exec(comparison) ?? [];
    const order = compareVersions(version, bound);
    return order === null || operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
  });
}
function isOlder(version, than) {
  return (compareVersions(version, than) ?? 0) < 0;
}
function parseComparisons(range) {
  return range.trim().split(/(?<![<>=])\s+/).map((comparison) => comparison.replace(/\s/g, ""));
}
function compareVersions(left, right) {
  const [a, b] = [left, right].map((version) => (0, import_coerce.default)(version, { includePrerelease: true }));
  if (!a || !b || !NUMBERED.test(left) || !NUMBERED.test(right)) return null;
  return HAS_PATCH.test(left) && HAS_PATCH.test(right) ? a.compare(b) : a.major - b.major || a.minor - b.minor;
}
function branchOf(version) {
  return version.replace(/^v/, "").split(".", 2).join(".");
}
var NEWEST_RELEASED_BRANCH = "1.36";

export {
  CLOUDS,
  DETAILS,
  groupByTopic,
  AREAS,
  INSTALLERS,
  CLASSIFICATIONS,
  CLOUD_NAMES,
  NUMBERED,
  isVersionRange,
  satisfies,
  isOlder,
  branchOf,
  NEWEST_RELEASED_BRANCH
};
