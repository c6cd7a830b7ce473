// The panels of "Our game", and the controls of controls.py that they hold.

import { h } from "../common/dom.js";
import { linkRow } from "../common/prose.js";
import { symbol } from "../common/symbols.js";
import { labelledBox } from "../common/typing.js";
import { upload } from "../common/uploading.js";
import { scaledDown } from "./scaling.js";

/** @import { App } from "../common/app.js" */
/** @import { Option, Panel, PictureChooser, Progress, Stepper, Tap, TextBox } from "../common/views.js" */

/** @type {WeakMap<Element, {value: string, tap: Tap}>} What the view last said of each box. */
const boxes = new WeakMap();
/** @type {WeakSet<App>} Those with a `Progress` tap on its way. */
const playing = new WeakSet();

/**
 * @param {App} app
 * @param {Tap} tap
 * @param {object} [changed]
 */
export function send(app, tap, changed) {
  return app.send(/** @type {Tap} */ ({ ...tap, ...changed, lang: app.view.lang }));
}

/**
 * @param {App} app
 * @param {Panel} panel
 */
export function panel(app, { key, title, texts = [], controls = [], hint, picture, folded }) {
  const body = [
    picture && h("img.game-picture", { src: picture, alt: "", loading: "lazy" }),
    texts.map((text) => h("p", {}, text)),
    controls.map((each) => control(app, each)),
    hint && h("p.game-hint", {}, hint),
  ];
  if (!folded) return h("section.entry", { "data-key": key }, title && h("h2", {}, title), body);
  const open = app.root.querySelector(`details[data-key="${key}"][open]`) !== null;
  return h("details.entry", { "data-key": key, open }, h("summary", {}, title), h("div.game-folded", {}, body));
}

/**
 * @param {App} app
 * @param {NonNullable<Panel["controls"]>[number]} each
 */
function control(app, each) {
  switch (each.sort) {
    case "Options": {
      const buttons = each.options.map((option) => optionButton(app, "button.pick", option));
      const title = each.title && h("span.kicker", {}, each.title);
      return [title, h("div.picks", { role: "group", "aria-label": each.title }, buttons)];
    }
    case "Stepper":
      return stepper(app, each);
    case "TextBox":
      return textBox(app, each);
    case "PictureChooser":
      return pictureChooser(app, each);
    case "Links":
      return linkRow(app, each.links);
    case "Progress":
      return progress(app, each);
  }
}

/**
 * @param {App} app
 * @param {string} selector
 * @param {Option} option
 */
export function optionButton(app, selector, { label, tap, chosen, detail, symbol: sign }) {
  const props = {
    is: { red: sign === "red", blue: sign === "blue" },
    "aria-pressed": chosen == null ? null : String(chosen),
    onTap: () => send(app, tap),
  };
  return h(selector, props, sign && symbol(sign), h("span.pick-text", {}, label, detail && h("small", {}, detail)));
}

/**
 * A box outlives a redraw, with what is being typed in it, until the view gives it another value.
 * @param {App} app
 * @param {HTMLInputElement} fresh
 * @param {string} value
 * @param {Tap} tap
 */
function following(app, fresh, value, tap) {
  const drawn = [...app.root.querySelectorAll(".our-game .typed")];
  const shown = /** @type {HTMLInputElement} */ (
    drawn.find((box) => box.getAttribute("data-key") === fresh.dataset.key) ?? fresh
  );
  const isStale = fresh.type === "number" && shown !== app.root.activeElement;
  if (isStale || boxes.get(shown)?.value !== value) shown.value = value;
  fresh.value = value;
  for (const box of [shown, fresh]) boxes.set(box, { value, tap });
  return fresh;
}

/**
 * @param {App} app
 * @param {Stepper} stepper
 */
function stepper(app, { label, tap, least, most, less, more }) {
  const { number, ...which } = /** @type {{number: number}} */ (tap);
  const props = { type: "number", inputmode: "numeric", min: least, max: most, "aria-label": label };
  const box = following(app, h("input.typed", { ...props, "data-key": JSON.stringify(which) }), `${number}`, tap);
  box.addEventListener("change", () => {
    const now = boxes.get(box);
    // A number out of range is sent too, since the refusal says why.
    if (now && box.value && !box.validity.stepMismatch) send(app, now.tap, { number: Number(box.value) });
    else box.reportValidity();
  });
  /** @type {(name: string, sign: string, to: number) => Node} */
  const step = (name, sign, to) => {
    const onTap = () => send(app, tap, { number: to });
    return h("button.pick", { "aria-label": name, "aria-disabled": (to < least || to > most) && "true", onTap }, sign);
  };
  return h("div.game-stepper", { "data-key": label }, h("span", {}, label), step(less, "−", number - 1), box, step(more, "+", number + 1));
}

/**
 * @param {App} app
 * @param {TextBox} box
 */
function textBox(app, { key, label, tap, longest, submit, placeholder, is_long }) {
  const props = { "data-key": key, maxlength: longest, placeholder, autocomplete: "off", rows: is_long && 3 };
  const { text = "" } = /** @type {{text?: string}} */ (tap);
  const box = following(app, h(is_long ? "textarea.typed" : "input.typed", props), text, tap);
  const form = h("form.game-form", { "data-key": key }, labelledBox(label, box), h("button.pick", { type: "submit" }, submit));
  let isSent = true;
  const sendText = () => {
    isSent = true;
    send(app, boxes.get(box)?.tap ?? tap, { text: box.value });
  };
  form.addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    sendText();
  });
  box.addEventListener("input", () => (isSent = false));
  // What is typed and then left must not be lost. Its own button sends it anyway.
  box.addEventListener("blur", (event) => {
    const isLeft = box !== app.root.activeElement && !form.contains(event.relatedTarget);
    if (isSent || !isLeft) return;
    sendText();
    send(app, { do: "game_left_box" });
  });
  return form;
}

/**
 * @param {App} app
 * @param {PictureChooser} chooser
 */
function pictureChooser(app, { label, first, largest, longest_side, several }) {
  const input = h("input.unseen", { type: "file", accept: "image/*", multiple: several });
  input.addEventListener("change", async () => {
    for (const file of [...input.files]) {
      if (app.view.screen !== "game") break;
      await send(app, first);
      // One byte past the limit is enough for the refusal.
      await upload(app, file.name, (await scaledDown(file, longest_side)).slice(0, largest + 1));
    }
    input.value = "";
  });
  return h("label.pick.upload", { "data-key": JSON.stringify(first) }, symbol("folder"), label, input);
}

/**
 * @param {App} app
 * @param {Progress} progress
 */
function progress(app, { label, done, of, tap }) {
  if (!playing.has(app)) {
    playing.add(app);
    // The answer is drawn before this tap's promise settles, so the next is asked for here.
    setTimeout(async () => {
      while (app.root.querySelector(".our-game progress") && !app.root.querySelector(".game-footer .problem")) {
        await send(app, tap);
      }
      playing.delete(app);
    });
  }
  return h("label.typing", {}, label, h("progress", { value: done, max: of }));
}
