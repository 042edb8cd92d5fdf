export declare const CLOUDS: readonly ["aws", "gce", "azure", "openstack", "digitalocean", "hetzner", "scaleway", "linode", "metal"];
export type Cloud = (typeof CLOUDS)[number];
/** What a reporter can be asked for. */
export declare const DETAILS: readonly ["kops-version", "kubernetes-version", "cloud", "commands", "manifest", "logs"];
export type Detail = (typeof DETAILS)[number];
export declare function groupByTopic(details: readonly Detail[]): Detail[][];
/** Where a Report says that a failure belongs. Programs switch over these, so the list cannot grow. */
export declare const AREAS: readonly ["addons", "api-access", "cli", "cloud", "credentials", "deletion", "dns", "e2e", "eks", "etcd", "kops-controller", "kubeadm", "networking", "nodeup", "panic", "quota", "rolling-update", "runner", "spec", "state-store", "terraform", "validation"];
export type Area = (typeof AREAS)[number];
/** The tool that built the cluster. */
export declare const INSTALLERS: readonly ["kops", "eks", "kubeadm"];
export type Installer = (typeof INSTALLERS)[number];
/** Whose failure it is, the least excusable first. */
export declare const CLASSIFICATIONS: readonly ["new", "unknown", "broken-on-base", "flaky", "infrastructure"];
export type Classification = (typeof CLASSIFICATIONS)[number];
export type Role = 'cause' | 'symptom' | 'recovered' | 'harmless';
export type Kind = 'bug' | 'feature' | 'support';
/** An issue that is work on the project, and no report of a failure. */
export type Chore = 'docs' | 'checklist' | 'upkeep';
export type Product = 'kops' | 'other';
export declare const CLOUD_NAMES: Record<Cloud, string>;
