// What a test can do with the page, in each Firefox and in WebKitGTK alike.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { LAUNCHERS } from "./launch.js";
import { Processes } from "./processes.js";
import { poll } from "./webdriver.js";

export const PAGE = new URL("../../www/index.html", import.meta.url).href;
export const SINGLE_FILE = new URL("../../dist/percorsi.html", import.meta.url).href;

/** A page learns its new size a little after its window does, so a measure of the frame can be stale. */
const RESIZE_TRIES = 10;

/** WebDriver's codes for the keys that are not characters. */
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  Space: " ",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Runs in the page. Tells whether an element is enabled, and in the same place two frames later. */
async function holdsStill(selector) {
  const place = () => JSON.stringify(document.querySelector(selector)?.getBoundingClientRect());
  const before = place();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return before !== undefined && place() === before && !document.querySelector(selector).matches(":disabled");
}

/** Runs in the page. WebDriver does not pass on what a page throws. */
function keepErrors() {
  window.thrown = [];
  window.addEventListener("error", ({ message }) => window.thrown.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => window.thrown.push(String(reason)));
}

/** Runs in the page. What helps to tell why a wait was in vain. */
function describePage() {
  try {
    percorsi.state();
  } catch ({ cause }) {
    if (cause) return { stoppedBy: `${cause}`, stack: cause.stack };
  }
  const { cycle, level, done, solutions } = document.documentElement.hasAttribute("data-ready") ? percorsi.state() : {};
  const messages = document.querySelectorAll(":is(#sentences > p, [role=alert], [role=status]):not([hidden])");
  return {
    link: location.hash,
    window: `${innerWidth}×${innerHeight}, scrolled by ${scrollY}`,
    flags: Object.keys(document.documentElement.dataset),
    tool: document.getElementById("page")?.dataset.open,
    pace: document.getElementById("interval")?.value,
    pressed: [...document.querySelectorAll("#controls [aria-pressed=true]")].map((button) => button.id),
    thrown: window.thrown,
    focus: document.activeElement?.id,
    search: { cycle, level, done, solutions },
    messages: [...messages].filter((said) => said.textContent).map((said) => `#${said.id}: ${said.textContent}`),
  };
}

/**
 * Declares the same tests for each browser, which starts before the first and ends after the last. Every test fails if
 * the page throws.
 */
export function inEachBrowser(declareTests) {
  const wanted = new RegExp(process.env.PERCORSI_BROWSERS ?? "", "i");
  const names = Object.keys(LAUNCHERS).filter((name) => wanted.test(name));
  assert.notDeepEqual(names, [], `No browser matches ${wanted}.`);
  for (const name of names) {
    describe(name, () => {
      const browser = new Browser(name);
      before(() => browser.start());
      afterEach(() => browser.assertNothingThrown());
      after(() => browser.stop());
      declareTests(browser);
    });
  }
}

export class Browser {
  #processes;
  #session;

  /** @param {keyof LAUNCHERS} name */
  constructor(name) {
    this.name = name;
  }

  async start() {
    this.#processes = new Processes();
    this.#session = await LAUNCHERS[this.name](this.#processes);
  }

  async stop() {
    // A browser that has crashed cannot be asked to close.
    await this.#session?.send("DELETE", "").catch(() => {});
    await this.#processes.stop();
  }

  /** Fails if the page has thrown since this was last asked. */
  async assertNothingThrown() {
    const thrown = await this.evaluate(() => window.thrown?.splice(0) ?? []);
    assert.deepEqual(thrown, [], `The page threw: ${thrown.join("; ")}`);
  }

  /** Loads a link afresh, with nothing remembered, in a viewport of exactly that size. */
  async open(link = "", { address = PAGE, width = 1366, height = 650 } = {}) {
    await this.assertNothingThrown();
    await this.evaluate(() => location.protocol === "file:" && localStorage.clear());
    await this.#session.send("POST", "/url", { url: "about:blank" });
    await this.resize(width, height);
    await this.#session.send("POST", "/url", { url: link ? `${address}#${link}` : address });
    await this.waitFor("html[data-ready]");
    await this.evaluate(keepErrors);
    await this.drawn();
  }

  /**
   * Sets `innerWidth` and `innerHeight`. WebDriver sizes the whole window, so its frame is measured and added.
   * No browser's window gets as narrow as a phone: 500 is safe.
   */
  async resize(width, height) {
    for (let tries = 0; ; tries++) {
      const inner = await this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      if (inner.width === width && inner.height === height) return;
      if (tries === RESIZE_TRIES) throw new Error(`Asked for ${width}×${height}, got ${inner.width}×${inner.height}`);
      const outer = await this.#session.send("GET", "/window/rect");
      await this.#session.send("POST", "/window/rect", {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
      await this.drawn();
    }
  }

  /** Runs a function in the page, and awaits it. Its arguments and its result travel as JSON. */
  evaluate(action, ...args) {
    return this.#session.send("POST", "/execute/sync", { script: `return (${action})(...arguments);`, args });
  }

  /** Waits until a selector matches, or until a function run in the page returns something truthy. */
  waitFor(condition, ...args) {
    const matches = (selector) => document.querySelector(selector) !== null;
    const call = typeof condition === "string" ? [matches, condition] : [condition, ...args];
    return poll(condition, () => this.evaluate(...call)).catch(async (error) => {
      const page = await this.evaluate(describePage).catch((silence) => silence.message);
      throw new Error(`${error.message}\nThe page: ${JSON.stringify(page, null, 2)}`, { cause: error });
    });
  }

  /** Waits for a run or a jump to end. */
  settled() {
    return this.waitFor("html:not([data-running])");
  }

  /** Waits two frames: observers of size act in the first, and their effect is laid out by the second. */
  drawn() {
    return this.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /**
   * Clicks an element once it has stopped moving, and waits until it has had the click. A driver aims at a point, and
   * may answer before the page has heard of it, so a click that lands elsewhere would otherwise be lost in silence.
   */
  async click(selector) {
    await this.waitFor(holdsStill, selector);
    await this.evaluate((selector) => {
      window.clicked = false;
      const note = () => {
        window.clicked = true;
      };
      document.querySelector(selector).addEventListener("click", note, { once: true });
    }, selector);
    const element = await this.#session.send("POST", "/element", { using: "css selector", value: selector });
    await this.#session.send("POST", `/element/${Object.values(element)[0]}/click`, {});
    await this.waitFor(() => window.clicked).catch((error) => {
      throw new Error(`The click on ${selector} did not reach it. ${error.message}`);
    });
  }

  /** Presses keys in turn: characters, or names such as "Enter" and "ArrowRight". */
  async press(...keys) {
    for (const key of keys) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      await this.#session.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    }
  }

  /** Sets a field's value, and tells the page as typing would. */
  fill(selector, value) {
    const write = (selector, value) => {
      const field = document.querySelector(selector);
      field.value = value;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    };
    return this.evaluate(write, selector, value);
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector).textContent, selector);
  }

  /** An element's `{left, top, right, bottom, width, height}` in the viewport: all 0 if it is not displayed. */
  box(selector) {
    return this.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
  }

  /** The computed value of a CSS property. */
  style(selector, property) {
    const read = (selector, property) => getComputedStyle(document.querySelector(selector)).getPropertyValue(property);
    return this.evaluate(read, selector, property);
  }

  /** Saves the viewport as a PNG. */
  async screenshot(path) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await this.#session.send("GET", "/screenshot"), "base64");
  }
}
