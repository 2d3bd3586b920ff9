// Drawing on the digits lab's pad. A drawing is a list of strokes of [x, y], in a unit box, y down.

/** Points on an ellipse, with angles in degrees, clockwise from the right. */
export function arc([x, y], [width, height], from, to, count = 12) {
  return Array.from({ length: count + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / count) * Math.PI) / 180;
    return [x + width * Math.cos(angle), y + height * Math.sin(angle)];
  });
}

/** Gives the function that turns a point of the pad into one of the page. */
export async function locatePad(student) {
  await student.get('pad').scrollIntoViewIfNeeded();
  const box = await student.get('pad').boundingBox();
  return ([x, y]) => [box.x + x * box.width, box.y + y * box.height];
}

export async function draw(student, strokes) {
  const [{ mouse }, onPage] = [student.page, await locatePad(student)];
  for (const [first, ...rest] of strokes) {
    await mouse.move(...onPage(first));
    await mouse.down();
    for (const point of rest) await mouse.move(...onPage(point));
    await mouse.up();
  }
  await student.settle();
}
