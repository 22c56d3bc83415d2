// What the page does when its module, a watcher or a worker fails.
import { writeBox } from "../commands.js";
import {
  cycle,
  expect,
  expectAccessible,
  expectOnlySpareWorkers,
  judge,
  measurable,
  open,
  openFrozen,
  openTool,
  PAGE,
  settled,
  test,
} from "./support.js";

/** Lets the page throw, and returns the list that gathers the messages. */
function allowErrors(page) {
  const messages = [];
  page.removeAllListeners("pageerror");
  page.on("pageerror", (error) => messages.push(error.message));
  return messages;
}

/** Makes every draw from now on throw from inside the module. */
function breakDrawing(page) {
  return page.evaluate(() => {
    document.getElementById = (id) => {
      if (id === "trail") throw new Error("broken draw");
      return document.querySelector(`#${id}`);
    };
  });
}

/** Stops the page by a call that changes nothing. */
async function stop(page) {
  await breakDrawing(page);
  await expect(page.evaluate(() => percorsi.tick(0))).rejects.toThrow("broken draw");
  await expect(page.locator("#stopped")).toBeVisible();
}

/** Clicks a button that reloads the page, and waits for the new one to stand still. */
async function reloadBy(page, button) {
  await Promise.all([page.waitForEvent("load"), page.click(button)]);
  await page.waitForSelector("html[data-ready]");
  await settled(page);
  await expect(page.locator("#stopped")).toHaveCount(0);
}

const resume = (page) => reloadBy(page, "#stopped-resume");

test("a call made during a draw is carried out, and drawn when that draw ends", async ({ page }) => {
  await open(page);
  const cyclesSeen = await page.evaluate(() => {
    const seen = [];
    document.getElementById = (id) => {
      if (id === "trail") {
        delete document.getElementById;
        percorsi.tick(59);
        seen.push(percorsi.state().cycle);
      }
      return document.querySelector(`#${id}`);
    };
    percorsi.tick();
    return [...seen, document.getElementById("cycle").textContent];
  });
  expect(cyclesSeen).toEqual([60, "60"]);
  await expect(page.locator("#stopped")).toHaveCount(0);
});

test("a call made while the session is at work throws one clear error", async ({ page }) => {
  await open(page);
  const message = await page.evaluate(() => {
    let message;
    const now = Date.now;
    Date.now = () => {
      Date.now = now;
      try {
        percorsi.state();
      } catch (error) {
        message = error.message;
      }
      return now();
    };
    percorsi.tick();
    return message;
  });
  expect(message).toContain("an earlier call has failed or has not returned");
  await expect(page.locator("#stopped")).toBeVisible();
});

test("a refusal does not stop the page", async ({ page }) => {
  await open(page);
  for (const call of ["init('w=0')", "tick(0.5)", "count('w=0')", "solution(825)", "send('dig')"]) {
    await expect(page.evaluate(`percorsi.${call}`), call).rejects.toThrow();
  }
  await page.click("#step");
  expect(await cycle(page)).toBe(1);
  await expect(page.locator("#stopped")).toHaveCount(0);
});

test("a panic is told, and one click returns to the same cycle and tool", async ({ page }) => {
  await openTool(page, "tree", "w=4&h=6&cycle=70");
  const errors = allowErrors(page);
  await page.evaluate(() => {
    // Draws that never end are a real panic.
    document.getElementById = (id) => {
      if (id === "trail") percorsi.tick(0);
      return document.querySelector(`#${id}`);
    };
  });
  await page.click("#step");
  await expect(page.getByRole("alertdialog")).toContainText("errore interno");
  await expect(page.locator("#stopped-resume")).toBeFocused();
  await expect(page.locator("#stopped button")).toHaveCount(1);
  await expectAccessible(page, "stopped");
  await expect(page.evaluate(() => percorsi.state())).rejects.toThrow("Reload the page");
  await resume(page);
  expect(await cycle(page)).toBe(70);
  await expect(page.locator("#matrix [data-x]")).toHaveCount(24);
  await expect(page.locator("#page")).toHaveAttribute("data-open", "tree");
  expect(errors).toEqual(["unreachable"]);
});

test("the message is in the page's language, and the space bar presses its button", async ({ page }) => {
  await open(page, "lang=en&cycle=9");
  await stop(page);
  await expect(page.locator("#stopped")).toContainText("internal error");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Space")]);
  await expect(page.locator("#run")).toHaveText("Run");
  await expect(page.locator("#cycle")).toHaveText("9");
});

test("a place that the history has not been told yet is kept", async ({ page }) => {
  await openFrozen(page);
  await page.evaluate(() => {
    for (let step = 0; step < 100; step++) percorsi.tick();
  });
  expect(await page.evaluate(() => history.state.place)).not.toContain("cycle=100");
  await stop(page);
  await resume(page);
  expect(await cycle(page)).toBe(100);
});

test("a run stops, and comes back to its last half second though the history is behind", async ({ page }) => {
  await openFrozen(page);
  await page.evaluate(() => {
    for (let step = 0; step < 100; step++) percorsi.tick();
  });
  await page.click("#run");
  await page.clock.runFor(4000);
  expect(await cycle(page)).toBe(120);
  await breakDrawing(page);
  await expect(page.clock.runFor(4000)).rejects.toThrow("broken draw");
  await expect(page.locator("html")).not.toHaveAttribute("data-running");
  await resume(page);
  expect([118, 119, 120]).toContain(await cycle(page));
});

