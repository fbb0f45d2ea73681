// Loaded ahead of a timed process.
import { peakMegabytes } from './memory.js';

process.on('exit', () => console.error('peak', peakMegabytes()));
