// Reads a process tree's memory and CPU time from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '#shared/lists';

const MS_PER_TICK = 10;

/** The fields of /proc/PID/stat that follow the process's name. */
function statOf(pid: number): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    return stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

function treeOf(root: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, parent: statOf(pid)[1] }));
  const below = (pid: number): number[] => [
    pid,
    ...parents.filter(({ parent }) => parent === pid).flatMap((child) => below(child.pid)),
  ];
  return below(root);
}

/** Proportional set size, which counts a page shared between the processes once. */
export function megabytesOf(root: number): number {
  const kilobytes = (pid: number): number =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0);
  return sum(treeOf(root).map(kilobytes)) / 1024;
}

export function cpuMsOf(root: number): number {
  return sum(treeOf(root).flatMap((pid) => statOf(pid).slice(11, 13))) * MS_PER_TICK;
}
