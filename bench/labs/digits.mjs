// The digits lab in the real page: training speed, and how soon a stroke changes the prediction.

import { arc, locatePad } from '../../tests/e2e/support/pad.mjs';

/** Three times the 24,850 images a second of the fastest peer. */
const IMAGES_A_SECOND = 3 * 24_850;
const FRAME = 1 / 60;

/** The worker's whole time counts: unpacking the images, the live curves and the final test. */
function training(images, budget) {
  return {
    name: `digits: train 784-128-128-10 for 2 epochs on ${images} images`,
    budget,
    async run(student) {
      await student.open(`digits?epochs=2&images=${images}`);
      await student.train();
      const [{ seconds, memory }] = await student.all('status');
      const quality = {
        imagesPerSecond: Math.round((2 * images) / Number(seconds)),
        testAccuracy: await student.value('test-accuracy'),
      };
      return { seconds: Number(seconds), megabytes: Number(memory) / 1e6, quality };
    },
  };
}

/** From a move of the pointer until the page holds the new probabilities: the 95th percentile. */
function stroke(tab) {
  return {
    name: `digits: stroke to prediction, in the ${tab} tab`,
    budget: { seconds: FRAME },
    async run(student) {
      await student.open(`digits?tab=${tab}`);
      const [{ mouse }, onPage] = [student.page, await locatePad(student)];
      const delays = await student.page.evaluateHandle(() => {
        const delays = [];
        let moved;
        addEventListener('pointermove', () => (moved = performance.now()), { capture: true });
        const bars = document.querySelector('[data-testid=probability]').parentElement;
        new MutationObserver(() => {
          if (moved) delays.push((performance.now() - moved) / 1000);
          moved = undefined;
        }).observe(bars, { subtree: true, attributeFilter: ['data-value'] });
        return delays;
      });
      const [first, ...rest] = [...arc([0.5, 0.32], [0.17, 0.16], -150, 95, 50), ...arc([0.49, 0.66], [0.2, 0.18], -90, 150, 50)];
      await mouse.move(...onPage(first));
      await mouse.down();
      for (const point of rest) await mouse.move(...onPage(point));
      await mouse.up();
      const sorted = (await delays.jsonValue()).sort((a, b) => a - b);
      const at = (share) => sorted[Math.floor(share * sorted.length)];
      return { seconds: at(0.95), quality: { medianMs: 1000 * at(0.5), updates: sorted.length } };
    },
  };
}

export default [
  training(60_000, { seconds: (2 * 60_000) / IMAGES_A_SECOND }),
  training(6_000, {}),
  ...['training', 'inside', 'evidence'].map(stroke),
];
