// The labs' own time and memory budgets, measured in the built site. Each file in labs/ lists some.
import { readdirSync } from 'node:fs';

import { Student, launch } from '../../tests/e2e/support/student.mjs';
import { isChosen, line } from './line.mjs';

const FOLDER = new URL('../labs/', import.meta.url);

export async function* measureLabs(names) {
  const browser = await launch();
  try {
    for (const file of readdirSync(FOLDER)) {
      const group = `labs/${file.replace('.mjs', '')}`;
      if (!isChosen(group, names)) continue;
      for (const { name, budget, run } of (await import(new URL(file, FOLDER))).default) {
        yield await line({ workload: `${group}/${name}`, unit: 's' }, async () => {
          const student = await Student.arrive(browser);
          const { seconds, megabytes, quality } = await run(student).finally(() => student.leave());
          return { value: seconds, quality, megabytes, budget };
        });
      }
    }
  } finally {
    await browser.close();
  }
}
