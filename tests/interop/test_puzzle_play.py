"""The puzzle in a real browser: mouse, touch and keyboard, on screens of every shape."""

import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops
from puzzle_support import photo


def test_two_levels_are_played_to_the_end_by_clicking(play):
    game = play()
    for level, count in [(1, 9), (2, 16)]:
        game.shows(level=level)
        assert len(game.tiles()) == count
        fewest = game.page.inner_text("#fewest")
        game.solve()
        game.shows(message=f"Solved in {fewest} moves")
    game.shows(level=3, message=f"Level 2 is solved. Moves: {fewest}.")


def test_each_tile_shows_its_own_part_of_the_picture(sh, play):
    photo(90, 90).save(sh.folder / "a.png")
    game = play("a.png")
    first_pixels = "all => all.map(c => [...c.getContext('2d').getImageData(0, 0, 1, 1).data])"
    corners = [(tile % 3 * 30, tile // 3 * 30) for tile in game.tiles()]
    expected = [[*photo(90, 90).getpixel(corner), 255] for corner in corners]
    assert game.page.eval_on_selector_all("canvas", first_pixels) == expected


def swapped(tiles, first, second):
    tiles = list(tiles)
    tiles[first], tiles[second] = tiles[second], tiles[first]
    return tiles


def test_a_tile_is_dragged_onto_another(play):
    game = play()
    game.hold(0, over=game.centre(5))
    assert game.places(".target") == [5]
    game.page.mouse.up()
    assert game.tiles() == swapped(game.start, 0, 5)
    assert game.places("[aria-pressed=true], .target, .dragged") == []
    game.shows(moves=1)


def test_a_drag_that_ends_off_the_board_or_with_escape_is_no_move(play):
    game = play()
    game.hold(0, over=(2, 2))
    game.page.mouse.up()
    game.hold(0, over=game.centre(5))
    game.press("Escape")
    game.page.mouse.up()
    assert game.tiles() == game.start
    assert game.places("[aria-pressed=true], .target, .dragged") == []


def test_a_finger_drags_a_tile(play):
    game = play(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    screen = game.page.context.new_cdp_session(game.page)
    for kind, places in [("Start", [0]), ("Move", [4]), ("Move", [8]), ("End", [])]:
        points = [{"x": x, "y": y} for x, y in map(game.centre, places)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    game.shows(moves=1)
    assert game.tiles() == swapped(game.start, 0, 8)


def test_the_small_picture_is_enlarged_until_a_click_or_escape(play):
    game = play(viewport={"width": 360, "height": 640})
    large = game.page.locator("#large-picture")
    game.page.click("#picture")
    assert large.bounding_box()["width"] > 330
    assert large.get_attribute("src") == game.page.get_attribute("#picture", "src")
    large.click()
    assert not large.is_visible()
    game.press("Enter")
    assert large.is_visible()
    game.press("Escape")
    assert not large.is_visible()
    game.shows(moves=0)


def test_a_second_click_or_escape_lets_go(play):
    game = play()
    for selected in [[0], [], [0]]:
        game.button(0).click()
        assert game.places("[aria-pressed=true]") == selected
    game.press("Escape")
    assert game.places("[aria-pressed=true]") == []
    game.shows(moves=0)


@pytest.mark.parametrize(
    "keys, a, b",
    [("ArrowRight Enter ArrowDown Space", 1, 4), ("Space ArrowUp ArrowDown Enter", 0, 3)],
)
def test_the_keys_work_at_once_and_after_a_restart(play, keys, a, b):
    game = play()
    game.press(*keys.split())
    assert game.tiles() == swapped(game.start, a, b)
    game.page.click("#restart")
    game.press("Enter", *["ArrowLeft"] * 3, "Enter")
    assert game.tiles() == swapped(game.start, a, b)


def test_the_keys_work_on_the_next_level_and_after_any_button(play):
    game = play("--grid 2")
    game.solve()
    game.shows(level=2)
    assert game.places(":focus") == [0]
    for name in ["hint", "previous", "next"]:
        game.page.click(f"#{name}")
        game.press("ArrowRight")
        assert game.places(":focus") == [1]


def test_the_board_is_one_tab_stop_that_remembers_its_place(play):
    game = play()
    game.press("Tab", "ArrowDown", "Tab")
    assert game.page.evaluate("document.activeElement.id") == "hint"
    game.press("Shift+Tab")
    assert game.places(":focus") == [3]


@pytest.mark.parametrize("shade", [255, 128, 0])
def test_focus_shows_on_a_tile_of_any_shade(sh, play, shade):
    picture = Image.new("L", (90, 90), shade)
    picture.paste(60, (40, 40, 50, 50))
    picture.save(sh.folder / "a.png")
    game = play("a.png")

    def look():
        return Image.open(io.BytesIO(game.page.locator("#board").screenshot())).convert("L")

    before = look()
    game.press("ArrowRight", "ArrowDown")
    strongly_changed = sum(ImageChops.difference(before, look()).histogram()[120:])
    assert strongly_changed > 2 * 4 * game.button(4).bounding_box()["width"]


def test_a_restart_can_be_undone_even_after_more_moves_and_a_reload(play):
    game = play()
    assert game.page.is_disabled("#restart") and game.page.is_disabled("#undo")
    game.swap(0, 1)
    game.swap(1, 5)
    before = game.tiles()
    game.page.dblclick("#restart")
    game.shows(moves=0, message="Undo brings your moves back")
    assert game.tiles() == game.start
    game.swap(7, 8)
    game.reload()
    for expected in [game.start, before]:
        game.page.click("#undo")
        assert game.tiles() == expected
    game.shows(moves=2, message="The restart is undone")
    game.page.click("#undo")
    assert "restart" not in game.page.inner_text("#message")


def test_a_solved_level_points_to_the_next(play):
    game = play("--grid 2")
    game.solve()
    game.shows(level=2)
    game.page.click("#previous")
    game.shows(level=1, message="Press › to go on.")
    background = "button => getComputedStyle(button).backgroundColor"
    shades = [game.page.eval_on_selector(name, background) for name in ["#next", "#restart"]]
    assert shades[0] != shades[1]


@pytest.mark.parametrize("key", ["Enter", "Space"])
@pytest.mark.parametrize("focus, picked", [("#restart", []), ("#undo", []), ("body", [1])])
def test_a_held_key_presses_once(play, key, focus, picked):
    game = play()
    game.swap(0, 1)
    game.page.evaluate("document.activeElement.blur()")
    game.page.focus(focus)
    for _ in range(4):
        game.page.keyboard.down(key)
    game.page.keyboard.up(key)
    game.shows(moves=int(focus == "body"))
    assert game.places("[aria-pressed=true]") == picked


def test_a_picked_tile_lets_go_when_clicked_at_its_edge(play):
    game = play(reduced_motion="reduce")
    box = game.button(4).bounding_box()
    for picked in [[4], []]:
        game.page.mouse.click(box["x"] + 2, box["y"] + box["height"] / 2)
        assert game.places("[aria-pressed=true]") == picked


@pytest.mark.parametrize("lang, words", [("en", "needs JavaScript"), ("zh", "需要 JavaScript")])
def test_with_scripts_off_the_page_says_what_it_needs(sh, browser, lang, words):
    sh(f"picture-puzzle --lang {lang} -o game.html")
    for has_scripts in [False, True]:
        with browser.new_context(java_script_enabled=has_scripts) as context:
            page = context.new_page()
            page.goto((sh.folder / "game.html").as_uri())
            assert (words in page.inner_text("main")) != has_scripts
            assert page.is_visible("#picture") and page.is_visible("#hint") == has_scripts


# The box of each thing that a player reads or presses. A label's is that of its letters.
BOXES = """() => [...document.querySelectorAll("dt, dd, h1, img, #board, #message, footer button")]
    .map(part => {
        const range = new Range();
        range.selectNodeContents(part);
        const box = (part.matches("dt, dd") ? range : part).getBoundingClientRect();
        return [box.left, box.top + 2, box.right, box.bottom - 2];
    })"""


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("size", [(360, 640), (320, 568), (568, 320), (740, 360), (1280, 720)])
def test_it_fits_a_screen_with_nothing_covered_and_works_by_touch(play, size, lang):
    viewport = {"width": size[0], "height": size[1]}
    game = play(f"--grid 2 --lang {lang}", viewport=viewport, has_touch=True, is_mobile=True)
    for _ in ["at the start", "when solved"]:
        extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert tuple(game.page.evaluate(extent)) == size
        for a, b in combinations(game.page.evaluate(BOXES), 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        game.solve("tap")
    game.shows(level=2)


@pytest.mark.parametrize(
    "lang, tag, words", [("zh", "zh", "关卡"), ("zh-TW", "zh-Hant", "關卡"), ("en", "en", "Level")]
)
def test_the_page_speaks_the_language_asked_for(play, lang, tag, words):
    page = play(f"--lang {lang}").page
    assert (page.get_attribute("html", "lang"), page.inner_text("#level-label")) == (tag, words)


def test_a_files_name_stays_text(sh, play):
    name = '<img src=x onerror="throw 1">&amp;{script}.png'
    photo(60, 60).save(sh.folder / name)
    page = play(f"'{name}'").page
    assert page.locator("h1 small").text_content() == name
    assert page.title().endswith(name)
