import picocolors from 'picocolors';
import type { Colours } from '../render/terminal.js';

export const COLOURS: Colours = picocolors.createColors(true);
