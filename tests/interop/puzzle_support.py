"""What the puzzle's tests share: pictures, and the game as a player handles it."""

import json
import random
from base64 import b64decode
from pathlib import Path

from PIL import Image, ImageChops
from playwright.sync_api import expect

PICTURES = Path(__file__).parent / "pictures"


def photo(width, height):
    noise = random.Random(1).randbytes(3 * 12 * 9)
    return Image.frombytes("RGB", (12, 9), noise).resize((width, height), Image.BICUBIC)


def reassembled(sh, name):
    """The square that the program cut from a picture, put together from its four tiles."""
    sh(f"picture-puzzle {name} --grid 2 --tiles tiles --force")
    tiles = [Image.open(sh.folder / f"tiles/{index}.png") for index in range(4)]
    side = tiles[0].width
    square = Image.new(tiles[0].mode, (2 * side, 2 * side))
    for index, tile in enumerate(tiles):
        square.paste(tile, (index % 2 * side, index // 2 * side))
    return square


def difference(ours, theirs):
    """The most that any colour or alpha of any pixel differs, out of 255."""
    assert ours.size == theirs.size
    apart = ImageChops.difference(ours.convert("RGBA"), theirs.convert("RGBA"))
    return max(high for _, high in apart.getextrema())


def levels(sh, flags):
    """The levels in a game's page, with `alike` as a table of places and tiles."""
    sh(f"picture-puzzle {flags} -o game.html")
    page = (sh.folder / "game.html").read_text()
    found = json.loads(page.split('type="application/json">')[1].split("</script>")[0])
    for level in found:
        bits = [bool(byte >> bit & 1) for byte in b64decode(level["alike"]) for bit in range(8)]
        tiles = level["size"] ** 2
        level["alike"] = [bits[place * tiles : (place + 1) * tiles] for place in range(tiles)]
    return found


class Game:
    def __init__(self, sh, context, flags):
        self.sh, self.page, self.trouble = sh, context.new_page(), []
        self.page.on("pageerror", lambda error: self.trouble.append(error))
        self.page.on("request", self.note_if_fetched)
        self.start = self.make("game.html", flags)
        self.visit("game.html")
        assert self.tiles() == self.start

    def note_if_fetched(self, request):
        if request.resource_type != "document":
            self.trouble.append(request.url)

    def make(self, name, flags):
        return self.sh.json(f"picture-puzzle {flags} -o {name} --force")[0]["arrangement"]

    def visit(self, name):
        self.page.goto((self.sh.folder / name).as_uri())
        self.page.wait_for_selector("#board button")

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("#board button")

    def tiles(self):
        return self.page.eval_on_selector_all("#board button", "b => b.map(b => +b.dataset.tile)")

    def places(self, selector):
        """The places whose buttons match a selector."""
        script = "(all, selector) => all.flatMap((b, place) => b.matches(selector) ? [place] : [])"
        return self.page.eval_on_selector_all("#board button", script, selector)

    def button(self, place):
        return self.page.locator("#board button").nth(place)

    def swap(self, a, b, how="click"):
        for place in (a, b):
            getattr(self.button(place), how)()

    def centre(self, place):
        box = self.button(place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hold(self, place, over):
        """Drags a tile to a point with the mouse, and does not let go."""
        self.page.mouse.move(*self.centre(place))
        self.page.mouse.down()
        self.page.mouse.move(*over, steps=3)

    def arrange(self, wanted, how="click"):
        for place, tile in enumerate(wanted):
            if (other := self.tiles().index(tile)) != place:
                self.swap(place, other, how)

    def solve(self, how="click"):
        self.arrange(range(len(self.tiles())), how)

    def stay_on_this_level(self):
        self.page.evaluate("() => { window.setTimeout = () => 0 }")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def is_whole(self):
        return self.page.locator("#board.whole").count() == 1

    def shows(self, **texts):
        for name, text in texts.items():
            check = expect(self.page.locator(f"#{name}"))
            (check.to_contain_text if name == "message" else check.to_have_text)(str(text))
