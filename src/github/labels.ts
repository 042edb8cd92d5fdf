import * as z from 'zod';
import type { LabelEvent } from '../plan/github-state.js';
import type { LabelGateway } from '../triage/services.js';
import { nullOn, type Api } from './api.js';

const OF_REPOSITORY = '/repos/{owner}/{repo}/labels';
const ISSUE = '/repos/{owner}/{repo}/issues/{issue_number}';

const namesSchema = z.array(z.object({ name: z.string() }).transform(({ name }) => name));

const eventSchema = z.object({
  event: z.string(),
  actor: z.object({ login: z.string() }).nullish(),
  label: z.object({ name: z.string() }).nullish(),
  created_at: z.string().default(''),
});
const labelEventsSchema = z.array(eventSchema).transform((events) => events.flatMap(toLabelEvent));

function toLabelEvent({ event, actor, label, created_at }: z.output<typeof eventSchema>): LabelEvent[] {
  if (!label || (event !== 'labeled' && event !== 'unlabeled')) return [];
  return [{ label: label.name, added: event === 'labeled', actor: actor?.login ?? null, createdAt: created_at }];
}

export function labelGateway(api: Api): LabelGateway {
  const write = (route: string, parameters: Record<string, unknown>) =>
    api.send({ route, parameters, permission: 'issues: write' });
  return {
    async list() {
      const call = { route: `GET ${OF_REPOSITORY}`, permission: 'issues: read' };
      return (await nullOn([404], api.all(call, namesSchema))) ?? [];
    },

    async create(label) {
      await nullOn([404, 422], write(`POST ${OF_REPOSITORY}`, label));
    },

    async events(number) {
      const call = { route: `GET ${ISSUE}/events`, parameters: { issue_number: number }, permission: 'issues: read' };
      return (await nullOn([404], api.all(call, labelEventsSchema))) ?? [];
    },

    async add(number, labels) {
      await write(`POST ${ISSUE}/labels`, { issue_number: number, labels });
    },

    async remove(number, name) {
      await nullOn([404], write(`DELETE ${ISSUE}/labels/{name}`, { issue_number: number, name }));
    },
  };
}
