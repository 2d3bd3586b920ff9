// Files as a student gives them to a picker.

/** `content` is text or bytes. The type is left vague, since only a file's content decides its format. */
export const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
