// The methods of the containers. Each takes its container first.
import {
  BOOL,
  CHAR,
  type ContainerType,
  type Family,
  INT,
  isCharacter,
  pairOf,
  pointerTo,
  SIZE,
  STRING,
  type Type,
} from "../../types";
import { constant, newAccess, temporary, type Value } from "../context";
import { convert, copyAs, isText, textOf, wholeNumber } from "../conversions";
import { construct, copier, copiesBetween, isPosition } from "../initializers";
import { checkChangeable, elementOf, keep } from "../places";
import { ALGORITHMS } from "./algorithms";
import { action, type Library, type LibraryFunction, result } from "./table";

const typeOf = ({ type }: Value): ContainerType => type as ContainerType;

const itemOf = (self: Value): Type => typeOf(self).item;

const iteratorOf = (self: Value): Type => pointerTo(itemOf(self), self.isConst || typeOf(self).family === "set");

/** A method that changes its container. */
const changing =
  (method: LibraryFunction): LibraryFunction =>
  (self, ...values) => {
    if (self.isConst) checkChangeable(self);
    return method(self, ...values);
  };

/** The same container, for code that names it twice. `use` must put the first before the second. */
function twice(self: Value, use: (first: string, again: string) => Value | undefined): Value | undefined {
  return use(...keep(self.code));
}

const first = (self: Value): Value => elementOf(self, "0");

const last: LibraryFunction = (self) => twice(self, (code, again) => elementOf({ ...self, code }, `${again}.length-1`));

/** The new element is made before the container is found, since making it may change the container. */
function pushing(self: Value, code: string): Value {
  const item = temporary();
  return action(`(${item}=${code},${self.code}.push(${item}))`);
}

const push = changing((self, value) => pushing(self, copyAs(value, itemOf(self))));

const emplace = changing((self, ...values) => pushing(self, construct(itemOf(self), values)));

const popLast = changing((self) => action(`removeAt(${self.code},-1,${newAccess(self.name)})`));

const SIZES: Library = {
  "size 1": (self) => result(SIZE, `${self.code}.length`),
  "empty 1": (self) => result(BOOL, `(${self.code}.length===0)`),
};

const ITERATORS: Library = {
  "begin 1": (self) => result(iteratorOf(self), `advance(${[self.code, 0, ...(self.kept ?? [])]})`),
  "end 1": (self) => result(iteratorOf(self), `endOf(${self.code})`),
};

const ELEMENTS: Library = {
  "at 2": (self, index) => elementOf(self, wholeNumber(index)),
  "front 1": first,
  "back 1": last,
};

const spliced = (self: Value, from: string, to: string, added: string): Value =>
  result(iteratorOf(self), `splice(${self.code},${from},${to},${added})`);

const REMOVALS: Library = {
  "clear 1": changing((self) => action(`(${self.code}.length=0)`)),
  "erase 2 3": changing((self, from, to) => {
    if (!isPosition(from)) return undefined;
    const [start, again] = keep(convert(from, pointerTo(itemOf(self), true)));
    return spliced(self, start, to ? convert(to, pointerTo(itemOf(self), true)) : `advance(${again},1)`, "[]");
  }),
};

const SEQUENCE: Library = {
  "push_back 2": push,
  "emplace_back 1 +": emplace,
  "pop_back 1": popLast,
  "swap 2": ALGORITHMS["swap 2"],
  "reserve 2": (_, count) => action(convert(count, SIZE)),
  "resize 2 3": changing((self, length, value) =>
    action(`resize(${self.code},${convert(length, SIZE)},${copier(value, itemOf(self))})`),
  ),
  "assign 2 3": changing((self, ...values) =>
    action(`assign(${construct(self.type, values)},${self.code},${constant(self.type)},${newAccess(self.name)})`),
  ),
  "insert 3 4": changing((self, place, value, end) => {
    if (!isPosition(place)) return undefined;
    const item = itemOf(self);
    const added = end ? copiesBetween(value, end, item) : `[${copyAs(value, item)}]`;
    const [at, again] = keep(convert(place, pointerTo(item, true)));
    return spliced(self, at, again, added ?? construct(self.type, [value, end]));
  }),
};

