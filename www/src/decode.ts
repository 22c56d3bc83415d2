// The text of a file. The browser decodes it, in one of the encodings that saved programs are promised to open in.

/** UTF-16 begins with a byte order mark, or with an ASCII character, which has a zero byte. */
function unicodeEncodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return "utf-16le";
  if (bytes[0] === 0xfe || bytes[0] === 0) return "utf-16be";
  return "utf-8";
}

/** Where a file is damaged, its text has a NUL, for which the session refuses it. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    const marked = new TextDecoder().decode(bytes).replaceAll("\ufffd", "\0");
    const errors = marked.split("\0").length - 1;
    const accents = marked.match(/\P{ASCII}/gu)?.length ?? 0;
    return errors > accents ? new TextDecoder("windows-1252").decode(bytes) : marked;
  }
}
