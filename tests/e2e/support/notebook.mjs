// Saving a lab's notebook, and running it.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { python } from './python.mjs';
import { eventually } from './student.mjs';

/** Gives `figure('Test accuracy')`, which is the number that the notebook printed after that label. */
export async function runNotebook(student) {
  const saved = [];
  student.page.on('download', (download) => saved.push(download));
  await student.click('save-notebook');
  // Any data files of the student's own come before the notebook.
  await eventually(() => assert.match(saved.at(-1)?.suggestedFilename() ?? '', /\.ipynb$/));
  const files = [];
  for (const download of saved) files.push(download.suggestedFilename(), await readFile(await download.path()));
  const { printed, figures } = await python('notebook.py', files.at(-1), ...files.slice(0, -2));
  assert(figures > 0, 'it draws its result');
  return (label) => Number(printed.match(new RegExp(`^${label}: (.*)$`, 'm'))[1]);
}
