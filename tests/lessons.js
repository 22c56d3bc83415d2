// The lessons that come with the page, as their files have them.
import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`../src/lessons/${name}.json`, import.meta.url)));

export const LESSONS = ["backtracking", "recursion", "method"].map(read);

/** In the order in which they are given. */
export const SCENES = LESSONS.flatMap(({ scenes }) => scenes);

export const sceneNumbered = (number) => SCENES.find((scene) => scene.number === number);
