// What an export's bundle holds: the app, a first page of its own, and a stand-in for Python.

import "../../_app/shell/entry.js";
import "./contents.js";
import "./model.js";
