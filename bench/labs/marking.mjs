// Marking the example homework on networks, from choosing the zip until the marks can be saved.
//
// One hand-in is made through the page. The others are copies with their own ids and seeds, so no
// replay is shared. Each of their runs goes on to its last epoch, which a real one seldom does.

import { file, give } from '../../tests/e2e/support/files.mjs';
import { doNetworks, handIn, mark, saveCopies } from '../../tests/e2e/support/homework.mjs';
import { zip } from '../../tests/e2e/support/zip.mjs';

const FIRST_ID = 20_260_417;

/** A number as a task holds it: seven bits to a byte, in hexadecimal. */
function inTask(number) {
  const byte = (number % 128) + (number < 128 ? 0 : 128);
  return byte.toString(16).padStart(2, '0') + (number < 128 ? '' : inTask(Math.floor(number / 128)));
}

function copy(text, id) {
  const own = text.replaceAll(String(FIRST_ID), String(id)).replaceAll(inTask(FIRST_ID), inTask(id));
  const content = JSON.parse(own.replace(/"steps": \d+/g, '"steps": 1000000'));
  content.steps['one-unit'].goals[0].settings = `gate=nor&weights=-1,-1,${0.1 + (id - FIRST_ID) / 2000}`;
  return [`student${id}_${id}_1_homework.json`, JSON.stringify(content)];
}

const marking = (count, budget) => ({
  name: `marking: ${count} hand-ins`,
  budget,
  async run(student) {
    const [own, students] = await saveCopies(student, 'networks');
    await student.open('learn');
    await give(student, students, 'lesson-file');
    await doNetworks(student, { id: String(FIRST_ID), worked: Array(5).fill('0.5'), written: 'A circle is a line.' });
    const text = (await handIn(student)).bytes.toString();
    const pile = zip(Object.fromEntries(Array.from({ length: count }, (_, index) => copy(text, FIRST_ID + index))));

    const started = performance.now();
    const marked = Object.keys(await mark(student, own, file('submissions.zip', pile), 3_600_000)).length;
    const seconds = (performance.now() - started) / 1000;
    if (marked !== count || (await student.value('left-to-mark')) !== count) throw new Error('Some goals were not replayed.');
    const [{ memory }] = await student.all('status');
    const goals = (await student.all('question')).filter(({ number }) => ['2a', '5b', '6a', '7b'].includes(number));
    const shareOfGoalsMet = goals.reduce((sum, { value }) => sum + Number(value), 0) / goals.length;
    return { seconds, megabytes: memory / 1e6, quality: { shareOfGoalsMet } };
  },
});

/** `CHALKNET_HAND_INS=12` measures one other size. */
const other = Number(process.env.CHALKNET_HAND_INS);

export default other ? [marking(other, {})] : [marking(120, { seconds: 120 }), marking(1200, { seconds: 1200 })];
