// Real numbers in decimal, as C writes them. Unlike JavaScript, it rounds an exact half to the even digit.

/** The most digits that JavaScript gives. */
const MOST_DIGITS = 100;

/** `exact` has all the digits, and `rounded` the first few, as JavaScript has rounded them. */
function roundHalfToEven(exact: string, rounded: string): string {
  const [digits, exponent = ""] = exact.split(/(?=e)/);
  const length = rounded.replace(/e.*/, "").length;
  const kept = digits.slice(0, length);
  const isHalf = /^\.?50*$/.test(digits.slice(length));
  return isHalf && /[02468]$/.test(kept) ? kept + exponent : rounded;
}

function fixed(value: number, decimals: number): string {
  // From here on, JavaScript would write an exponent.
  if (value >= 1e21) return BigInt(value) + (0).toFixed(decimals).slice(1);
  return roundHalfToEven(value.toFixed(MOST_DIGITS), value.toFixed(decimals));
}

function scientific(value: number, decimals: number): string {
  const text = roundHalfToEven(value.toExponential(MOST_DIGITS), value.toExponential(decimals));
  return text.replace(/e([+-])(\d)$/, "e$10$2");
}

function general(value: number, digits: number, keepsZeros: boolean): string {
  const withExponent = scientific(value, digits - 1);
  const exponent = Number(withExponent.split("e")[1]);
  const text = exponent < -4 || exponent >= digits ? withExponent : fixed(value, digits - 1 - exponent);
  return keepsZeros || !text.includes(".") ? text : text.replace(/\.?0*(e|$)/, "$1");
}

/** The style is the letter that `printf` has for it. */
export function formatReal(value: number, style: "f" | "e" | "g", precision = 6, keepsZeros = false): string {
  if (Number.isNaN(value)) return "nan";
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const size = Math.abs(value);
  const digits = Math.min(precision, MOST_DIGITS - 5);
  if (size === Number.POSITIVE_INFINITY) return `${sign}inf`;
  if (style === "g") return sign + general(size, Math.max(1, digits), keepsZeros);
  return sign + (style === "f" ? fixed(size, digits) : scientific(size, digits));
}
