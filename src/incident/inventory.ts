import * as z from 'zod';
import { normalizeText } from '../text/normalize.js';
import { jsonOrNull } from '../text/typed-data.js';
import { parseYaml } from '../text/yaml.js';

/** A machine as the cloud or Kubernetes lists it. */
export interface Host {
  name: string;
  /** Its addresses and its other ids. */
  aliases: string[];
  /** Only for an instance that is no worker. */
  role?: 'control-plane' | 'bastion';
  /** Only for a node. */
  ready?: boolean;
}

const list = <Item extends z.ZodType>(item: Item) => z.array(item).catch([]);
const anyList = list(z.unknown());
const anyObject = z.record(z.string(), z.unknown()).catch({});
const name = z.union([z.string(), z.number()]).transform(String);

/** Each cloud spells them its own way: `control-plane`, `ControlPlane`, `master`. */
const ROLES = [
  ['control-plane', /^(?:control-?plane|master)$/i],
  ['bastion', /^bastion$/i],
] as const;
/** The start of an item of a list at the top level: `- name: i-0a1` */
const FIRST_ITEM = /^ *- /m;
/** `resources:` or `---` */
const TOP_LEVEL = /^(?:[^\s#-]|---)/m;

const instanceSchema = z
  .object({ name, publicAddresses: list(name), privateAddresses: list(name), roles: list(name) })
  .transform((instance) => ({
    name: instance.name,
    aliases: [...instance.publicAddresses, ...instance.privateAddresses],
    role: ROLES.find(([, names]) => instance.roles.some((role) => names.test(role)))?.[0],
  }));

const nodeSchema = z
  .object({
    metadata: z.object({ name }),
    spec: z.object({ providerID: z.string().optional() }).catch({}),
    status: z.object({
      addresses: list(z.object({ address: name })),
      conditions: list(z.object({ type: z.string(), status: z.coerce.string() })),
    }),
  })
  .transform(({ metadata, spec, status }) => ({
    name: metadata.name,
    aliases: [...status.addresses.map(({ address }) => address), ...(spec.providerID?.split('/').slice(-1) ?? [])],
    ready: status.conditions.some((each) => each.type === 'Ready' && each.status.toLowerCase() === 'true'),
  }));

/** From toolbox-dump.yaml. */
export function parseInstances(text: string): Host[] {
  return itemsUnder('instances', text).flatMap((item) => instanceSchema.safeParse(item).data ?? []);
}

/** From cluster-info/nodes.yaml. */
export function parseNodes(text: string): Host[] {
  return itemsUnder('items', text).flatMap((item) => nodeSchema.safeParse(item).data ?? []);
}

/**
 * These files run to many megabytes, and a dump that is cut short ends in mid-line. So only one list is parsed, an item
 * at a time, and an item that does not parse is left out: they only help to choose among the logs.
 */
function itemsUnder(key: string, raw: string): unknown[] {
  const text = normalizeText(raw);
  if (text.trimStart().startsWith('{')) return anyList.parse(anyObject.parse(jsonOrNull(text))[key]);
  const [, rest = ''] = `\n${text}`.split(new RegExp(`\n${key}:[ \t]*\n`));
  const [section = ''] = rest.split(TOP_LEVEL, 1);
  const dash = FIRST_ITEM.exec(section)?.[0] ?? '- ';
  const [, ...items] = `\n${section}`.split(`\n${dash}`);
  return items.flatMap((item) => {
    try {
      return anyList.parse(parseYaml(dash + item, key).value);
    } catch {
      return [];
    }
  });
}
