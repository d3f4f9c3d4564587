// Reads screenshots.

import { PNG } from "pngjs";

export class Picture {
  constructor(png) {
    Object.assign(this, PNG.sync.read(png));
  }

  at(x, y) {
    const start = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [...this.data.subarray(start, start + 3)];
  }

  /** The bounds and the number of the pixels for which `matches(red, green, blue)` holds. */
  find(matches) {
    const found = { count: 0, left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
    for (let index = 0; index < this.width * this.height; index++) {
      if (!matches(this.data[4 * index], this.data[4 * index + 1], this.data[4 * index + 2])) continue;
      const [x, y] = [index % this.width, Math.floor(index / this.width)];
      found.count += 1;
      [found.left, found.right] = [Math.min(found.left, x), Math.max(found.right, x)];
      [found.top, found.bottom] = [Math.min(found.top, y), Math.max(found.bottom, y)];
    }
    return { ...found, x: (found.left + found.right) / 2, y: (found.top + found.bottom) / 2 };
  }

  /** The probe's paddle. */
  get paddle() {
    return this.find((red, green, blue) => red > 200 && blue > 200 && green < 90);
  }

  /** The probe's row of bricks. */
  get bricks() {
    return this.find((red, green, blue) => Math.hypot(red - 200, green - 100, blue - 32) < 30);
  }

  /** The mean difference of a channel from another picture's, from 0 to 255. */
  differenceFrom(other) {
    const total = this.data.reduce((sum, value, index) => sum + Math.abs(value - other.data[index]), 0);
    return total / (3 * this.width * this.height);
  }
}
