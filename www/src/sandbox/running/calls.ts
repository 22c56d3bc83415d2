// The tree of the program's calls. It is kept in a fixed amount of memory: the latest calls one by one, and the earlier
// branches as their size.
import { input, run, stack } from "./state";
import { callText } from "./variables";

/** How many of the latest calls are kept, and how many children of each call on the way to them. Both are powers of 2. */
const RECENT = 128;
const SIBLINGS = 16;

/** Deeper calls are left out. */
const MOST_LEVELS = 500;

/** Writing a call's arguments takes time, so only this many calls keep them once they have returned. */
const MOST_LABELS = 200;
const VALUE_WIDTH = 12;

/** Calls are numbered from 0 as they begin, so those of a branch have consecutive numbers. */
let count = 0;
const recentLevel = new Int32Array(RECENT);
const recentStep = new Float64Array(RECENT);
const labels: string[] = [];

/** For each level, from 1: the children of the latest call on the level above. */
const siblingCount = new Int32Array(MOST_LEVELS + 2);
const siblingNumber = new Float64Array((MOST_LEVELS + 2) * SIBLINGS);
const siblingStep = new Float64Array((MOST_LEVELS + 2) * SIBLINGS);

/** For each open call, by depth: its level in the tree or its caller's, and its number, or -1 if it is not in the tree. */
const levelAt: number[] = [0];
const numberAt: number[] = [-1];

export function noteCall(depth: number): void {
  const level = (levelAt[depth - 1] ?? 0) + 1;
  if (!input.program.routines[stack.routines[depth]].isInTree || level > MOST_LEVELS) {
    levelAt[depth] = level - 1;
    numberAt[depth] = -1;
    return;
  }
  levelAt[depth] = level;
  numberAt[depth] = count;
  recentLevel[count & (RECENT - 1)] = level;
  recentStep[count & (RECENT - 1)] = run.step;
  const slot = level * SIBLINGS + (siblingCount[level] & (SIBLINGS - 1));
  siblingNumber[slot] = count;
  siblingStep[slot] = run.step;
  siblingCount[level]++;
  siblingCount[level + 1] = 0;
  if (count < MOST_LABELS) labels[count] = callText(depth, VALUE_WIDTH);
  count++;
}

export function noteReturn(depth: number, value: unknown): void {
  if (value === undefined) return;
  const number = numberAt[depth];
  if (number >= 0 && number < MOST_LABELS) labels[number] += ` = ${input.program.preview(value, VALUE_WIDTH)}`;
}

/** Each call comes before its children. */
export function callTree(): percorsi.TreeCall[] {
  const calls: percorsi.TreeCall[] = [];
  const openNumbers = new Set(numberAt.slice(1, run.depth + 1));
  const add = (number: number, level: number, step: number, size: number): void => {
    calls.push({ level, step, size, isOpen: openNumbers.has(number), label: labels[number] ?? "" });
  };
  for (let level = 1; siblingCount[level] > 0; level++) {
    const last = siblingCount[level] - 1;
    const slotOf = (sibling: number): number => level * SIBLINGS + (sibling & (SIBLINGS - 1));
    for (let sibling = Math.max(0, last - SIBLINGS + 1); sibling < last; sibling++) {
      const first = siblingNumber[slotOf(sibling)];
      const end = siblingNumber[slotOf(sibling + 1)];
      if (first < count - RECENT) {
        add(first, level, siblingStep[slotOf(sibling)], end - first);
        continue;
      }
      for (let number = first; number < end; number++) {
        add(number, recentLevel[number & (RECENT - 1)], recentStep[number & (RECENT - 1)], 1);
      }
    }
    add(siblingNumber[slotOf(last)], level, siblingStep[slotOf(last)], 1);
  }
  return calls;
}
