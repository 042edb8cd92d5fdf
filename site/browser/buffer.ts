/** The bundler puts this in place of Node's global, with which src/ scans bytes. */
export { Buffer } from 'buffer/index.js';
