// The statements that declare variables, functions and names of types.
import { refuse, stop } from "../failure";
import { hasWord, type Node, optional, part, parts } from "../reading/tree";
import { type Declared, isSame } from "../types";
import { compile, innermostScope, inScope, state, temporary } from "./context";
import { readBase, readDeclarator, readType } from "./declarators";
import { declareRoutine, ownerIn } from "./functions";
import { memberOf, valueFor } from "./names";
import { assignment } from "./operators";
import { declareVariable } from "./variables";

/** `int Counter::total = 0;` gives its value to a member that the class has declared. */
function defineStaticMember(declarator: Node, name: Node, initializer: Node | undefined): string {
  const owner = ownerIn(declarator) ?? refuse({ unsupported: name.text });
  const member = valueFor(memberOf(owner, part(name, "name").text), name.text);
  if (initializer?.type === "argument_list" || member.type.kind === "array") refuse({ unsupported: name.text });
  return initializer ? `${assignment(member, compile.expression(initializer)).code};` : "";
}

function declareOne(node: Node, base: Declared, declarator: Node): string {
  const read = readDeclarator(base, declarator);
  const { name = stop({ syntax: "unclear" }), type, signature } = read;
  const initializer = optional(declarator, "value") ?? optional(node, "value");
  if (name.type === "qualified_identifier") return defineStaticMember(declarator, name, initializer);
  if (signature && type.kind === "function") {
    // A prototype inside a function speaks of a function outside it.
    inScope(() => declareRoutine(name.text, type, signature, {}), state.scopes[0]);
    return "";
  }
  if (hasWord(node, "extern")) refuse({ unsupported: "extern" });
  if (!hasWord(node, "static") || state.frame === state.globals)
    return declareVariable(read, name, initializer, state.frame);
  const isDone = temporary(state.globals);
  return `if(!${isDone}){${isDone}=true;${declareVariable(read, name, initializer, state.globals)}}`;
}

export function declaration(node: Node): string {
  const base = readBase(node);
  return parts(node, "declarator")
    .map((declarator) => declareOne(node, base, declarator))
    .join("");
}

function nameType(name: string, { type, isConst, isReference }: Declared): void {
  if (isConst || isReference) refuse({ unsupported: `typedef ${isConst ? "const" : "&"}` });
  const known = innermostScope().types.get(name);
  if (known && !isSame(known, type)) stop({ syntax: { redeclared: name } });
  // A `struct` with no name of its own goes by this one.
  if (type.kind === "record" && /^struct \d+$/.test(type.name)) type.name = name;
  innermostScope().types.set(name, type);
}

export function typeDefinition(node: Node): string {
  const base = readBase(node);
  for (const declarator of parts(node, "declarator")) {
    const read = readDeclarator(base, declarator);
    if (read.setup !== "") refuse("needsConstant");
    nameType(read.name?.text ?? stop({ syntax: "unclear" }), read);
  }
  return "";
}

export function aliasDeclaration(node: Node): string {
  nameType(part(node, "name").text, readType(part(node, "type")));
  return "";
}
