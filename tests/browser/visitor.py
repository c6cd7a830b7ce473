"""One person's browser."""

from urllib.parse import urlsplit

from playwright.sync_api import Page, expect

from lifitutor._app import Visit, front_end

PHONE = {"width": 375, "height": 667}
LAPTOP = {"width": 1366, "height": 800}

expect.set_options(timeout=20_000)

# The least that a toolkit provides: two synced values.
MOUNT = """async ([source, view, answer]) => {
  const module = await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})));
  const values = {view, taps: []};
  let changed;
  const model = {
    get: (name) => values[name],
    set: (name, value) => { values[name] = value; },
    on: (_, listener) => { changed = listener; },
    save_changes: async () => { values.view = await window[answer](values.taps); changed(); },
  };
  const el = document.body.appendChild(document.createElement("div"));
  el.id = answer;
  module.default.render({model, el});
}"""


class Visitor:
    def __init__(self, page: Page):
        self.page = page
        self.faults = []
        self._host = None
        self._widgets = 0
        page.on("pageerror", lambda error: self.faults.append(f"script error: {error}"))
        page.route(self._is_outside, self._refuse)
        page.on("websocket", self._watch)

    def _is_outside(self, url):
        return url.startswith(("http", "ws")) and urlsplit(url).netloc != self._host

    def _refuse(self, route):
        self.faults.append(f"outside request: {route.request.url}")
        route.abort()

    def _watch(self, socket):
        if self._is_outside(socket.url):
            self.faults.append(f"outside socket: {socket.url}")

    def open(self, url):
        self._host = urlsplit(url).netloc
        self.page.goto(url)
        expect(self.page.locator("main")).to_be_visible()
        return self

    def embed(self, visit: Visit):
        """Adds the front end to the page as a notebook would, with no server."""
        self._widgets += 1
        name = f"widget{self._widgets}"

        def answer(taps):
            visit.receive(taps)
            return visit.view()

        self.page.expose_function(name, answer)
        self.page.evaluate(MOUNT, [front_end(), visit.view(), name])
        return self.page.locator(f"#{name}")

    def is_at(self, query):
        """Waits until the screen and the address bar are both at this address."""
        expect(self.page.locator(".page")).to_have_attribute("data-address", query)
        # The browser takes a moment to give up the entry of a sheet or a panel that has closed.
        self.page.wait_for_function("query => location.search === query", arg=query)
        return True

    def wait_for_answers(self):
        """A tap on what the last answer is about to replace would be taken for a double tap."""
        expect(self.page.locator(".page[data-waiting]")).to_have_count(0)

    def tap(self, name, role="button"):
        self.wait_for_answers()
        self.page.get_by_role(role, name=name, exact=True).first.click()

    def go_through(self, door, room):
        """Opens the menu, then the door unless it is open already, and follows a link in it."""
        self.tap("Menu")
        menu = self.page.get_by_role("dialog")
        expect(menu).to_be_visible()
        if not (link := menu.get_by_role("link", name=room, exact=True)).is_visible():
            menu.locator("summary").get_by_text(door, exact=True).click()
        link.click()

    def scrolls_sideways(self):
        panes = self.page.locator("html, .page, main, .story, .felt")
        return panes.evaluate_all("all => all.some(pane => pane.scrollWidth > pane.clientWidth)")

    def set_pace(self, rate):
        """The guard against double taps is timed by an animation. At rate 0 no time passes."""
        session = self.page.context.new_cdp_session(self.page)
        session.send("Animation.setPlaybackRate", {"playbackRate": rate})


def address_after(rule, taps):
    """Where so many taps on Next lead in a lesson."""
    visit = Visit("en", f"?rule={rule}")
    for _ in range(taps):
        visit.tap(visit.view()["keys"]["ArrowRight"])
    return visit.view()["address"]
