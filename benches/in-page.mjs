// What the benchmark runs inside the page. Each function is sent there as text, so it names nothing in this file.
// The released page runs them too, so they use the promised calls and the controls, and no internal command.

/** @typedef {{ ms: number, answer: unknown }} Timing */

/**
 * The plain search in typed-array JavaScript, with a table of neighbours.
 * @param {number} side
 * @returns {Timing}
 */
export function searchInJavaScript(side) {
  const began = performance.now();
  const size = side * side;
  const targets = new Int32Array(size * 4).map((_, at) => {
    const x = ((at >> 2) % side) + [0, 1, 0, -1][at & 3];
    const y = Math.floor((at >> 2) / side) + [-1, 0, 1, 0][at & 3];
    return x >= 0 && x < side && y >= 0 && y < side ? y * side + x : size;
  });
  const taken = new Uint8Array(size + 1);
  const cells = new Int32Array(size + 1);
  const next = new Uint8Array(size + 1);
  taken[0] = taken[size] = 1;
  let cycle = 0;
  let solutions = 0;
  for (let level = 1; level > 0; cycle++) {
    if (next[level] === 4) {
      taken[cells[level--]] = 0;
      continue;
    }
    const target = targets[cells[level] * 4 + next[level]++];
    if (taken[target]) continue;
    taken[target] = 1;
    cells[++level] = target;
    next[level] = 0;
    if (level === size) solutions++;
  }
  return { ms: performance.now() - began, answer: { cycle, solutions } };
}

/**
 * @param {number} side
 * @returns {Timing}
 */
export function searchInWasm(side) {
  percorsi.init(`w=${side}&h=${side}`);
  const began = performance.now();
  percorsi.tick(1e9);
  const ms = performance.now() - began;
  const { cycle, solutions } = percorsi.state();
  return { ms, answer: { cycle, solutions } };
}

/**
 * @param {string} link
 * @returns {Timing & { bytes: number }} The answer is null for a refusal.
 */
export function count(link) {
  const began = performance.now();
  let answer = null;
  try {
    answer = percorsi.count(link);
  } catch (error) {
    if (!/troppo grande/.test(error.message)) throw error;
  }
  // Once the module has started, this only hands over its exports. Its memory never shrinks, so its size is the peak.
  return { ms: performance.now() - began, answer, bytes: percorsi.initSync().memory.buffer.byteLength };
}

/**
 * Counts and finds a solution by turns: the first, the last, and seven between.
 * @param {string} link
 * @returns {Timing & { countMs: number }} The slowest solution, and the median count. The answer is the solutions.
 */
export function countAndSolutions(link) {
  const counts = [];
  const solutions = [];
  const answer = [];
  for (let eighths = 0n; eighths <= 8n; eighths++) {
    const began = performance.now();
    const total = BigInt(percorsi.count(link).total);
    const counted = performance.now();
    const matrix = percorsi.solution(1n + ((total - 1n) * eighths) / 8n, link);
    solutions.push(performance.now() - counted);
    answer.push(matrix);
    counts.push(counted - began);
    if (new Set(matrix.flat()).size !== matrix.flat().length)
      throw new Error(`A solution of ${link} repeats a number.`);
  }
  return { ms: Math.max(...solutions), countMs: counts.sort((one, other) => one - other)[4], answer };
}

/** @returns {Promise<Timing>} The slowest of many jumps about the original search, to the next frame. */
export async function slowestJump() {
  const slider = document.getElementById("timeline");
  while (slider.max !== "768725") await new Promise(requestAnimationFrame);
  let slowest = 0;
  for (let jump = 1; jump <= 60; jump++) {
    const cycle = (jump * 475_103) % 768_726;
    const began = performance.now();
    slider.value = cycle;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (percorsi.state().cycle !== cycle);
    slowest = Math.max(slowest, performance.now() - began);
  }
  return { ms: slowest, answer: percorsi.state() };
}

/** @returns {Promise<Timing>} The time from Esegui to the end. */
export async function wholeRun() {
  const began = performance.now();
  document.getElementById("run").click();
  while (!percorsi.state().done) await new Promise(requestAnimationFrame);
  return { ms: performance.now() - began, answer: percorsi.state() };
}

/**
 * Presses a button and watches the page's thread for three seconds.
 * @param {string} button
 * @returns {Promise<number[]>} The length of each task over 50 ms.
 */
export async function longTasks(button) {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: "longtask" });
  setTimeout(() => document.getElementById(button).click());
  await new Promise((resume) => setTimeout(resume, 3000));
  return tasks;
}

/** @param {[name: string, text: string, pause?: number]} file A file for the laboratory to open, and the time to wait then. */
export async function openProgram([name, text, pause = 1000]) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], name));
  const input = document.getElementById("program-file");
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  while (document.getElementById("viewed-file").hidden) await new Promise((resume) => setTimeout(resume));
  await new Promise((resume) => setTimeout(resume, pause));
}

/** @returns {Promise<Timing & { longest: number }>} From Esegui to the verdict, with the longest wait for the page's thread. */
export async function verdict() {
  const { dataset } = document.getElementById("verdict");
  const began = performance.now();
  document.getElementById("run").click();
  let longest = 0;
  while (!dataset.result) {
    const asked = performance.now();
    await new Promise((resume) => setTimeout(resume));
    longest = Math.max(longest, performance.now() - asked);
  }
  return { ms: performance.now() - began, answer: [dataset.result, percorsi.state().solutions], longest };
}

/**
 * Jumps to 20 moments of a finished run, and goes back five times from each, half a second after the jump.
 * @param {string} button
 * @returns {Promise<number>} The longest time from a press to the frame that shows another line.
 */
export async function slowestStepBack(button) {
  const slider = document.getElementById("timeline");
  const shown = () => document.getElementById("editors").innerHTML + document.getElementById("stage").textContent;
  let slowest = 0;
  for (let jump = 1; jump <= 20; jump++) {
    const cycle = Math.round((slider.max * ((jump * 7) % 20 || 20)) / 20);
    slider.value = cycle;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    while (percorsi.state().cycle !== cycle) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume, 500));
    for (let press = 0; press < 5; press++) {
      const before = shown();
      const began = performance.now();
      document.getElementById(button).click();
      do await new Promise(requestAnimationFrame);
      while (shown() === before);
      slowest = Math.max(slowest, performance.now() - began);
    }
  }
  return slowest;
}

/**
 * @param {[string[], string[]?]} programs Their texts, and the extensions that their names take by turns.
 * @returns {Promise<Timing>} From handing them in to the last result. The answer is the results.
 */
export async function marking([files, extensions = ["json"]]) {
  const chosen = new DataTransfer();
  for (const [at, file] of files.entries())
    chosen.items.add(new File([file], `${at + 10}.${extensions[at % extensions.length]}`));
  const input = document.getElementById("hand-ins");
  const began = performance.now();
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
  const results = () => [...document.querySelectorAll("#results [data-result]")].map((row) => row.dataset.result);
  let longestWait = 0;
  while (results().length < files.length) {
    const asked = performance.now();
    await new Promise((resume) => setTimeout(resume, 20));
    longestWait = Math.max(longestWait, performance.now() - asked - 20);
  }
  return { ms: performance.now() - began, answer: results(), longestWait };
}
