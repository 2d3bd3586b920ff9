// Every page of the site. site.test.mjs checks these lists against the home page.

import { readFileSync } from 'node:fs';

import { ROOT } from './server.mjs';

export const LABS = [...readFileSync(`${ROOT}/src/labs.rs`, 'utf8').matchAll(/lab_(\w+)::view/g)].map(([, lab]) => lab);

export const OTHERS = ['', 'exercises', 'glossary', 'work', 'credits'];
