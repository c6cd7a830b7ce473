// A Predict level: the question, between the level switch and the way on.

import { setAsideScreen } from "../rulings/at_the_club.js";
import { h } from "../common/dom.js";
import { SCREENS } from "../shell/frame.js";
import { levelSwitch, onwardButton } from "./levels.js";
import { questionScreen } from "./question.js";
import { symbol } from "../common/symbols.js";

SCREENS.predict = (app, { levels, onward, retry }) => {
  if (app.view.set_aside) return setAsideScreen(app, levelSwitch(app, levels));
  const onTap = () => app.send({ do: "retry" });
  return questionScreen(app, {
    head: levelSwitch(app, levels),
    controls: onward
      ? onwardButton(app, onward)
      : retry && h("button.onward.primary", { onTap }, symbol("undo"), retry),
  });
};
