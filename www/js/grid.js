/** Picking a cell of a grid, by pointer or by keyboard. */
const Grid = {
  /**
   * @param {string} id The grid.
   * @param {() => boolean} isActive Whether picking means something now.
   * @param {(x: number, y: number) => unknown} pick
   */
  onPick(id, isActive, pick) {
    /** @type {Record<string, [number, number]>} */
    const STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
    const grid = Page.get(id);
    const cursor = () => Grid.place(grid.querySelector("[data-cursor]") ?? grid.querySelector(".head, .piece"));

    grid.addEventListener("click", (event) => {
      const cell = event.target instanceof Element && event.target.closest("[data-x]");
      if (!cell || !isActive()) return;
      Grid.point(id, ...Grid.place(cell));
      pick(...Grid.place(cell));
    });
    grid.addEventListener("focus", () => isActive() && Grid.point(id, ...cursor()));
    grid.addEventListener("keydown", (event) => {
      if (!isActive() || event.altKey || event.ctrlKey || event.metaKey) return;
      const [x, y] = cursor();
      const step = STEPS[event.key];
      if (step) Grid.point(id, x + step[0], y + step[1])?.scrollIntoView({ block: "nearest", inline: "nearest" });
      else if (event.key === "Enter" || event.key === " ") pick(x, y);
      else return;
      event.preventDefault();
    });
  },

  /**
   * @param {Element | null} cell
   * @returns {[number, number]}
   */
  place: (cell) => [Number(cell?.getAttribute("data-x") ?? 1), Number(cell?.getAttribute("data-y") ?? 1)],

  /**
   * Moves the keyboard's cursor to a cell, if there is one there.
   * @param {string} id
   * @param {number} x
   * @param {number} y
   * @returns {Element | null}
   */
  point(id, x, y) {
    const grid = Page.get(id);
    const cell = grid.querySelector(`[data-x="${x}"][data-y="${y}"]`);
    if (!cell) return null;
    grid.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
    cell.toggleAttribute("data-cursor", true);
    Page.get("spoken").textContent = `(${x}, ${y}) ${cell.textContent}`;
    return cell;
  },
};
