// The scenes that the stage must fit, and the measuring of them. The tests of every browser share this file.

export const WINDOWS = [
  [1024, 650],
  [1024, 768],
  [1280, 720],
  [1280, 1024],
  [1366, 650],
  [1920, 1080],
];

/**
 * `cycles` has a cycle of each kind that comes early in the search: outside, placed, taken, a solution, back, a dead
 * position and its pruning. Then comes a late one, which is the last where the search `ends`.
 */
export const PUZZLES = {
  original: { link: "w=5&h=5", cycles: [1, 2, 60, 61, 65, 400_001, 768_725], ends: true },
  small: { link: "w=3&h=3", cycles: [1, 2, 22, 23, 27, 395], ends: true },
  pruned: { link: "strategy=prune", cycles: [1, 2, 60, 61, 65, 75, 76, 42_253], ends: true },
  knight: { link: "w=8&h=8&moves=knight&strategy=warnsdorff", cycles: [1, 63, 64, 65, 71, 72, 170, 171, 2000] },
  hundred: { link: "w=10&h=10&moves=hundred", cycles: [1, 3, 182, 183, 184, 185, 100_000] },
  row: { link: "w=32&h=1", cycles: [1, 2, 62, 66, 67, 160], ends: true },
  large: { link: "w=20&h=20", cycles: [1, 2, 837, 838, 842, 100_000] },
};

/** The least width of Matrice and the least size of the code in a scene, in pixels. */
export function floors([width, height], projector, puzzle) {
  const size = `${width}×${height}`;
  return {
    matrix: size === "1024×768" && puzzle === PUZZLES.original ? 340 : 0,
    code: (projector && { "1024×768": 16, "1920×1080": 24 }[size]) || 0,
  };
}

/**
 * Defines `geometry` in the page. It is sent there as text, so it names nothing else in this file, and is
 * given `COMMANDS`. Each measure returns its faults as sentences, and a good page has none.
 */
