// A rule's Do level.

import { SCREENS } from "../shell/frame.js";
import { goalScreen } from "./goal/goal.js";
import { levelSwitch } from "./levels.js";

SCREENS.do = (app, view) => goalScreen(app, { head: levelSwitch(app, view.levels) });
