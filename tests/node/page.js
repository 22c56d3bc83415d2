// The page without a browser: the real module and sandbox, with stand-ins for the document, the timers and the workers.
import { parseHTML } from "linkedom";
import { COMMANDS, openFile, writeBox } from "../commands.js";
import { verdictSummary } from "../programs/pupils.js";
import { loadModule } from "./module.js";
import { runInSandbox } from "./sandbox.js";

/** Every call is synchronous, and returns when the session has nothing left to do. Runs go at full speed. */
export class Page {
  #document = parseHTML("<html><body></body></html>").document;
  #status;
  /** Gives each sandbox its `performance`. */
  clock = () => performance;

  /** The module draws only the elements that exist, so `ids` names those that the test reads. */
  constructor(link = "", ids = []) {
    this.#document.body.innerHTML = ["verdict", ...ids].map((id) => `<div id="${id}"></div>`).join("");
    const elements = new Map([...this.#document.body.children].map((element) => [element.id, element]));
    this.#document.getElementById = (id) => elements.get(id);
    const window = { document: this.#document };
    this.percorsi = loadModule({ self: window, Window: Object });
    this.percorsi.watch((status) => {
      this.#status = status;
    });
    this.percorsi.init(link);
    this.send(COMMANDS.flatOut);
  }

  find(selector) {
    return this.#document.querySelector(selector);
  }

  findAll(selector) {
    return [...this.#document.querySelectorAll(selector)];
  }

  text(selector) {
    return this.find(selector).textContent;
  }

  /** Sends commands one upon the other, and only then lets the session catch up. Tells whether all were accepted. */
  send(...commands) {
    const accepted = commands.map((command) => this.percorsi.send(command));
    this.#catchUp();
    return accepted.every(Boolean);
  }

  /** Opens the text of a saved program. */
  openProgram(file) {
    this.send(openFile("p.json", file));
  }

  /** The text of one of the three boxes. */
  code(box) {
    return this.#status.boxes.find(({ part }) => part === box).text;
  }

  /** Each box is given whole, or as a pair: a part of its present text, and what replaces that part. */
  write(boxes) {
    for (const [box, change] of Object.entries(boxes)) {
      const text = Array.isArray(change) ? this.code(box).replace(...change) : change;
      this.send(writeBox(box, text));
    }
  }

  /** Runs the program, and gives its verdict as a summary, such as "wrong not-freed init:4". */
  judge() {
    this.percorsi.send(COMMANDS.run);
    // A verdict needs none of the snapshots that are fetched for a step back.
    this.#catchUp(({ capture }) => typeof capture === "string");
    return verdictSummary(this.verdict());
  }

  /** The `data-` attributes of the verdict. The stand-in's own `dataset` misses those that are added later. */
  verdict() {
    const attributes = [...this.find("#verdict").attributes].filter(({ name }) => name.startsWith("data-"));
    return Object.fromEntries(attributes.map(({ name, value }) => [name.replace("data-", ""), value]));
  }

  /** For each box, the lines that its editor would mark: `lit`, `next`, `faulty` and `stops`. */
  marks() {
    return Object.fromEntries(this.#status.boxes.map(({ part, marks }) => [part, marks]));
  }

  /** Does what the page's timers and workers would, until the status asks for nothing. */
  #catchUp(isNeeded = () => true) {
    for (;;) {
      const { jobs, busy, timer } = this.#status;
      const runs = this.#status.runs.filter(isNeeded);
      if (jobs.length > 0) this.#doJob(jobs[0]);
      else if (runs.length > 0) this.#doRun(runs[0]);
      else if (busy) this.percorsi.work();
      else if (timer) this.percorsi[timer.call]();
      else return;
    }
  }

  #doJob(request) {
    loadModule().doJob(request, (report) => this.percorsi.receiveJobReport(request.number, report));
  }

  #doRun(request) {
    const isWanted = () => this.#status.runs.some(({ number }) => number === request.number);
    runInSandbox(request, this.clock(), ({ numbers, report }) => {
      this.percorsi.receiveRunReport(request.number, numbers, report);
      return isWanted();
    });
    if (isWanted()) throw new Error("The sandbox has ended, but the session still waits for its run.");
  }
}
