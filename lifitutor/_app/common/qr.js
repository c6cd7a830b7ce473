// A QR code, from the path that Python has worked out.

import { h } from "./dom.js";

const QUIET_ZONE = 4;

export function qrCode({ size, path }, label) {
  const whole = size + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${whole} ${whole}`;
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d: path }));
}
