import type { Define } from './command.js';

export const define: Define = () => {};
