/** How far one stage has come. `reading` counts bytes of the input as stored; `judging` counts rules. */
export interface Progress {
  stage: 'reading' | 'judging';
  done: number;
  /** Null when reading from a pipe. */
  total: number | null;
}
