// Compiles a program of C++ into JavaScript that tells `running/` of each line, call, return and write.
//
//   void segna(int x, int n) {        function f1(v2, v3) { const depth = enter(1); begin(4, depth, () => [v2, v3]);
//     riga[x] = n + 1;          →       passLine(5, depth); write(checkInt(v3 + 1), v0, v2, 7);
//   }                                   within(6, depth); leave(depth, undefined, true); }
import { refuse } from "../failure";
import type { Node } from "../reading/tree";
import { classOrEnum } from "./classes";
import { compile, declarationsOf, lookUp, resetState, state } from "./context";
import { expression } from "./expressions";
import { lambda } from "./functions";
import { fromList } from "./initializers";
import { statements } from "./statements";

Object.assign(compile, { expression, fromList, classOrEnum, lambda, statements } satisfies typeof compile);

function callOfMain(): string {
  const meaning = lookUp("main");
  const main = meaning?.kind === "routines" ? meaning.overloads[0] : undefined;
  if (!main?.isDefined) return refuse("noMain", 1);
  main.usedAt = main.line;
  return `${main.code}(${main.type.parameters.length > 0 ? '1,[[..."programma\\0"],NULL]' : ""});`;
}

function compileOnce(declarations: Node[]): string {
  const globals = statements(declarations);
  const missing = state.routines.find(({ isDefined, usedAt }) => !isDefined && usedAt !== undefined);
  if (missing) refuse({ undefinedFunction: missing.name }, missing.usedAt);
  return [
    `const depth=0,startTime=Date.now();${declarationsOf(state.globals)}`,
    ...state.functions,
    `readers[0]=()=>[${state.globals.variables.map(({ code }) => code)}];`,
    `cin.isChecked=${state.checksInput};`,
    ...state.staticMembers,
    globals,
    callOfMain(),
  ].join("\n");
}

/** It takes two passes: only the first tells which variables have their address taken. The rest is left in `state`. */
export function compileProgram(declarations: Node[], watchesReads: boolean): string {
  const referenced = new Set<Node>();
  resetState(referenced, watchesReads);
  compileOnce(declarations);
  resetState(referenced, watchesReads);
  return compileOnce(declarations);
}
