export { DEFAULT_CONFIG } from './schema.js';