test("the laboratory's worker ends, and its text comes back", async ({ page }) => {
  await openTool(page, "lab");
  const text = `// mio\n${await page.inputValue("#code-init")}`;
  await page.evaluate((command) => percorsi.send(command), writeBox("init", text));
  await page.fill("#interval", "0");
  const started = page.waitForEvent("worker");
  await page.evaluate(() => {
    document.getElementById("code-cycle").value = "l(n, l(n));";
  });
  await page.click("#run");
  await started;
  allowErrors(page);
  await page.evaluate(() => {
    Date.now = () => {
      throw new Error("broken clock");
    };
    try {
      percorsi.tick();
    } catch {}
  });
  await expect(page.locator("#stopped")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await resume(page);
  await expect(page.locator("#page")).toHaveAttribute("data-open", "lab");
  await expect(page.locator("#code-init")).toHaveValue(text);
});

test("unsaved work is warned of and can be looked at, and the browser does not ask again", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const questions = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    dialog.accept();
  });
  await openTool(page, "lab");
  await page.click("#editor-init .cm-content");
  await page.keyboard.type("// mio");
  await stop(page);
  await expect(page.locator("#stopped-unsaved")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.locator("#stopped:not(:modal)")).toBeVisible();
  await expect(page.locator("#stopped-resume")).not.toBeFocused();
  await page.click("#editor-init .cm-content");
  await expect(page.locator("#editor-init")).toContainText("// mio");
  await resume(page);
  expect(questions).toEqual([]);
});

test("the projector comes back, once", async ({ page }) => {
  await measurable(page);
  await open(page, "scene=3");
  await page.keyboard.press("p");
  await stop(page);
  await resume(page);
  await expect(page.locator("html")).toHaveAttribute("data-projector");
  expect(page.url()).toContain("scene=3");
  await page.reload();
  await page.waitForSelector("html[data-ready]");
  await expect(page.locator("html")).not.toHaveAttribute("data-projector");
});

test("the message shows over an open dialog, and wherever a phone has scrolled to", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  await page.keyboard.press("?");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await stop(page);
  await expect(page.locator("#stopped")).toBeInViewport({ ratio: 1 });
  await resume(page);
});

test("Back on a page that has stopped returns to the puzzle before", async ({ page }) => {
  await open(page, "w=4&h=4");
  await page.evaluate(() => percorsi.init("w=3&h=3"));
  await stop(page);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => history.back())]);
  await expect(page.locator("#matrix [data-x]")).toHaveCount(16);
  await expect(page.locator("#stopped")).toHaveCount(0);
});

test("an error while the page starts is told, and a link that causes it can be left", async ({ page }) => {
  const errors = allowErrors(page);
  await page.addInitScript(() => {
    if (location.hash.includes("w=4")) delete window.ResizeObserver;
  });
  await page.goto(`${PAGE}#w=4&h=4&lang=en`);
  await expect(page.locator("#stopped")).toContainText("internal error");
  await expect(page.locator("#run")).toBeDisabled();
  await reloadBy(page, "#stopped-restart");
  await expect(page.locator("#matrix [data-x]")).toHaveCount(25);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(errors).toEqual(["ResizeObserver is not defined"]);
});

test("a watcher that throws skips no other, and its error surfaces", async ({ page }) => {
  await open(page);
  const errors = allowErrors(page);
  // The timer's watcher comes first, and the address bar's last.
  await page.evaluate(() => {
    window.setInterval = () => {
      throw new Error("broken timer");
    };
    history.replaceState(null, "");
  });
  await page.click("#run");
  await expect.poll(() => errors).toEqual(["broken timer"]);
  expect(await page.evaluate(() => history.state?.place)).toBeDefined();
  await expect(page.locator("#stopped")).toHaveCount(0);
});

const BROKEN_WORKERS = {
  "cannot be made": () => {
    window.Worker = class {
      constructor() {
        throw new DOMException("No workers here", "SecurityError");
      }
    };
  },
  "cannot be sent its order": () => {
    Worker.prototype.postMessage = () => {
      throw new DOMException("Out of memory", "DataCloneError");
    };
  },
  "dies as it starts": () => {
    window.Worker = class extends Worker {
      constructor() {
        super(URL.createObjectURL(new Blob(["throw new RangeError('out of memory')"])));
      }
    };
  },
};

for (const [trouble, breakWorkers] of Object.entries(BROKEN_WORKERS)) {
  test(`a worker that ${trouble} is reported, for a count and for a program`, async ({ page }) => {
    await open(page);
    await page.evaluate(breakWorkers);
    await page.keyboard.press("c");
    await expect(page.locator("#count-total")).toContainText("non è riuscito");
    await page.click("#tab-lab");
    await judge(page);
    await expect(page.locator("#verdict")).toContainText("il browser non è riuscito a eseguire il programma");
    await expectOnlySpareWorkers(page);
  });
}

test("a program whose worker falls silent is given up", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openTool(page, "lab");
  await page.clock.pauseAt(600_000);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {
      window.hasOrder = true;
    };
  });
  await page.click("#run");
  await expect.poll(() => page.evaluate(() => window.hasOrder)).toBe(true);
  await page.clock.runFor(10_000);
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-result");
  await page.clock.runFor(1000);
  await expect(page.locator("#verdict")).toContainText("10 secondi");
});
