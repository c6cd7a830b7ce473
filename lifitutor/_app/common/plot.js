// The Bokeh plot of a view's `bars`.

import { h } from "./dom.js";

/** Bokeh draws in the element's own shadow root, where patching the page leaves it alone. */
class BarPlot extends HTMLElement {
  connectedCallback() {
    const holder = h("div", {});
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(holder);
    this.drawn = Bokeh.embed.embed_item(this.item, holder);
  }

  disconnectedCallback() {
    this.drawn.then((views) => views.roots.forEach((view) => view.remove()));
  }
}

function plainBars({ rows, full, description }) {
  const max = full ?? Math.max(...rows.map((row) => row.value));
  const bar = ({ label, value, text }) =>
    h("p", {}, h("span", {}, label), h("progress", { value, max }), h("b", {}, text));
  return h("div.plain-bars", { role: "img", "aria-label": description }, rows.map(bar));
}

/** Plain bars where BokehJS is not loaded, as in the pocket app. New figures make a new element. */
export function barPlot({ plot: item, bars }) {
  if (!bars?.rows.length) return null;
  if (!item || !globalThis.Bokeh?.embed) return plainBars(bars);
  if (!customElements.get("lifitutor-plot")) customElements.define("lifitutor-plot", BarPlot);
  const props = { "data-key": JSON.stringify(bars.rows), role: "img", "aria-label": bars.description };
  return Object.assign(h("lifitutor-plot", props), { item });
}
