// The functions of `<algorithm>`, `<numeric>` and `<utility>`.
import { BOOL, isAggregate, isSame, LONG, type PointerType, pairOf, pointerTo, type Type } from "../../types";
import { constant, newAccess, temporary, type Value } from "../context";
import { convert, copyAs } from "../conversions";
import { construct, copier, isPosition } from "../initializers";
import { binary, decayed, wholeConstant } from "../operators";
import { callValue, fromLastToFirst } from "../overloads";
import { addressOf, checkChangeable, keep, referredBy } from "../places";
import { action, type Library, type LibraryFunction, result } from "./table";

/** An element that an algorithm gives to a function, under this name. */
const given = (name: string, type: Type): Value => referredBy(isAggregate(type) ? name : `[${name}]`, type, false);

/** The code of a function that tells whether one element comes before another. */
function lessCode(item: Type, order: Value | undefined): string {
  const both = [given("one", item), given("other", item)];
  if (!order) return `(one,other)=>${binary("<", both[0], both[1]).code}`;
  const [first, again] = keep(order.code);
  return `(${first},(one,other)=>${convert(callValue({ ...order, code: again }, both), BOOL)})`;
}

/** The two pointers that an algorithm takes first, and what they point to. */
type Range = { ends: string; type: PointerType; item: Type; access: number };

function onRange(use: (range: Range, ...values: Value[]) => Value | undefined, changes = false): LibraryFunction {
  return (first, last, ...values) => {
    const { type } = decayed(first);
    if (type.kind !== "pointer" || !isPosition(last)) return undefined;
    const wanted = pointerTo(type.item, !changes);
    const ends = `${convert(first, wanted)},${convert(last, wanted)}`;
    return use({ ends, type, item: type.item, access: newAccess(first.name?.replace(/\.begin\(\)$/, "")) }, ...values);
  };
}

const sort = onRange(
  ({ ends, item, access }, order) => action(`sort(${ends},${lessCode(item, order)},${constant(item)},${access})`),
  true,
);

/** The code of a function that tells whether an element is equal to a value. The value is computed once. */
function equalCode(item: Type, value: Value): string {
  const [first, again] = keep(value.code);
  return `(${first},one=>${binary("==", given("one", item), { type: value.type, code: again }).code})`;
}

const testCode = (item: Type, test: Value): string => `one=>${convert(callValue(test, [given("one", item)]), BOOL)}`;

const reversed = (less: string): string => `(less=>(one,other)=>less(other,one))(${less})`;

/** `min` and `max`, of two values of one type or of a list. Of equal values, both give the first. */
function extreme(isMax: boolean): LibraryFunction {
  return (...written) => {
    const values = written[0].items ?? written;
    const type = values[0]?.type;
    if (values.length < 2 || !values.every((value) => isSame(value.type, type))) return undefined;
    const best = temporary();
    const next = temporary();
    const isBetter = binary(isMax ? ">" : "<", result(type, next), result(type, best)).code;
    const pick = ([first, ...rest]: string[]): string =>
      `(${best}=${first},${rest.map((code) => `${next}=${code},${isBetter}&&(${best}=${next})`)},${best})`;
    const codes = values.map((value) => copyAs(value, type));
    return result(type, written[0].items ? pick(codes) : fromLastToFirst(values, codes, pick));
  };
}

const onArray =
  (use: (array: Value, item: Type) => Value): LibraryFunction =>
  (array) =>
    array.type.kind === "array" || array.type.kind === "container" ? use(array, array.type.item) : undefined;

export const ALGORITHMS: Library = {
  "min 1 2": extreme(false),
  "max 1 2": extreme(true),
  "swap 2": (one, other) => {
    if (!isSame(one.type, other.type)) return undefined;
    [one, other].forEach(checkChangeable);
    const pointers = [one, other].map((value) => addressOf(value, true).code);
    return action(`swap(${pointers},${constant(one.type)},${newAccess(one.name)})`);
  },
  "make_pair 2": (first, second) => {
    const type = pairOf(decayed(first).type, decayed(second).type);
    return result(type, construct(type, [first, second]));
  },
  "begin 1": onArray((array, item) => result(pointerTo(item, array.isConst), array.code)),
  "end 1": onArray((array, item) => result(pointerTo(item, array.isConst), `endOf(${array.code})`)),
  "sort 2 3": sort,
  "stable_sort 2 3": sort,
  "reverse 2": onRange(({ ends, item, access }) => action(`reverse(${ends},${constant(item)},${access})`), true),
  "fill 3": onRange(
    ({ ends, item, access }, value) => action(`fill(${ends},${copier(value, item)},${constant(item)},${access})`),
    true,
  ),
  "iota 3": onRange(({ ends, item, access }, start) => {
    const next = result(start.type, temporary());
    const step = `${next.code}=${convert(binary("+", next, wholeConstant(1)), start.type)}`;
    const make = `()=>[${convert(next, item)},${step}][0]`;
    return action(`(${next.code}=${start.code},fill(${ends},${make},${constant(item)},${access}))`);
  }, true),
  "next_permutation 2": onRange(
    ({ ends, item, access }) =>
      result(BOOL, `nextPermutation(${ends},${lessCode(item, undefined)},${constant(item)},${access})`),
    true,
  ),
  "find 3": onRange(({ ends, type, item, access }, value) =>
    result(type, `find(${ends},${equalCode(item, value)},${access})`),
  ),
  "find_if 3": onRange(({ ends, type, item, access }, test) =>
    result(type, `find(${ends},${testCode(item, test)},${access})`),
  ),
  "count 3": onRange(({ ends, item, access }, value) =>
    result(LONG, `between(${ends},${access}).filter(${equalCode(item, value)}).length`),
  ),
  "count_if 3": onRange(({ ends, item, access }, test) =>
    result(LONG, `between(${ends},${access}).filter(${testCode(item, test)}).length`),
  ),
  "min_element 2 3": onRange(({ ends, type, item, access }, order) =>
    result(type, `findLeast(${ends},${lessCode(item, order)},${access})`),
  ),
  "max_element 2 3": onRange(({ ends, type, item, access }, order) =>
    result(type, `findLeast(${ends},${reversed(lessCode(item, order))},${access})`),
  ),
  "accumulate 3": onRange(({ ends, item, access }, start) => {
    const sum = convert(binary("+", result(start.type, "sum"), given("one", item)), start.type);
    return result(start.type, `between(${ends},${access}).reduce((sum,one)=>${sum},${start.code})`);
  }),
};
