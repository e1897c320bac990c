import { Engine, type EngineOptions } from '../db/engine.js';

export async function isBatchFolder(_path: string): Promise<boolean> {
  return false;
}

/** Opens the tables of a batch folder on a sealed engine. */
export function openBatchFolder(_path: string, options: EngineOptions): Promise<Engine> {
  return Engine.start(options);
}
