import { createVerify } from 'node:crypto';
import * as z from 'zod';
import type { Actor } from '../state/actor.js';
import type { GitHubApp, Level, Scope } from '../state/app.js';
import type { Repository } from '../state/repository.js';
import type { Grant, World } from '../state/world.js';
import { Refusal } from './reply.js';

export type Caller = Grant | { kind: 'app'; app: GitHubApp; quota: string } | { kind: 'anonymous'; quota: string };
export type Need = `${Scope}:${Level}`;

const claimsSchema = z.object({ iss: z.coerce.number(), exp: z.number() });

export function callerOf(world: World, authorization: string | undefined): Caller {
  if (authorization === undefined) return { kind: 'anonymous', quota: 'anonymous' };
  const token = authorization.split(' ')[1] ?? '';
  const grant = world.grants.get(token);
  if (grant) return grant;
  const app = signerOf(token, world.apps);
  if (!app) throw new Refusal(401, 'Bad credentials');
  return { kind: 'app', app, quota: `app ${app.id}` };
}

function signerOf(jwt: string, apps: GitHubApp[]): GitHubApp | undefined {
  const [header, payload, signature] = jwt.split('.');
  if (header === undefined || payload === undefined || signature === undefined) return undefined;
  const signer = apps.find(({ publicKey }) =>
    createVerify('RSA-SHA256').update(`${header}.${payload}`).verify(publicKey, signature, 'base64url'),
  );
  if (!signer) return undefined;
  const claims = claimsSchema.parse(JSON.parse(Buffer.from(payload, 'base64url').toString()));
  return claims.iss === signer.id && claims.exp * 1000 > Date.now() ? signer : undefined;
}

export function grantOf(caller: Caller): Grant {
  if (caller.kind === 'anonymous' || caller.kind === 'app') throw new Refusal(401, 'Requires authentication');
  return caller;
}

export function actorOfCaller(caller: Caller): Actor {
  return grantOf(caller).actor;
}

function covers(caller: Caller, repository: Repository): caller is Grant {
  return 'repositories' in caller && (caller.repositories?.includes(repository) ?? true);
}

export function canSee(caller: Caller, repository: Repository): boolean {
  return !repository.private || covers(caller, repository);
}

/** Passes if the caller has any of `needs`. On its own repositories a token needs the permission even to read. */
export function authorize(caller: Caller, repository: Repository, ...needs: Need[]): void {
  if (!canSee(caller, repository)) throw new Refusal(404, 'Not Found');
  const reads = needs.some((need) => need.endsWith(':read'));
  if (!reads) grantOf(caller);
  if (!reads && repository.archived) throw new Refusal(403, 'Repository was archived so is read-only.');
  if (covers(caller, repository) ? needs.some((need) => holds(caller, need)) : reads) return;
  const headers = { 'x-accepted-github-permissions': needs.join('; ').replaceAll(':', '=') };
  throw new Refusal(403, 'Resource not accessible by integration', { headers });
}

function holds({ permissions }: Grant, need: Need): boolean {
  const held = Object.entries(permissions).flatMap(([scope, level]) => [`${scope}:${level}`, `${scope}:read`]);
  return need === 'metadata:read' || held.includes(need);
}
