// Reading what the platforms give: files, folders and zips, within limits.
import { strToU8, type UnzipFileInfo, unzipSync } from "fflate";
import { decode } from "../../decode";
import { MOST_BYTES, textOf } from "../../files";

export const MOST_FILES = 1000;
const MOST_MEGABYTES = 100;
/** A saved table holds a whole class's programs. */
const MOST_BYTES_ALONE = 20 << 20;

/** What systems add to a folder by themselves, and a folder's own entry in a zip. */
export const IGNORED = /(^|\/)(\.[^/]+|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(\/|$)|\/$/;

export type FileAtPath = { path: string; file: File };
type PathAndText = [string, string];

export class IntakeError extends Error {
  constructor(readonly refusal: percorsi.IntakeRefusal) {
    super();
  }
}

/** What one addition has read so far. */
class Total {
  private files = 0;
  private bytes = 0;

  add(files: number, bytes: number): void {
    if (this.files + files > MOST_FILES) throw new IntakeError({ tooManyFiles: MOST_FILES });
    if (this.bytes + bytes > MOST_MEGABYTES << 20) throw new IntakeError({ tooManyMegabytes: MOST_MEGABYTES });
    this.files += files;
    this.bytes += bytes;
  }
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** The library reads a name as Latin-1 unless the zip says otherwise, and those made on a Mac do not. */
const nameInZip = (name: string): string =>
  (/[\u0100-\uffff]/.test(name) ? name : decode(strToU8(name, true))).replaceAll("\\", "/");

/** The sizes that the zip states are checked before anything is unpacked. */
function unzip(path: string, zip: Uint8Array, total: Total): [string, Uint8Array][] {
  const isWanted = ({ name }: UnzipFileInfo): boolean => !IGNORED.test(nameInZip(name));
  const entries: UnzipFileInfo[] = [];
  const list = (entry: UnzipFileInfo): boolean => {
    if (isWanted(entry)) entries.push(entry);
    // Packing never makes a file much larger, so this entry understates its size.
    if (entry.size > entry.originalSize * 1.2 + 100) throw new IntakeError({ badZip: path });
    return false;
  };
  try {
    unzipSync(zip, { filter: list });
    const bytes = entries.reduce((sum, entry) => sum + entry.originalSize, 0);
    total.add(entries.length, bytes);
    const unpacked = Object.entries(unzipSync(zip, { filter: isWanted }));
    return unpacked.map(([name, content]) => [`${path}/${nameInZip(name)}`, content]);
  } catch (error) {
    throw error instanceof IntakeError ? error : new IntakeError({ badZip: path });
  }
}

const withText = ([path, content]: [string, Uint8Array]): PathAndText => [
  path,
  decode(content.subarray(0, MOST_BYTES)),
];

/** A pupil's own zip is opened too. One that does not open is a file like any other, and costs the class nothing. */
function readEntry(entry: [string, Uint8Array], total: Total): PathAndText[] {
  const [path, content] = entry;
  try {
    return (isZip(path) ? unzip(path, content, total) : [entry]).map(withText);
  } catch {
    return [withText(entry)];
  }
}

async function readFile({ path, file }: FileAtPath, isAlone: boolean, total: Total): Promise<PathAndText[]> {
  if (!isZip(path)) {
    total.add(0, Math.min(file.size, MOST_BYTES));
    return [[path, await textOf(file, isAlone ? MOST_BYTES_ALONE : MOST_BYTES)]];
  }
  if (file.size > MOST_MEGABYTES << 20) throw new IntakeError({ tooManyMegabytes: MOST_MEGABYTES });
  const zip = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (!isAlone) return readEntry([path, zip], total);
  return unzip(path, zip, total).flatMap((entry) => readEntry(entry, total));
}

export async function readFiles(chosen: FileAtPath[]): Promise<PathAndText[]> {
  const files = chosen.filter(({ path }) => !IGNORED.test(path));
  const total = new Total();
  total.add(files.length, 0);
  const texts: PathAndText[] = [];
  for (const file of files) texts.push(...(await readFile(file, files.length === 1, total)));
  if (texts.length === 0) throw new IntakeError("noFiles");
  return texts;
}
