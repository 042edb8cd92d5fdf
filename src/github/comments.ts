import * as z from 'zod';
import type { Conversation } from '../plan/github-state.js';
import type { CommentGateway } from '../triage/services.js';
import { type Api, call, nullOn } from './api.js';
import { commentSchema } from './posts.js';

function permissionFor({ type }: Conversation, access: 'read' | 'write'): string {
  return `${type === 'issue' ? 'issues' : 'pull-requests'}: ${access}`;
}

export function commentGateway(api: Api): CommentGateway {
  return {
    list: (on) =>
      api.all(call('GET', `/issues/${on.number}/comments`, permissionFor(on, 'read')), z.array(commentSchema)),

    create: (on, body) =>
      api.read(call('POST', `/issues/${on.number}/comments`, permissionFor(on, 'write'), { body }), commentSchema),

    async edit(on, id, body) {
      await api.send(call('PATCH', `/issues/comments/${id}`, permissionFor(on, 'write'), { body }));
    },

    async delete(on, id) {
      await nullOn([404], api.send(call('DELETE', `/issues/comments/${id}`, permissionFor(on, 'write'))));
    },
  };
}
