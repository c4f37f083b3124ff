// The bar that shows how far long work has come, with the button that stops it.

import { button, element, setChildren } from "../dom.js";
import { phrase } from "../language.js";

const WORKING = phrase("Working", "正在计算", "正在計算");
const SO_FAR = phrase("{0} so far", "已完成 {0}", "已完成 {0}");
const OF = phrase("{0} of {1}", "{0} / {1}", "{0} / {1}");
const SECONDS = phrase("{0} s", "{0} 秒", "{0} 秒");
const STOP = phrase("Stop", "停止", "停止");

export class Progress {
  /** @param {() => void} stop */
  constructor(stop) {
    this.timer = 0;
    this.bar = element("progress", { "aria-label": WORKING });
    this.count = element("span", { class: "count" });
    this.time = element("span", { class: "time" });
    const stopper = button({ class: "stop" }, STOP, stop);
    this.node = element(
      "div",
      { class: "progress", hidden: true },
      this.count,
      this.bar,
      this.time,
      stopper,
    );
  }

  start() {
    this.end();
    this.show(0, 0);
    setChildren(this.time);
    const began = Date.now();
    this.timer = setInterval(() => {
      setChildren(this.time, SECONDS.with(Math.round((Date.now() - began) / 1000)));
    }, 1000);
    this.node.hidden = false;
  }

  /**
   * @param {number} done
   * @param {number} total It is 0 if it is unknown.
   */
  show(done, total) {
    if (total > 0) {
      this.bar.value = done / total;
      setChildren(this.count, OF.with(done.toLocaleString("en"), total.toLocaleString("en")));
    } else {
      this.bar.removeAttribute("value");
      setChildren(this.count, done > 0 ? SO_FAR.with(done.toLocaleString("en")) : WORKING);
    }
  }

  end() {
    clearInterval(this.timer);
    this.node.hidden = true;
  }
}
