export type Association = 'OWNER' | 'MEMBER' | 'COLLABORATOR' | 'CONTRIBUTOR' | 'NONE';

/** A person, or the bot user of an App. */
export interface Actor {
  id: number;
  login: string;
  type: 'User' | 'Bot';
  app: { id: number; slug: string } | null;
}

/** A login, or an actor such as `app.bot`. A login that ends in `[bot]` is a bot's. */
export type ActorLike = string | Actor;

export const ACTIONS_BOT: Actor = {
  id: 41898282,
  login: 'github-actions[bot]',
  type: 'Bot',
  app: { id: 15368, slug: 'github-actions' },
};

export function actorOf(actor: ActorLike): Actor {
  if (typeof actor !== 'string') return actor;
  if (actor === ACTIONS_BOT.login) return ACTIONS_BOT;
  const id = Buffer.from(actor).reduce((hash, byte) => (hash * 31 + byte) % 1_000_000_007, 7);
  if (!actor.endsWith('[bot]')) return { id, login: actor, type: 'User', app: null };
  return { id, login: actor, type: 'Bot', app: { id, slug: actor.slice(0, -'[bot]'.length) } };
}
