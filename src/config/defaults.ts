import { type Config, configSchema } from './schema.js';

export const DEFAULT_CONFIG: Config = configSchema.parse({});
