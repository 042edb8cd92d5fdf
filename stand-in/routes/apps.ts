import * as z from 'zod';
import { grantOf } from '../server/caller.js';
import { page } from '../server/paging.js';
import { created, found, ok, Refusal } from '../server/reply.js';
import { bodyOf, route, type Call } from '../server/route.js';
import type { GitHubApp, Installation } from '../state/app.js';
import { actorView, installationView, repositoryView } from '../views/repository.js';
import { timeView } from '../views/shape.js';

function appOf({ caller }: Call): GitHubApp {
  if (caller.kind !== 'app') throw new Refusal(401, 'A JSON web token could not be decoded');
  return caller.app;
}

function installationOf(call: Call): Installation {
  return found(appOf(call).installations.find(({ id }) => id === Number(call.params.id)));
}

export const appRoutes = [
  route('GET /app', (call) => {
    const { id, slug, permissions } = appOf(call);
    return ok({ id, slug, name: slug, permissions });
  }),

  // The code that GitHub's page would hand to the browser is here the slug of an App from `addApp`.
  route('POST /app-manifests/{code}/conversions', ({ world, params, base }) => {
    const { id, slug, privateKey, ...app } = found(world.apps.find((each) => each.slug === params.code));
    const secret = app.registersWithoutSecret ? null : app.webhookSecret;
    return created({ id, slug, pem: privateKey, webhook_secret: secret, html_url: `${base}/apps/${slug}` });
  }),

  route('PATCH /app/hook/config', (call) => {
    appOf(call).webhookSecret = bodyOf(call, z.object({ secret: z.string() })).secret;
    return ok({ content_type: 'json', secret: '********' });
  }),

  route('GET /app/installations', (call) => page(call, appOf(call).installations, installationView)),

  route('GET /app/installations/{id}', (call) => ok(installationView(installationOf(call)))),

  route('POST /app/installations/{id}/access_tokens', (call) => {
    const installation = installationOf(call);
    if (installation.suspended) throw new Refusal(403, 'This installation has been suspended');
    return created({
      token: call.world.installationToken(installation),
      expires_at: timeView(new Date(Date.now() + 3_600_000)),
      permissions: installation.permissions,
      repository_selection: 'selected',
    });
  }),

  route('GET /installation/repositories', (call) =>
    page(call, found(grantOf(call.caller).repositories), repositoryView, 'repositories'),
  ),

  route('GET /user', ({ caller }) => {
    const { kind, actor } = grantOf(caller);
    if (kind !== 'user') throw new Refusal(403, 'Resource not accessible by integration');
    return ok(actorView(actor));
  }),
];
