import { readFileSync } from 'node:fs';

/** This process's peak memory. Linux starts a child's maxRSS at its parent's, so there it is read from /proc. */
export function peakMegabytes() {
  const linux = process.platform === 'linux' && /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  return (linux ? Number(linux[1]) : process.resourceUsage().maxRSS) / 1024;
}
