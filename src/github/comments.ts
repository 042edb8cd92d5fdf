import * as z from 'zod';
import type { Conversation } from '../plan/github-state.js';
import type { CommentGateway } from '../triage/services.js';
import { nullOn, type Api } from './api.js';
import { commentSchema } from './posts.js';

const OF_CONVERSATION = '/repos/{owner}/{repo}/issues/{issue_number}/comments';
const BY_ID = '/repos/{owner}/{repo}/issues/comments/{comment_id}';

const commentsSchema = z.array(commentSchema);

function permissionFor({ type }: Conversation, access: 'read' | 'write'): string {
  return `${type === 'issue' ? 'issues' : 'pull-requests'}: ${access}`;
}

export function commentGateway(api: Api): CommentGateway {
  return {
    list(on) {
      const parameters = { issue_number: on.number };
      const permission = permissionFor(on, 'read');
      return api.all({ route: `GET ${OF_CONVERSATION}`, parameters, permission }, commentsSchema);
    },

    create(on, body) {
      const parameters = { issue_number: on.number, body };
      const permission = permissionFor(on, 'write');
      return api.read({ route: `POST ${OF_CONVERSATION}`, parameters, permission }, commentSchema);
    },

    async edit(on, id, body) {
      const permission = permissionFor(on, 'write');
      await api.send({ route: `PATCH ${BY_ID}`, parameters: { comment_id: id, body }, permission });
    },

    async delete(on, id) {
      const permission = permissionFor(on, 'write');
      await nullOn([404], api.send({ route: `DELETE ${BY_ID}`, parameters: { comment_id: id }, permission }));
    },
  };
}
