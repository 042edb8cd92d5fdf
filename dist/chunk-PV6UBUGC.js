import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url);
import {
  redact
} from "./chunk-IQOGXMDR.js";

// src/report/finding.ts
function isFailure({ role }) {
  return role === "cause" || role === "symptom";
}
function solvedFinding(issue) {
  return issue.solved ? issue.findings.find(({ role }) => role === "recovered") : void 0;
}
function leadOf({ findings }) {
  return findings.find(isFailure);
}

// src/logs/record.ts
var JOURNAL_PREFIX = /^\s{0,8}(?:(?:[A-Z][a-z]{2} [ \d]?\d |\d{4}-\d\d-\d\dT)\d\d:\d\d:\d\d\S{0,16} \S{1,253} ([\w.@-]{1,64})(?:\[\d+\])?|(?:\[ *\d+\.\d+\] )?([a-z][\w.-]{1,63})\[\d+\]): ?/;
var KLOG_PREFIX = /^\s{0,8}([IWEF])\d{4} \d\d:\d\d:\d\d\.\d+\s+\d+ ([\w.-]+):(\d+)\] ?/;
var MARGIN = new RegExp("^(?:\\s*(?:\\p{Cc}(?<!\\s)|##\\[error\\]|#\\d+ (?!0x)|\\d+\\.\\d+ |[\u2502\u2577](?: |$)|\u27A4 YN\\d{4}: |\\[info\\] (?=- | {2})|[@\\w/.-]{1,80}:[a-z][\\w:-]{0,40}: |[\\w.-]{1,40}\\/[\\w./-]{1,80} (?:build|test|lint|check|type)[\\w:-]{0,30}: |[\\w.-]{1,60}-\\d+ +\\| |\\[?\\d{4}[-/]\\d\\d[-/]\\d\\d[ T][\\d:.,]{8,18}Z?\\]? |\\[\\d\\d:\\d\\d:\\d\\d\\] ))+", "u");
var CLOCK = /(?<![\d:])([0-2]\d):([0-5]\d):([0-5]\d)/;
var CLOCK_REACH = 80;
var PREFIX_MESSAGE_LENGTH = 200;
function partsOfRecord(text) {
  const inner = text.replace(JOURNAL_PREFIX, "");
  const klog = KLOG_PREFIX.exec(inner);
  return klog ? { level: klog[1] ?? null, message: inner.slice(klog[0].length) } : { level: null, message: inner };
}
function messageOfRecord(text) {
  return partsOfRecord(text).message;
}
function parseKlogPrefix(text) {
  const journal = JOURNAL_PREFIX.exec(text);
  const inner = text.slice(journal?.[0].length ?? 0);
  const [prefix, , file, line] = KLOG_PREFIX.exec(inner) ?? [];
  if (prefix === void 0 || file === void 0) return null;
  return {
    program: journal?.[1] ?? journal?.[2] ?? null,
    file,
    line: Number(line),
    message: inner.slice(prefix.length, prefix.length + PREFIX_MESSAGE_LENGTH)
  };
}
function withoutMargin(message) {
  return message.replace(MARGIN, "");
}
function ownText(record) {
  return withoutMargin(messageOfRecord(record?.text ?? ""));
}
function readClock({ text, time }) {
  const [found, hours, minutes, seconds] = CLOCK.exec(time ?? text.slice(0, CLOCK_REACH)) ?? [];
  return found === void 0 ? void 0 : Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}
function withoutSecrets(records) {
  const texts = redact(records.map(({ text }) => text).join("\n")).split("\n");
  return records.map((record, index) => ({ ...record, text: texts[index] ?? "" }));
}

// src/source/path-hints.ts
var CLOUD_OF_WORD = /* @__PURE__ */ new Map([
  ["aws", "aws"],
  ["route53", "aws"],
  ["spotinst", "aws"],
  ["gce", "gce"],
  ["gcp", "gce"],
  ["google", "gce"],
  ["azure", "azure"],
  ["openstack", "openstack"],
  ["do", "digitalocean"],
  ["digitalocean", "digitalocean"],
  ["hetzner", "hetzner"],
  ["scaleway", "scaleway"],
  ["linode", "linode"],
  ["metal", "metal"]
]);
var PACKAGE_SUFFIX = /(?:tasks|model|up|bootstrap)$/;
var STATE_STORE_FOLDER = "util/pkg/vfs/";
var AREA_OF_PATH = [
  ["e2e", ["/tests/e2e/"]],
  ["spec", ["/pkg/apis/", "/pkg/kopscodecs/"]],
  ["state-store", [`/${STATE_STORE_FOLDER}`, "/vfsclientset/", "/pkg/acls/"]],
  ["rolling-update", ["/pkg/instancegroups/", "/cmd/kops/rolling"]],
  ["validation", ["/pkg/validation/", "/cmd/kops/validate"]],
  ["nodeup", ["/nodeup/"]],
  ["kops-controller", ["/kops-controller/", "/pkg/bootstrap/", "/pkg/nodeidentity/", "verifier.go"]],
  ["etcd", ["/etcdmanager/", "/pkg/etcd/"]],
  ["dns", ["/dns-controller/", "/dnsprovider/", "/pkg/dns/", "/gossip/", "/cloudup/dns.go"]],
  ["terraform", ["/cloudup/terraform"]],
  ["addons", ["/channels/", "/addonmanifests/", "/bootstrapchannelbuilder"]],
  ["deletion", ["/pkg/resources/", "/cmd/kops/delete_cluster"]],
  ["api-access", ["/pkg/kubeconfig/"]],
  ["cli", ["/cmd/kops/"]]
];
function cloudOfPath(path) {
  if (path.startsWith(STATE_STORE_FOLDER)) return null;
  for (const word of path.split(/[/_.]/)) {
    const cloud = CLOUD_OF_WORD.get(word.replace(PACKAGE_SUFFIX, ""));
    if (cloud) return cloud;
  }
  return null;
}
function sharedCloud(sites) {
  const [cloud = null, ...others] = new Set(sites.map(({ path }) => cloudOfPath(path)));
  return others.length === 0 ? cloud : null;
}
function areaOfPath(path) {
  const rooted = `/${path}`;
  const row = AREA_OF_PATH.find(([, pieces]) => pieces.some((piece) => rooted.includes(piece)));
  return row?.[0] ?? (cloudOfPath(path) ? "cloud" : null);
}

export {
  partsOfRecord,
  messageOfRecord,
  parseKlogPrefix,
  withoutMargin,
  ownText,
  readClock,
  withoutSecrets,
  isFailure,
  solvedFinding,
  leadOf,
  cloudOfPath,
  sharedCloud,
  areaOfPath
};
