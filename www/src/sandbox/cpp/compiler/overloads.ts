// Calls one of the program's functions, choosing among those of one name.
import { Failure, refuse } from "../failure";
import { type Declared, DOUBLE, FLOAT, isNumber, isSame } from "../types";
import { type Routine, state, temporary, type Value } from "./context";
import { bind, promoted } from "./conversions";
import { referredBy } from "./places";

/** How far a value is from a parameter: the same type, a promotion, a conversion, or a new object. */
function distance({ type, isConst }: Value, parameter: Declared): number {
  const to = parameter.type;
  if (isSame(type, to)) return parameter.isReference && parameter.isConst && !isConst ? 0.1 : 0;
  if (type.kind === "array" && to.kind === "pointer") return 0;
  if (isNumber(type) && (isSame(promoted(type), to) || (type === FLOAT && to === DOUBLE))) return 1;
  return isNumber(to) || to.kind === "pointer" ? 10 : 100;
}

export function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

export function refuseArguments(name: string, values: Value[]): never {
  return refuse({ arguments: { name, types: values.map(({ type }) => type.name).join(", ") } });
}

const takes = ({ type, defaults }: Routine, count: number): boolean =>
  count <= type.parameters.length && type.parameters.every((_, at) => at < count || defaults[at] !== undefined);

/** The nearest function that can take these values. There is none if two are as near. */
export function choose(overloads: Routine[], values: Value[]): Routine | undefined {
  const fits = (routine: Routine): boolean =>
    takes(routine, values.length) &&
    succeeds(() => values.map((value, at) => bind(value, routine.type.parameters[at])));
  const cost = ({ type }: Routine): number =>
    values.reduce((sum, value, at) => sum + distance(value, type.parameters[at]), 0);
  const [best, second] = overloads.filter(fits).sort((one, other) => cost(one) - cost(other));
  const differsOnlyInConst = second && isSame(best.type, second.type);
  return second && cost(best) === cost(second) && !differsOnlyInConst ? undefined : best;
}

/** Whether the code of an argument may call one of the program's functions, or change a variable. */
export const mayHaveEffects = ({ name = "" }: Value): boolean => /\w\(|\+\+|--|[^=!<>]=[^=]/.test(name);

/** g++ computes arguments from the last to the first. `use` is given their codes. */
export function fromLastToFirst(values: Value[], codes: string[], use: (codes: string[]) => string): string {
  if (codes.length < 2 || !values.some(mayHaveEffects)) return use(codes);
  const names = codes.map(() => temporary());
  const steps = codes.map((code, at) => `${names[at]}=${code}`);
  return `(${steps.reverse()},${use(names)})`;
}

function resultOf(code: string, { type, isReference, isConst }: Declared): Value {
  return isReference ? referredBy(code, type, isConst) : { type, code };
}

/** `first` is what a method or a constructor takes before its parameters. */
export function callRoutine(routine: Routine, values: Value[], first?: string): Value {
  const { type, defaults, owner } = routine;
  if (routine.isPrivate && owner !== state.frame.owner) refuse({ private: routine.name });
  if (type.result.type.kind === "auto") refuse({ unsupported: `auto ${routine.name}(…)` });
  routine.usedAt ??= state.line;
  routine.isRecursive ||= routine === state.frame.routine;
  routine.isCalledByOther ||= routine !== state.frame.routine;
  const codes = type.parameters.map((parameter, at) => (values[at] ? bind(values[at], parameter) : `${defaults[at]}`));
  const call = (given: string[]): string => `${routine.code}(${first === undefined ? given : [first, ...given]})`;
  return resultOf(fromLastToFirst(values, codes, call), type.result);
}

/** Says why, where there is only one function and one of the values does not fit it. */
export function chooseOrRefuse(name: string, overloads: Routine[], values: Value[]): Routine {
  const chosen = choose(overloads, values);
  const [only, other] = overloads;
  if (!chosen && only && !other && takes(only, values.length)) callRoutine(only, values);
  return chosen ?? refuseArguments(name, values);
}

/** Calls a lambda, or a function that a variable holds. */
export function callValue(callee: Value, values: Value[]): Value {
  const { type } = callee;
  if (type.kind !== "function") return refuse({ operands: { operator: "()", types: type.name } });
  const { parameters, result } = type;
  if (parameters.length !== values.length) refuseArguments(callee.name ?? "", values);
  const codes = parameters.map((parameter, at) => bind(values[at], parameter));
  return resultOf(
    fromLastToFirst(values, codes, (given) => `${callee.code}(${given})`),
    result,
  );
}
