// Files as a student gives them to a picker.

/** `content` is text or bytes. The type is left vague, since only a file's content decides its format. */
export const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** Chooses files in a picker, and waits until they have been read. */
export async function give(student, files, picker = 'file') {
  await student.get(picker).setInputFiles(files);
  await student.settle();
}

/** Presses the button that saves a model, and gives the file's name and bytes, and the snippet. */
export async function saveNetwork(student) {
  const saved = await student.download(() => student.click('save-network'));
  const snippet = await student.get('snippet').innerText();
  await student.click('close-snippet');
  return { ...saved, snippet };
}

/** The rows of a CSV file without quotes, from the button that names it. */
export async function saveTable(student, title) {
  const { bytes } = await student.download(() => student.page.getByLabel(`Save as CSV: ${title}`).first().click());
  return bytes.toString().slice(1).trimEnd().split('\r\n').map((line) => line.split(','));
}
