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

/** Nothing where BokehJS is not loaded, as in a notebook. New figures make a new element. */
export function barPlot({ plot: item, bars }) {
  if (!item || !globalThis.Bokeh?.embed) return null;
  if (!customElements.get("lifitutor-plot")) customElements.define("lifitutor-plot", BarPlot);
  const props = { "data-key": JSON.stringify(bars.rows), role: "img", "aria-label": bars.description };
  return Object.assign(h("lifitutor-plot", props), { item });
}
