// What is large travels in the page gzipped, in base64.

export function unpack(packed: string): Response {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` would take a tenth of a second for each megabyte.
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
