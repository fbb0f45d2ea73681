// Loaded ahead of a timed process. Linux starts a child's maxRSS at its parent's, so there it is read from /proc.
import { readFileSync } from 'node:fs';

process.on('exit', () => {
  const linux = process.platform === 'linux' && /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  console.error('peak', linux ? Number(linux[1]) : process.resourceUsage().maxRSS);
});
