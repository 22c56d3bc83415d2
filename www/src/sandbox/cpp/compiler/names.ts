// What a name means where it is used: alone, after `::`, or after a dot.
import { refuse } from "../failure";
import { type Node, named, optional, part } from "../reading/tree";
import { NO_POSITION } from "../runtime/texts";
import { type RecordType, SIZE, type Type } from "../types";
import { literal, lookUp, type Meaning, state, type Value } from "./context";
import { baseType } from "./declarators";
import { STREAM_NAMES } from "./library/streams";
import { fieldOf, variableValue } from "./places";

/** Well-known names of the library that the page does not have. Any other unknown name is taken for a mistake. */
const UNSUPPORTED_NAMES = new RegExp(
  "^(f(open|close|gets|puts|scanf)|freopen|gets|s(nprintf|scanf)|str(ncpy|ncmp|str|tok)|realloc|qsort|" +
    "(lower|upper)_bound|binary_search|prev_permutation|(random_)?shuffle|unique|remove|rotate|copy|transform|" +
    "for_each|(all|any|none)_of|fill_n|tie|make_tuple|move|distance|next|prev|gcd|__gcd|__builtin_\\w+|" +
    "difftime|gotoxy|clrscr|showpos|uppercase|internal|SetConsole\\w+)$",
);

export function refuseName(name: string): never {
  return refuse(UNSUPPORTED_NAMES.test(name) ? { unsupported: name } : { undeclared: name });
}

/** The object whose method is being compiled. */
export function self(name: string): Value & { type: RecordType } {
  const { owner, self: access } = state.frame;
  if (!owner || !access) return refuse({ undeclared: name });
  return { type: owner, code: "self", place: { kind: "object" }, isConst: access === "const" };
}

export function memberOf(owner: Type, name: string): Meaning {
  const pairField = owner.kind === "record" && owner.isPair && owner.fields.find((field) => field.name === name);
  if (pairField) return { kind: "field", field: pairField, owner };
  return state.members.get(owner)?.names.get(name) ?? refuse({ noMember: { owner: owner.name, name } });
}

/** `object` is what stands before the dot, if anything does. */
export function valueFor(meaning: Meaning, text: string, object?: Value): Value {
  switch (meaning.kind) {
    case "value":
      return meaning.value;
    case "variable":
      return variableValue(meaning.variable);
    case "field":
      if (meaning.field.isPrivate && meaning.owner !== state.frame.owner) refuse({ private: meaning.field.name });
      return fieldOf(object ?? self(text), meaning.field, text);
    case "routines": {
      const [routine, other] = meaning.overloads;
      if (other || (routine.owner && !routine.isStatic)) refuse({ notCalled: text });
      routine.usedAt ??= state.line;
      return { type: routine.type, code: routine.code };
    }
  }
}

/** The meaning of `name` or of `Owner::name`, unless that is the library's. */
export function meaningOf(node: Node): Meaning | undefined {
  if (node.type !== "qualified_identifier") return lookUp(node.text);
  const scope = optional(node, "scope");
  const name = part(node, "name").text;
  if (!scope) return state.scopes[0].names.get(name);
  if (/^(string|ios|ios_base|numeric_limits<.*>)$/.test(scope.text)) return undefined;
  return memberOf(baseType(scope), name);
}

export function nameValue(node: Node): Value {
  const { text } = node;
  const meaning = meaningOf(node);
  if (meaning) return valueFor(meaning, text);
  if (text === "string::npos") return { type: SIZE, code: literal(NO_POSITION), isConstant: true };
  if (Object.hasOwn(STREAM_NAMES, text)) return STREAM_NAMES[text];
  return named(node).length > 1 ? refuse({ unsupported: text }) : refuseName(text);
}