const replacing = (self: Value, start: string, count: string, text: string): Value =>
  action(`replace(${self.code},${start},${count},${text},${newAccess(self.name)})`);

const countOrAll = (count: Value | undefined): string => (count ? convert(count, SIZE) : "NO_POSITION");

const isPiece = (value: Value): boolean => isText(value) || isCharacter(value.type);

const STRING_ONLY: Library = {
  "length 1": SIZES["size 1"],
  "c_str 1": (self) => ({ ...result(pointerTo(CHAR, true), `[...${self.code},"\\0"]`), name: self.name }),
  "substr 2 3": (self, start, count) =>
    result(STRING, `substring(${self.code},${convert(start, SIZE)},${countOrAll(count)},${newAccess(self.name)})`),
  "find 2 3": (self, piece, from) =>
    result(SIZE, `position(${textOf(self)}.indexOf(${textOf(piece)},Number(${from ? convert(from, SIZE) : 0})))`),
  "rfind 2": (self, piece) => result(SIZE, `position(${textOf(self)}.lastIndexOf(${textOf(piece)}))`),
  "compare 2": (self, other) => result(INT, `compareTexts(${textOf(self)},${textOf(other)})`),
  "append 2 3": changing((self, ...values) => ({
    ...self,
    code: `append(${self.code},${construct(STRING, values)}.join(""))`,
    place: { kind: "object" },
  })),
  "erase 2 3": changing((self, start, count) => replacing(self, convert(start, SIZE), countOrAll(count), '""')),
  "insert 3 4": changing((self, start, ...values) =>
    replacing(self, convert(start, SIZE), "0", `${construct(STRING, values)}.join("")`),
  ),
  "replace 4": changing((self, start, count, text) =>
    isPiece(text) ? replacing(self, convert(start, SIZE), convert(count, SIZE), textOf(text)) : undefined,
  ),
};

function inSet(operation: string, self: string, value: Value, item: Type): string {
  return `${operation}(${self},${copyAs(value, item)},${constant(item)})`;
}

const SET: Library = {
  "insert 2": changing((self, value) =>
    result(pairOf(iteratorOf(self), BOOL), inSet("addToSet", self.code, value, itemOf(self))),
  ),
  "erase 2": changing((self, value) => result(SIZE, inSet("removeFromSet", self.code, value, itemOf(self)))),
  "count 2": (self, value) =>
    twice(self, (code, again) => result(SIZE, `(+(${inSet("findInSet", code, value, itemOf(self))}<${again}.length))`)),
  "find 2": (self, value) =>
    twice(self, (code, again) =>
      result(iteratorOf(self), `advance(${code},${inSet("findInSet", again, value, itemOf(self))})`),
    ),
};

const ARRAY: Library = {
  "fill 2": changing((self, value) =>
    twice(self, (code, again) => {
      const item = itemOf(self);
      return action(`fill(${code},endOf(${again}),${copier(value, item)},${constant(item)},${newAccess(self.name)})`);
    }),
  ),
};

const STACK: Library = { "push 2": push, "emplace 1 +": emplace, "pop 1": popLast, "top 1": last };

const QUEUE: Library = {
  "push 2": push,
  "emplace 1 +": emplace,
  "pop 1": changing((self) => action(`removeAt(${self.code},0,${newAccess(self.name)})`)),
  "front 1": first,
  "back 1": last,
};

/** Where two tables have one name, the first form that takes the values is used. */
export const METHODS: Record<Family, Library[]> = {
  vector: [SIZES, ITERATORS, ELEMENTS, REMOVALS, SEQUENCE],
  string: [SIZES, ITERATORS, ELEMENTS, REMOVALS, SEQUENCE, STRING_ONLY],
  array: [SIZES, ITERATORS, ELEMENTS, ARRAY],
  set: [SIZES, ITERATORS, REMOVALS, SET],
  stack: [SIZES, STACK],
  queue: [SIZES, QUEUE],
};
