import { CLOUDS, type Cloud } from '../report/vocabulary.js';

interface CloudSigns {
  /** What people call it. */
  name: RegExp;
  /** Its services and regions, as people name them. Object stores are left out: any cloud's cluster may keep its state in one. */
  services?: RegExp;
  /** Zones, resource ids and API errors. */
  traces: RegExp[];
}

const SIGNS: Record<Cloud, CloudSigns> = {
  aws: {
    name: /\b(?:aws|amazon(?! linux)|ec2|ecr|eks|eksctl|govcloud)\b/gi,
    services:
      /\b(?:[ena]lbs?|amis?|asgs?|ebs|sqs|igws?|route ?53|cloud(?:front|formation|watch)|auto ?scaling ?groups?|irsa|internet gateways?|elastic ips?|launch (?:templates?|configurations?)|instance profiles?|(?:us|eu|ap|sa|ca)-(?:north|south|east|west|central){1,2}-\d)\b/i,
    traces: [
      /\b(?:us|eu|ap|sa|ca|me|af|il|cn|mx)-(?:gov-)?(?:north|south|east|west|central){1,2}-\d[a-f]\b/,
      /\b(?:i|vpc|subnet|sg|ami|vol|igw|rtb|nat|eni|eipalloc|dopt)-(?:[\da-f]{8}|[\da-f]{17}|x{4,17})\b/,
      /\barn:aws[\w-]{0,8}:(?!s3)/,
      /\b(?:ec2|elb|autoscaling|route53|eks|elasticloadbalancing)\.(?:[\w-]{1,20}\.)?amazonaws\.com/,
      /\bip(?:-\d{1,3}){4}\b|\.(?:ec2|compute)\.internal\b/,
      /\bawstasks\b|running with AWS|\baws_(?:cloud|volume)\.go|\bAWS::\w|\baws_(?:launch|autoscaling|route|vpc|iam|eks|security|subnet|elb)/,
      /\b(?:LaunchConfiguration|LaunchTemplate|AutoscalingGroup|IAMRole\w{0,6}|IAMInstanceProfile\w{0,4}|NatGateway|EBSVolume)\//,
      /\b(?:UnauthorizedOperation|VpcLimitExceeded|Invalid(?:Subnet|Group|VpcID|AMIID)\w{0,2}\.\w|operation error (?:EC2|IAM))/,
      /\b(?:[tmcr][2-8][a-z]{0,4}|[pgi][2-6][a-z]{0,3})\.(?:nano|micro|small|medium|\d{0,2}x?large)\b(?<!m1\.\w{1,8})/,
      /\b(?:aws-node|ipamd|aws-cni|amazonvpc|amazon-vpc-routed-eni|aws-iam-authenticator|ebs-csi-\w|kope\.io\/k8s-)/,
    ],
  },
  gce: {
    name: /\b(?:gce|gcp|gke|google (?:cloud|compute))\b/gi,
    services: /\bgcloud\b|\b(?:us|europe|asia)-(?:north|south|east|west|central){1,2}\d\b/,
    traces: [
      /\b(?:us|europe|asia|australia|northamerica|southamerica|me|africa)-[a-z]{4,9}\d{1,2}-[a-f]\b/,
      /googleapis\.com\/compute\/|compute\.googleapis\.com|\.iam\.gserviceaccount\.com/,
      /\bgcetasks\b|\bgce_cloud\.go|\bAlphaAllowGCE\b|\b(?:ForwardingRule|InstanceGroupManager|ProjectIAMBinding)\b/,
      /\b[nec][12]d?-(?:standard|highmem|highcpu)-\d/,
    ],
  },
  azure: {
    name: /\b(?:azure|aks)\b/gi,
    services: /\bvmss\b/i,
    traces: [/\bmanagement\.azure\.com|\bMicrosoft\.(?:Compute|Network)\//, /\bazuretasks\b|\bVMScaleSet\/|--azure-\w/],
  },
  openstack: {
    name: /\bopen ?stack\b/gi,
    services: /\b(?:octavia|neutron|cinder|keystone|lbaas)\b/i,
    traces: [/\bopenstacktasks\b|\bgophercloud\b|\bNeutronError\b|\bcsi-cinder-/, /--os-(?:ext-net|octavia|network)\b/],
  },
  digitalocean: {
    name: /\bdigital[ -]?ocean\b/gi,
    services: /\bdroplets?\b/i,
    traces: [/\bapi\.digitalocean\.com|\bdotasks\b|\bDroplet\//, /\b[sc]-\d{1,2}vcpu-\d{1,3}gb\b/],
  },
  hetzner: {
    name: /\b(?:hetzner|hcloud)\b/gi,
    traces: [
      /\bapi\.hetzner\.cloud|\bhetznertasks\b|\bhcloud-c|\bHCLOUD_TOKEN\b/,
      /(?:zones[= ]|-)(?:fsn|nbg|hel)1\b(?!\.)/,
    ],
  },
  scaleway: {
    name: /\b(?:scaleway|scw)\b/gi,
    traces: [/\bapi\.scaleway\.com|\bscalewaytasks\b|\bscaleway-sdk-go\b/, /\b(?:fr-par|nl-ams|pl-waw)-\d\b/],
  },
  linode: { name: /\b(?:linode|akamai)\b/gi, traces: [/\bapi\.linode\.com|\blinodetasks\b/] },
  metal: { name: /\bbare[ -]?metal\b/gi, traces: [/\bkops toolbox enroll\b/] },
};

/** `--cloud=aws`, `cloudProvider: aws`, `CLOUD_PROVIDER=aws`, `Cloud Provider ID: "aws"` or `/area provider/aws`. */
const DECLARATION =
  /(?:--cloud(?:-provider)?[= ]|\bcloud[_ ]?provider(?: ID)?"?[:=]|^\/area provider\/)\s{0,8}["']?([a-z]{2,12})\b/gim;
/** "azure storage", "AWS S3", "Google Cloud Storage", "DigitalOcean Spaces": where the state is, not the cluster. */
const STORE_AFTER_NAME = /^[ -](?:s3|sdk|cli|storage|blob|spaces|object stor|bucket)/i;
/** "works on AWS", "not AWS", "as on AWS": a cloud that is named for comparison. */
const CONTRAST_BEFORE_NAME =
  /\b(?:not|(?:un)?like|as|than|similar to|work(?:s|ed)(?: \w{1,10})?|fine)(?: (?:on|in|for|with))? $/i;
/** "AWS is not affected", "on EKS this is possible" */
const CONTRAST_AFTER_NAME =
  /^,? (?:(?:this|it|that) )?(?:works|is (?:fine|possible|supported|not affected|unaffected))\b/i;
/** "moved from AWS" */
const DEPARTURE = /\b(?:mov|migrat|switch|com)\w{1,3} (?:\w{1,10} ){0,2}from $/i;
const NAME_REACH = 40;
const SPELLINGS: Record<string, Cloud> = { gcp: 'gce', google: 'gce', do: 'digitalocean', microsoft: 'azure' };

const WEIGHTS = { name: 3, contrast: 1, trace: 2, service: 1 };
const MAX_COUNTED_NAMES = 3;

/** The cloud that a flag, a setting or the manifest names. */
export function declaredCloud(text: string): Cloud | null {
  for (const [, word = ''] of text.matchAll(DECLARATION)) {
    const cloud = cloudCalled(word);
    if (cloud !== null) return cloud;
  }
  return null;
}

/** The cloud that one word stands for, as in `--cloud=do` or `area/provider/gcp`. */
export function cloudCalled(word: string): Cloud | null {
  const lower = word.toLowerCase();
  return (
    CLOUDS.find((cloud) => cloud === lower) ?? (Object.hasOwn(SPELLINGS, lower) ? (SPELLINGS[lower] ?? null) : null)
  );
}

/** The cloud that a sentence names first, other than for comparison. */
export function firstNamedCloud(prose: string): Cloud | null {
  const named = CLOUDS.flatMap((cloud) => findNamings(cloud, prose).map((naming) => ({ cloud, ...naming })));
  return named.sort((a, b) => Number(a.contrasts) - Number(b.contrasts) || a.index - b.index)[0]?.cloud ?? null;
}

/** The cloud with the most evidence: its traces anywhere in `text`, and its name and services in a person's `prose`. */
export function likeliestCloud(text: string, prose = ''): Cloud | null {
  const [best, second] = CLOUDS.map((cloud) => ({ cloud, weight: weighSigns(cloud, text, prose) })).sort(
    (a, b) => b.weight - a.weight,
  );
  if (best === undefined || best.weight === 0) return null;
  return best.weight === second?.weight ? firstNamedCloud(prose) : best.cloud;
}

function weighSigns(cloud: Cloud, text: string, prose: string): number {
  const { services, traces } = SIGNS[cloud];
  const namings = findNamings(cloud, prose);
  return (
    WEIGHTS.name * Math.min(namings.filter(({ contrasts }) => !contrasts).length, MAX_COUNTED_NAMES) +
    WEIGHTS.contrast * Number(namings.some(({ contrasts }) => contrasts)) +
    WEIGHTS.trace * traces.filter((trace) => trace.test(text)).length +
    WEIGHTS.service * Number(services?.test(prose) ?? false)
  );
}

function findNamings(cloud: Cloud, prose: string): { index: number; contrasts: boolean }[] {
  return [...prose.matchAll(SIGNS[cloud].name)].flatMap(({ index, 0: name }) => {
    const before = prose.slice(Math.max(index - NAME_REACH, 0), index);
    const after = prose.slice(index + name.length, index + name.length + NAME_REACH);
    const contrasts = CONTRAST_BEFORE_NAME.test(before) || DEPARTURE.test(before) || CONTRAST_AFTER_NAME.test(after);
    return STORE_AFTER_NAME.test(after) ? [] : { index, contrasts };
  });
}
