// The files that the player has picked or dropped, by their paths. The page sends the list along with each job.

/** @type {Map<string, File>} */
export let files = new Map();

const PICTURES = ["jpg", "jpeg", "png", "webp", "gif", "bmp"];

/** @param {Map<string, File>} list */
export function setFiles(list) {
  files = list;
}

export const filePaths = () => [...files.keys()];

/**
 * @param {string} path
 * @returns {number[] | undefined} its bytes, and the millisecond of its last change
 */
export function fileStamp(path) {
  const file = files.get(path);
  return file && [file.size, file.lastModified];
}

// In the page

/** @param {File} file */
export function addFile(file) {
  const path = file.webkitRelativePath || file.name;
  files.set(path, file);
  return path;
}

/**
 * @param {string[]} extensions
 * @param {boolean} isFolder
 * @returns {Promise<string | undefined>} the path
 */
export function pickFile(extensions, isFolder) {
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true, webkitdirectory: isFolder });
  // A phone greys out every extension that it does not know, so only pictures are asked for by kind.
  if (extensions.length > 0 && extensions.every((extension) => PICTURES.includes(extension))) input.accept = "image/*";
  document.body.append(input);
  return new Promise((resolve) => {
    input.oncancel = () => resolve(undefined);
    input.onchange = () => resolve([...(input.files ?? [])].map(addFile)[0]?.split("/")[0]);
    input.click();
  });
}

/**
 * @param {string} path
 * @param {File} file
 */
export function download(path, file) {
  files.set(path, file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// In a worker

/**
 * @param {string} path
 * @param {number} limit in bytes
 */
export function readFile(path, limit) {
  const file = files.get(path);
  if (!file) throw new Error(`no file ${path}`);
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, Math.min(limit, file.size))));
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function writeFile(path, bytes) {
  // With a type that it knows, a phone would add that type's extension to the name.
  const file = new File([bytes], path.slice(path.lastIndexOf("/") + 1), { type: "application/octet-stream" });
  files.set(path, file);
  postMessage({ kind: "written", path, file });
}
