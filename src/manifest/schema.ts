import { parse } from 'yaml';
import * as z from 'zod';
import type { ManifestKind } from './manifest.js';

/** The only version that kOps' CRDs describe. */
export const API_VERSION = 'v1alpha2';

/** Where a release keeps its CRDs: from 1.16 on, and in 1.15. Earlier ones have none. */
export const CRD_PATHS: readonly Record<ManifestKind, string>[] = [
  { Cluster: 'k8s/crds/kops.k8s.io_clusters.yaml', InstanceGroup: 'k8s/crds/kops.k8s.io_instancegroups.yaml' },
  { Cluster: 'k8s/crds/kops_v1alpha2_cluster.yaml', InstanceGroup: 'k8s/crds/kops_v1alpha2_instancegroup.yaml' },
];

/** The part of an OpenAPI schema that kOps enforces. It never checks `required`. */
export interface Schema {
  /** Absent for a quantity, which is a number or a string. */
  type?: string | undefined;
  properties?: Record<string, Schema> | undefined;
  additionalProperties?: Schema | boolean | undefined;
  items?: Schema | undefined;
}

export type Schemas = Record<ManifestKind, Schema>;

/** The keys from a manifest's root to a value. A number is a place in a list. */
export type Path = readonly (string | number)[];

/** The schemas of the kOps that will read a manifest. */
export interface ReleaseSchemas {
  schemas: Schemas;
  /** The tag, branch or directory that they come from. */
  origin: string;
  /** The earliest later release, or else the branch, whose schemas pass the test. Null where none is known to. */
  firstLater(test: (schemas: Schemas) => boolean): Promise<string | null>;
}

const schema: z.ZodType<Schema> = z.lazy(() =>
  z.object({
    type: z.string().optional(),
    properties: z.record(z.string(), schema).optional(),
    additionalProperties: z.union([z.boolean(), schema]).optional(),
    items: schema.optional(),
  }),
);
const validation = z.object({ openAPIV3Schema: schema }).optional();
/** The schema is under `validation` up to 1.17, and then under its version. */
const crd = z.object({
  spec: z.object({ validation, versions: z.array(z.object({ name: z.string(), schema: validation })).optional() }),
});

export const storedSchemas = z.object({ Cluster: schema, InstanceGroup: schema });

/** Null where `read` finds no CRDs, which it says with null. */
export async function readSchemas(read: (path: string) => Promise<string | null>): Promise<Schemas | null> {
  for (const paths of CRD_PATHS) {
    const cluster = await read(paths.Cluster);
    if (cluster === null) continue;
    const group = await read(paths.InstanceGroup);
    if (group === null) throw new Error(`${paths.InstanceGroup} is missing`);
    return { Cluster: schemaInCrd(cluster, paths.Cluster), InstanceGroup: schemaInCrd(group, paths.InstanceGroup) };
  }
  return null;
}

function schemaInCrd(text: string, path: string): Schema {
  const spec = crd.safeParse(parse(text, { uniqueKeys: false, prettyErrors: false })).data?.spec;
  const versioned = spec?.versions?.find(({ name }) => name === API_VERSION)?.schema;
  const found = versioned ?? spec?.validation;
  if (!found?.openAPIV3Schema.properties) throw new Error(`${path} holds no schema of ${API_VERSION}`);
  return versioned ? found.openAPIV3Schema : withQuantities(found.openAPIV3Schema);
}

/** `cpuRequest`, `kubeAPIQPS`: up to 1.17 the CRDs call a quantity a string, though it may be a number. */
const QUANTITY = /(?:(?:cpu|memory)(?:Limit|Request)|qps|Tolerance)$/i;

function withQuantities({ properties, items, ...rest }: Schema): Schema {
  const entries = Object.entries(properties ?? {}).map(
    ([key, child]) => [key, child.type === 'string' && QUANTITY.test(key) ? {} : withQuantities(child)] as const,
  );
  return { ...rest, properties: properties && Object.fromEntries(entries), items: items && withQuantities(items) };
}

/** The schema of a key or an item; undefined where there is no such key. */
export function childOf({ properties, additionalProperties, items }: Schema, step: Path[number]): Schema | undefined {
  if (typeof step === 'number') return items;
  if (properties && Object.hasOwn(properties, step)) return properties[step];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

export function schemaAt(root: Schema, path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>((parent, step) => parent && childOf(parent, step), root);
}

/** Makes "cluster autoscaler", `cluster-autoscaler` and `clusterAutoscaler` equal. */
export function foldKey(key: string): string {
  return key.toLowerCase().replaceAll(/[-_ ]/g, '');
}

/** `spec.subnets[0].zone` */
export function formatPath(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step < 0 ? '' : step}]` : index > 0 ? `.${step}` : step))
    .join('');
}

/** Stands in a path for any item of a list: `spec.subnets[].zone`. */
export const ANY_ITEM = -1;
