// Notes the lines that compile and run, but may not do what they seem to. One is named only if the result is wrong.
import { descendants, type Node, named, optional, part } from "../reading/tree";
import { lookUp, state } from "./context";

export function checkIf(node: Node): void {
  const { line } = node;
  const [test] = named(part(node, "condition"));
  const isAssignment = test.type === "assignment_expression" && part(test, "operator").text === "=";
  if (isAssignment) state.suspects.push({ cause: { cpp: "assignsInTest" }, line });
  const isEmpty = part(node, "consequence").text === ";" && !optional(node, "alternative");
  if (isEmpty) state.suspects.push({ cause: { pitfall: "emptyIf" }, line });
}

/** A loop that calls its own function, and counts in a variable that all the calls share. */
export function checkCounter(loop: Node): void {
  const start = optional(loop, "initializer");
  const name = start?.type === "assignment_expression" ? part(start, "left").text : "";
  const meaning = lookUp(name);
  const isShared =
    meaning?.kind === "field" || (meaning?.kind === "variable" && meaning.variable.frame === state.globals);
  const isOwnCall = (node: Node): boolean =>
    node.type === "call_expression" && part(node, "function").text === state.frame.routine?.name;
  if (isShared && descendants(loop).some(isOwnCall)) {
    state.suspects.push({ cause: { cpp: { sharedCounter: name } }, line: loop.line });
  }
}

/** A function that passes `n++` or `++n` to itself. */
export function checkCall(call: Node): void {
  const isOwnCall = part(call, "function").text === state.frame.routine?.name;
  const increments = named(part(call, "arguments")).some(({ type }) => type === "update_expression");
  if (isOwnCall && increments) state.suspects.push({ cause: { pitfall: "incrementsInCall" }, line: call.line });
}
