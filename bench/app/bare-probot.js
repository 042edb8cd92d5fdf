// The baseline for webhook latency: Probot's own server with a handler that does nothing.
import { env, stdout } from 'node:process';
import { pino } from 'pino';
import { Probot, Server } from 'probot';

const server = new Server({
  host: env.HOST,
  port: env.PORT,
  log: pino({ level: 'warn' }),
  Probot: Probot.defaults({
    appId: env.APP_ID,
    privateKey: env.PRIVATE_KEY,
    secret: env.WEBHOOK_SECRET,
    baseUrl: `${env.GHE_PROTOCOL}://${env.GHE_HOST}/api/v3`,
  }),
});
await server.load((app) => app.on('issues', () => undefined));
await server.start();
stdout.write(`${JSON.stringify({ msg: 'listening', port: server.port })}\n`);
