import * as z from 'zod';
import type { LabelEvent } from '../plan/github-state.js';
import type { LabelGateway } from '../triage/services.js';
import { type Api, call, nullOn } from './api.js';
import { namesSchema } from './posts.js';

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
  return {
    async list() {
      return (await nullOn([404], api.all(call('GET', '/labels', 'issues: read'), namesSchema))) ?? [];
    },

    async create(label) {
      await nullOn([404, 422], api.send(call('POST', '/labels', 'issues: write', label)));
    },

    async events(number) {
      const events = api.all(call('GET', `/issues/${number}/events`, 'issues: read'), labelEventsSchema);
      return (await nullOn([404], events)) ?? [];
    },

    async add(number, labels) {
      await api.send(call('POST', `/issues/${number}/labels`, 'issues: write', { labels }));
    },

    async remove(number, name) {
      await nullOn([404], api.send(call('DELETE', `/issues/${number}/labels/{name}`, 'issues: write', { name })));
    },
  };
}
