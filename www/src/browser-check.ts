// A script of its own, in ES5, so that a browser too old to read the others can still say so.

/** MathML came with Chrome 109, DecompressionStream with Safari 16.4, and toSorted with Firefox 115. */
function isRecent(): boolean {
  if (!("WebAssembly" in window && "MathMLElement" in window && "DecompressionStream" in window)) return false;
  return "toSorted" in Array.prototype || !CSS.supports("-moz-appearance", "none");
}

window.browserIsTooOld = !isRecent();
if (window.browserIsTooOld) {
  (document.getElementById("error") as HTMLElement).textContent = /lang=en/i.test(location.hash)
    ? "This browser is too old, or has WebAssembly turned off. It takes Chrome or Edge 109, Firefox 115, Safari 16.4, or later."
    : "Questo browser è troppo vecchio, oppure ha WebAssembly disattivato. Serve almeno Chrome o Edge 109, Firefox 115 o Safari 16.4.";
}
