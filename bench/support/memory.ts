import { readFileSync } from 'node:fs';

/** Resident megabytes of a process and its children, on Linux. */
function megabytesOf(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + megabytesOf(child), own);
  } catch {
    return 0;
  }
}

/** Samples a process for as long as some work takes. */
export async function withPeakMemory(pid, work) {
  let peak = megabytesOf(pid);
  const timer = setInterval(() => {
    peak = Math.max(peak, megabytesOf(pid));
  }, 25);
  const result = await work().finally(() => clearInterval(timer));
  return { result, peak: Math.round(Math.max(peak, megabytesOf(pid))) };
}
