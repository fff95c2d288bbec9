import { setTimeout as sleep } from 'node:timers/promises';

const FRAME_MS = 16;

/** Real touches. Each event carries its own time, so a busy machine does not change a gesture's speed. */
export class Fingers {
  points = new Map();
  time = 0;

  static async on(page) {
    return Object.assign(new Fingers(), { cdp: await page.context().newCDPSession(page) });
  }

  async send(type, touchPoints = [...this.points.values()]) {
    await sleep(Math.max(0, this.time - Date.now()));
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.time / 1000 });
  }

  async down(x = 195, y = 330, id = 0) {
    if (!this.points.size) this.time = Date.now();
    this.points.set(id, { x, y, id });
    await this.send('touchStart');
  }

  rest(time) {
    this.time += time;
  }

  async move(dx, dy, time, id = 0) {
    const from = this.points.get(id);
    const steps = Math.ceil(time / FRAME_MS);
    for (let step = 1; step <= steps; step++) {
      this.time += time / steps;
      this.points.set(id, { id, x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps });
      await this.send('touchMove');
    }
  }

  async up(id = 0) {
    const lifted = this.points.get(id);
    this.points.delete(id);
    await this.send('touchEnd', this.points.size ? [lifted] : []);
  }

  async cancel() {
    this.points.clear();
    await this.send('touchCancel');
  }

  async tap(x, y) {
    await this.down(x, y);
    this.rest(40);
    await this.up();
  }

  async swipe(dx, dy, time, x, y) {
    await this.down(x, y);
    await this.move(dx, dy, time);
    await this.up();
  }
}