export function installGeometry(commands) {
  /** Neighbours may share a border of one pixel, and browsers round lengths, each in its own way. */
  const SLACK = 1.01;
  const SIDES = ["left", "top", "right", "bottom"];
  const PANELS =
    "#scene, #task, header, #controls, #stage > :not(#program, [data-menu], [data-floating]), #program[data-folded], #program:not([data-folded]) > .panel";
  const CONTROLS = "#controls :is(button, input)";

  const find = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const isDrawn = (element) =>
    element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  const fontSize = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const px = (length) => `${length.toFixed(1)} px`;
  const nameOf = (element) =>
    element.id ? `#${element.id}` : `${element.localName} in #${element.closest("[id]").id}`;
  const beyond = (inner, outer) =>
    Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom);
  const shared = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

  /** The lines of a range, each one em high: a browser's own rectangles include room that no letter reaches. */
  function linesOf(range, element) {
    const half = fontSize(element) / 2;
    return [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      return { left, right, top: middle - half, bottom: middle + half };
    });
  }

  function linesIn(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    return linesOf(range, element);
  }

  /** What cuts a rectangle that is drawn inside `holder`: the window, or an element that scrolls or clips. */
  function cuts(name, rect, holder) {
    const { clientWidth, clientHeight } = document.documentElement;
    const frames = [["the window", { left: 0, top: 0, right: clientWidth, bottom: clientHeight }]];
    for (let outer = holder; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow === "visible") continue;
      const [left, top] = [box(outer).left + outer.clientLeft, box(outer).top + outer.clientTop];
      frames.push([nameOf(outer), { left, top, right: left + outer.clientWidth, bottom: top + outer.clientHeight }]);
    }
    return frames
      .filter(([, frame]) => beyond(rect, frame) > SLACK)
      .map(([cutter, frame]) => `${name} is cut by ${cutter}: ${px(beyond(rect, frame))}`);
  }

  /** Something must match the selector, and all that matches must be wholly in view. */
  function outOfView(selector) {
    if (!find(selector)) return [`nothing matches ${selector}`];
    return all(selector).flatMap((element) => {
      const rect = box(element);
      if (!isDrawn(element) || Math.min(rect.width, rect.height) < 4) return [`${nameOf(element)} is not shown`];
      return cuts(nameOf(element), rect, element.parentElement);
    });
  }

  /** The text must be wholly in view in at least one place of the first screen. */
  function textOutOfView(wanted) {
    const walker = document.createTreeWalker(find("#demo"), NodeFilter.SHOW_TEXT);
    const letters = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!isDrawn(node.parentElement) || node.parentElement.closest(".unseen")) continue;
      for (let at = 0; at < node.length; at++) letters.push({ node, at });
    }
    const text = letters.map(({ node, at }) => node.data[at].replace(/\s/, " ")).join("");
    let faults = [`«${wanted}» is not on the page`];
    for (let from = text.indexOf(wanted); from >= 0 && faults.length > 0; from = text.indexOf(wanted, from + 1)) {
      faults = letters.slice(from, from + wanted.length).flatMap(({ node, at }) => {
        const range = document.createRange();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return linesOf(range, node.parentElement).flatMap((line) => cuts(`«${wanted}»`, line, node.parentElement));
      });
    }
    return [...new Set(faults)];
  }

  function overlaps(elements, rectsOf) {
    return elements.flatMap((one, at) =>
      elements.slice(at + 1).flatMap((other) => {
        const depth = Math.max(...rectsOf(one).flatMap((a) => rectsOf(other).map((b) => shared(a, b))));
        return depth > SLACK ? [`${nameOf(one)} overlaps ${nameOf(other)}: ${px(depth)}`] : [];
      }),
    );
  }

  function spills(element, rects, panel) {
    const length = Math.max(...rects.map((rect) => beyond(rect, box(panel))));
    return length > SLACK ? [`${nameOf(element)} spills out of ${nameOf(panel)}: ${px(length)}`] : [];
  }

  function storyFaults() {
    const sentences = all("#sentences > p").filter((sentence) => sentence.textContent && isDrawn(sentence));
    // A warning may take the narration's place.
    const lead = find("#story[data-alone]") ? "#narration ~ p:not(:empty)" : "#narration";
    return [
      ...outOfView("#story"),
      ...outOfView(lead),
      ...sentences.flatMap((sentence) => spills(sentence, linesIn(sentence), find("#story"))),
      ...overlaps(sentences, linesIn),
    ];
  }

  function boardFaults() {
    const [matrix, finals] = [box(find("#matrix")), box(find("#finals"))];
    const areBoth = isDrawn(find("#matrix")) && isDrawn(find("#finals"));
    const areBeside = areBoth && box(find("#finals-panel")).left >= box(find("#matrix-panel")).right;
    const step = Math.abs(matrix.top - finals.top);
    return [
      ...all(".sheet")
        .filter(isDrawn)
        .flatMap((sheet) => spills(sheet, [box(sheet)], sheet.parentElement)),
      ...(areBeside && step > SLACK ? [`the boards' tops differ: ${px(step)}`] : []),
    ];
  }

  /** The labels of the stack stay put while its levels scroll under them. */
  function levelFaults() {
    return ["l", "x", "y"].flatMap((row) => [
      ...outOfView(`#stack-${row} .current`),
      ...overlaps(all(`#stack-${row} :is(th, .current)`), (cell) => [box(cell)]),
    ]);
  }

  /** Whatever the screen, nothing may be covered or cut, and the page must not scroll sideways. */
  function layoutFaults() {
    const controls = all(CONTROLS).filter(isDrawn);
    const sideways = document.documentElement.scrollWidth - document.documentElement.clientWidth;
    return [
      ...controls.flatMap((control) => cuts(nameOf(control), box(control), control.parentElement)),
      ...overlaps(controls, (control) => [box(control)]),
      ...boardFaults(),
      ...overlaps(all(PANELS).filter(isDrawn), (panel) => [box(panel)]),
      ...(sideways > 0 ? [`the page scrolls sideways: ${px(sideways)}`] : []),
    ];
  }

  /** What each kind of screen must have in view: on any screen, and on a large one besides. */
  const IN_VIEW = {
    "": ["#run, #interval, #matrix", "#finals"],
    beside: ["#run, #matrix", "#finals, #tools, #tool-bar"],
    choices: ["#tools", "#matrix, #finals, #tool-bar"],
    board: ["#matrix, #tools", "#stack, #tool-bar"],
    code: ["#run, #interval, #editor-panel", "#matrix, #tools, #tool-bar"],
    whole: ["#tools", "#tool-bar"],
  };

  /** What is wrong with the present moment, outside a scene. A phone has some panels below its first screen. */
  function faults({ phone = false } = {}) {
    const { level, done } = percorsi.state();
    const { pane, open } = find("#page").dataset;
    const [always, ifLarge] = IN_VIEW[pane];
    const hasStory = !["whole", ...(phone ? ["code", "choices"] : [])].includes(pane);
    const hasLitLines = !pane && !(done && !find("[data-lit]"));
    return [
      ...outOfView("#more, #share"),
      ...outOfView(phone && open === "zeros" ? "#finals" : always),
      ...(phone ? [] : outOfView(ifLarge)),
      ...(phone || pane === "whole" ? [] : outOfView("#transport :not(#more-controls), #pace :is(button, input)")),
      ...(hasLitLines ? litLineFaults(phone) : []),
      ...(!phone && level > 0 && isDrawn(find("#stack")) ? levelFaults() : []),
      ...(hasStory ? storyFaults() : []),
      ...layoutFaults(),
    ];
  }

  /** On a short phone the panel of lit lines goes on below the window's edge, but it cuts none of them. */
  function litLineFaults(phone) {
    const isShort = phone && box(find("#program")).bottom > innerHeight;
    return outOfView("#program [data-lit]").filter((fault) => !(isShort && fault.includes("by the window")));
  }

  /** The texts in view that are set smaller than a size, each with its own. */
  function smallTexts(least) {
    const walker = document.createTreeWalker(find("#demo"), NodeFilter.SHOW_TEXT);
    const found = new Set();
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || !isDrawn(element) || element.closest(".unseen")) continue;
      const size = fontSize(element) * (element.getScreenCTM?.().a ?? 1);
      if (size < least) found.add(`${nameOf(element)} is ${px(size)}`);
    }
    return [...found];
  }

  /** Where everything that must hold still is. Inizializza may give its place to prova. */
  function places() {
    const shown = all(`${PANELS}, ${CONTROLS}, #matrix, #finals`).filter(isDrawn);
    const standsIn = !isDrawn(find("#box-try"));
    const name = (element) => (standsIn && element.id === "box-init" ? "#box-try" : nameOf(element));
    return Object.fromEntries(shown.map((element) => [name(element), box(element).toJSON()]));
  }

  function movesSince(before) {
    const now = places();
    return Object.keys({ ...before, ...now }).flatMap((name) => {
      if (!before[name] || !now[name]) return [`${name} ${now[name] ? "appears" : "disappears"}`];
      const shift = Math.max(...SIDES.map((side) => Math.abs(now[name][side] - before[name][side])));
      return shift > 0.1 ? [`${name} moves: ${px(shift)}`] : [];
    });
  }

  /** Opens a puzzle and goes through its cycles, with and without notices. A fault is told where it first shows. */
  async function walk({ link, cycles, ends }, { matrix = 0, code = 0, phone = false } = {}) {
    percorsi.init(link);
    await drawn();
    const start = places();
    const found = new Map();
    const look = (moment, more = []) => {
      for (const fault of [...faults({ phone }), ...movesSince(start), ...more]) {
        if (!found.has(fault)) found.set(fault, `${moment}: ${fault}`);
      }
    };
    const lookAtNotice = (moment, id) => look(`${moment} with ${id}`, outOfView(id));

    const [width, font] = [box(find("#matrix")).width, fontSize(find("#listing-cycle code"))];
    look("cycle 0", [
      ...(phone ? [] : outOfView("#listing-cycle code")),
      ...(width < matrix ? [`Matrice is ${px(width)} wide, not ${matrix}`] : []),
      ...(font < code - 0.01 ? [`the code is ${px(font)}, not ${code}`] : []),
    ]);
    percorsi.send(commands.previousSolution);
    lookAtNotice("cycle 0", "#jumps-error");

    for (const cycle of cycles) {
      percorsi.tick(cycle - percorsi.state().cycle);
      look(`cycle ${cycle}`);
      if (percorsi.state().done) {
        percorsi.send(commands.runOrPause);
        lookAtNotice(`cycle ${cycle}`, "#jumps-error");
      }
      percorsi.send(commands.navigateToBadLink);
      lookAtNotice(`cycle ${cycle}`, "#error");
    }

    // Only a search whose length is known has a time left, and a phone may have no room for it.
    if (ends) {
      percorsi.init(link);
      percorsi.send(commands.run);
      percorsi.send(commands.pause);
      for (let slice = 0; slice < 100 && !find("#time-left").textContent; slice++) percorsi.work();
      for (const cycle of cycles.slice(0, -1)) {
        percorsi.tick(cycle - percorsi.state().cycle);
        if (!phone || find("#time-left").textContent) lookAtNotice(`cycle ${cycle}`, "#time-left");
      }
    }
    return [...found.values()].map((fault) => `${link}, ${fault}`);
  }

  window.geometry = { drawn, faults, layoutFaults, movesSince, outOfView, places, smallTexts, textOutOfView, walk };
}
