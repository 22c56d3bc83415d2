// The promised calls, in 32-bit WebAssembly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { NOT_COMMANDS } from "../commands.js";
import { loadModule } from "./module.js";
import { assertHas, reference } from "./support.js";

test("state() has the promised shape", () => {
  const percorsi = loadModule();
  percorsi.init("");
  percorsi.tick();
  percorsi.tick(1);
  const zeros = "[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]";
  assert.equal(
    JSON.stringify(percorsi.state()),
    `{"cycle":2,"level":2,"done":false,"solutions":0,"matrix":[[1,2,0,0,0],${zeros}],"finals":[[0,0,0,0,0],${zeros}],"l":[2,0],"x":[1,2],"y":[1,1]}`,
  );
});

test("tick() refuses what is not a whole number in range", () => {
  const percorsi = loadModule();
  percorsi.init("");
  const before = percorsi.state();
  for (const n of [0.5, Number.NaN, Number.POSITIVE_INFINITY, 2e9, -2e9, "3", null]) {
    assert.throws(() => percorsi.tick(n), { name: "Error" }, String(n));
  }
  assert.deepEqual(percorsi.state(), before);
});

test("what is not a command throws and changes nothing", () => {
  const percorsi = loadModule();
  percorsi.init("");
  const before = percorsi.state();
  for (const command of NOT_COMMANDS) {
    assert.throws(() => percorsi.send(command), { name: "Error" }, JSON.stringify(command));
  }
  assert.deepEqual(percorsi.state(), before);
});

test("count() needs no page, and matches every quick reference row", () => {
  const percorsi = loadModule();
  for (const { link, total, finals } of reference.count.filter((row) => !row.slow)) {
    assertHas(percorsi.count(link), finals ? { total, finals } : { total }, link);
  }
  assert.equal(percorsi.count().total, "824");
  assert.throws(() => percorsi.count("w=20&h=20"), /troppo grande/);
  assert.throws(() => percorsi.count("w=0"), /larghezza/);
  assert.equal(percorsi.state().cycle, 0);
});

test("solution() gives the search's own solutions, and a bad k is told the range", () => {
  const percorsi = loadModule();
  percorsi.init("w=4&h=4");
  for (let k = 1; k <= 52; k++) {
    while (percorsi.state().solutions < k) percorsi.tick();
    for (const given of [k, ` ${k}`, BigInt(k)]) assert.deepEqual(percorsi.solution(given), percorsi.state().matrix);
  }
  for (const k of [0, -1, 53, 1.5, 1e300, Number.NaN, "", "1e1", "-1", -1n, null, undefined, [1], true]) {
    assert.throws(() => percorsi.solution(k), new Error("Serve un numero intero da 1 a 52."), String(k));
  }
  assert.throws(() => percorsi.solution("1.0"), /da 1 a 52\. Scrivilo con le sole cifre/);
  const last = percorsi.solution("41433610713353366", "w=11&h=11");
  // The last solution takes the last move that can be finished: down the first column, and up the second.
  const firstColumn = last.map((row) => row[0]);
  assert.deepEqual(firstColumn, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  assert.throws(() => percorsi.solution("41433610713353367", "w=11&h=11"), /da 1 a 41\.433\.610\.713\.353\.366/);
  assert.throws(() => percorsi.solution(2 ** 54, "w=11&h=11"), /da 1 a .*BigInt/);
  assert.throws(() => percorsi.solution(1, "start=2,1"), /non ha soluzioni/);
  assert.throws(() => percorsi.solution(1, "w=20&h=20"), /troppo grande/);
});

test("a device that refuses memory is named as the cause, and the module goes on working", () => {
  const script = `
    const percorsi = (await import(${JSON.stringify(new URL("module.js", import.meta.url))})).loadModule();
    for (const link of ["w=15&h=15", "w=6&h=8&moves=knight", "w=9&h=16&moves=king", ""]) {
      try { console.log(percorsi.count(link).total); } catch (error) { console.log(error.message); }
    }`;
  for (const mebibytes of [8, 21, 64]) {
    const flags = [`--wasm-max-mem-pages=${mebibytes * 16}`, "--input-type=module"];
    const printed = execFileSync(process.execPath, flags, { input: script, encoding: "utf8" });
    assert.match(printed, /^(Il dispositivo non ha concesso.*\n){3}824\n$/, `${mebibytes} MiB: ${printed}`);
  }
});
