"""Drives deck.html in the same way in Chromium and in Firefox."""

import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

PAGE = Path(__file__).resolve().parents[2] / "target" / "deck.html"
# Only a page that hangs should ever wait this long.
PATIENCE_SECONDS = 180
VIEW = ".job:not([hidden])"


class Page:
    """What a user can do. A selector is looked for within the view that is shown."""

    def __init__(self, driver, downloads):
        self.driver = driver
        self.downloads = downloads

    def load(self, address=""):
        self.driver.go("about:blank")
        self.go(address)

    def go(self, address):
        """Follows a link within the page, and waits for any work that it starts."""
        self.driver.go(PAGE.as_uri() + address)
        self.driver.evaluate("() => new Promise((done) => setTimeout(done))")
        self.settle()

    def run_link(self, command):
        self.go("#" + quote(command, safe=""))

    def evaluate(self, expression):
        return self.driver.evaluate(f"() => ({expression})")

    def each(self, selector, expression):
        """The value of an expression about `node`, for each node that the selector finds."""
        nodes = f"[...document.querySelectorAll({f'{VIEW} {selector}'!r})]"
        return self.evaluate(f"{nodes}.map((node) => {expression})")

    def texts(self, selector):
        return self.each(selector, "node.textContent")

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition()):
            assert time.monotonic() < deadline, "the page never got there"
            self.driver.pause()
        return value

    def settle(self):
        self.wait_for(lambda: self.each(".output", "node.ariaBusy") in ([None], ["false"]))

    def start(self, selector):
        self.driver.click(f"{VIEW} {selector}")

    def click(self, selector):
        self.start(selector)
        self.settle()

    def submit(self):
        self.click(".primary")

    def fill(self, name, text):
        self.driver.fill(f'{VIEW} [name="{name}"]', text)

    def choose(self, name, value):
        self.driver.choose(f'{VIEW} [name="{name}"]', value)
        self.settle()

    def open_file(self, name, path):
        self.driver.upload(f'{VIEW} [name="{name}"]', path)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.driver.press(key)
        self.settle()

    def command(self):
        return self.each('[name="command"]', "node.value")[0]

    def errors(self):
        """Each error that is shown, by the name of the control beside it."""
        name = "node.parentElement.querySelector('[name]').name"
        return dict(self.each(".error:not(:empty)", f"[{name}, node.textContent]"))

    def framed(self, expression="node.contentDocument.body?.innerText"):
        """Something of the page in the view's frame, once that has loaded."""
        return self.wait_for(lambda: self.each("iframe", expression)[0])

    def save(self, ending):
        """Saves the file whose name ends so, and gives its path."""
        button = f'[data-file$="{ending}"]'
        path = self.downloads / self.each(button, "node.dataset.file")[0]
        path.unlink(missing_ok=True)
        self.start(button)
        # Firefox makes the file empty at first, and gives it its bytes all at once.
        self.wait_for(lambda: path.exists() and path.stat().st_size > 0)
        return path


class Chromium:
    def __init__(self, browser, downloads):
        self.page = browser.new_context(locale="en-US").new_page()
        self.trouble = []
        self.page.on("pageerror", lambda error: self.trouble.append(error.message))
        self.page.on("request", self.note_request)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.on("download", lambda file: self.keep(file, downloads))

    def note_request(self, request):
        if not request.url.startswith((PAGE.as_uri(), "blob:", "data:")):
            self.trouble.append(request.url)

    def keep(self, download, folder):
        download.save_as(folder / "download.part")
        (folder / "download.part").rename(folder / download.suggested_filename)

    def go(self, url):
        self.page.goto(url)

    def evaluate(self, function):
        return self.page.evaluate(function)

    def pause(self):
        self.page.wait_for_timeout(20)

    def click(self, selector):
        self.page.click(selector)

    def fill(self, selector, text):
        self.page.fill(selector, text)

    def choose(self, selector, value):
        self.page.select_option(selector, value)

    def upload(self, selector, path):
        self.page.set_input_files(selector, path)

    def press(self, key):
        self.page.keyboard.press(key)

    @contextmanager
    def narrowed(self, width):
        usual = self.page.viewport_size
        self.page.set_viewport_size({"width": width, "height": 700})
        yield
        self.page.set_viewport_size(usual)


class Marionette:
    """The same for Firefox, over the connection that firefox.py makes."""

    KEYS = {"Tab": "\ue004", "Enter": "\ue007", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}

    def __init__(self, firefox):
        self.call = firefox.call
        self.trouble = []

    def find(self, selector):
        [reference] = self.call("FindElement", using="css selector", value=selector).values()
        return reference

    def go(self, url):
        self.call("Navigate", url=url)

    def evaluate(self, function):
        return self.call("ExecuteScript", script=f"return ({function})()", args=[])

    def pause(self):
        time.sleep(0.02)

    def click(self, selector):
        self.call("ElementClick", id=self.find(selector))

    def fill(self, selector, text):
        self.evaluate(f"() => document.querySelector({selector!r}).focus()")
        self.evaluate("() => document.activeElement.select()")
        self.evaluate(f"() => document.execCommand('insertText', false, {text!r})")

    def choose(self, selector, value):
        self.click(f'{selector} [value="{value}"]')

    def upload(self, selector, path):
        self.call("ElementSendKeys", id=self.find(selector), text=str(path))

    def press(self, key):
        value = self.KEYS.get(key, key)
        strokes = [{"type": "keyDown", "value": value}, {"type": "keyUp", "value": value}]
        self.call("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    @contextmanager
    def narrowed(self, width):
        """Firefox's window stops at about 500 pixels, which gets the phone's layout too."""
        self.call("SetWindowRect", width=width, height=800)
        yield
        self.call("SetWindowRect", width=1280, height=800)
