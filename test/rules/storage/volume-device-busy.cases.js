import { startCases } from '../network/builders.js';
import { unmounted } from './builders.js';

export default [
  ...startCases(
    unmounted,
    'mount failed: exit status 32\nOutput: mount: /x: /dev/sdg already mounted or mount point busy.',
    {
      message: /because \/dev\/sdg is busy/,
    },
  ),
  { name: 'needs pods', collected: ['Event'], without: ['Pod'], status: 'not_evaluated' },
];
