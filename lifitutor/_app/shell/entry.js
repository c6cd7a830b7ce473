// What the app's bundle holds. Each screen's script adds its drawing to `SCREENS` as it loads.

import "../ask/ask.js";
import "../bench/bench.js";
import "../bench/quick.js";
import "../cards/cards.js";
import "../cards/decks.js";
import "../cards/import.js";
import "../club/casebook.js";
import "../club/join.js";
import "../club/misses.js";
import "../club/questions.js";
import "../course/course.js";
import "../course/do.js";
import "../course/predict.js";
import "../course/sheet.js";
import "../course/start.js";
import "../drills/drill.js";
import "../drills/exam.js";
import "../drills/progress.js";
import "../game/game.js";
import "../lessons/lesson.js";
import "../practice/practice.js";
import "../rulebook/assumed.js";
import "../rulebook/glossary.js";
import "../rulebook/rulebook.js";
import "../table/position.js";
import "./home.js";

export { default } from "./main.js";
