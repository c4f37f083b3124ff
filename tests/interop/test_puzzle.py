"""Pictures from another library, and the game in a real browser."""

import json
import random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from playwright.sync_api import expect

ORIENTATION = 0x0112
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def photo(width, height):
    noise = random.Random(1).randbytes(3 * 12 * 9)
    return Image.frombytes("RGB", (12, 9), noise).resize((width, height), Image.BICUBIC)


@pytest.fixture
def play(sh, browser):
    """Opens the game, and afterwards checks that it raised no error and fetched nothing."""
    trouble = []

    def open_game(flags="", **device):
        printed = sh.json(f"picture-puzzle --seed 1 {flags} -o game.html")[0]
        page = browser.new_page(**device)
        page.on("pageerror", lambda error: trouble.append(error))
        page.goto((sh.folder / "game.html").as_uri())
        page.on("request", lambda request: trouble.append(request.url))
        expect(page.locator("#level")).to_have_text("1")
        assert tiles(page) == printed["arrangement"]
        return page

    yield open_game
    assert trouble == []


def tiles(page):
    return page.eval_on_selector_all("#board button", "all => all.map(b => +b.dataset.tile)")


def button(page, place):
    return page.locator("#board button").nth(place)


def solve(page, press):
    for place in range(len(tiles(page))):
        if (other := tiles(page).index(place)) != place:
            press(button(page, place))
            press(button(page, other))


def test_two_levels_are_played_to_the_end_by_clicking(play):
    page = play()
    for level, count in [(1, 9), (2, 16)]:
        expect(page.locator("#level")).to_have_text(str(level))
        assert len(tiles(page)) == count
        fewest = page.locator("#fewest").inner_text()
        solve(page, lambda tile: tile.click())
        expect(page.locator("#message")).to_contain_text(f"Solved in {fewest} moves")
    expect(page.locator("#level")).to_have_text("3")


def test_each_tile_shows_its_own_part_of_the_picture(sh, play):
    photo(90, 90).save(sh.folder / "a.png")
    page = play("a.png")
    first_pixels = "all => all.map(c => [...c.getContext('2d').getImageData(0, 0, 1, 1).data])"
    corners = [(tile % 3 * 30, tile // 3 * 30) for tile in tiles(page)]
    expected = [[*photo(90, 90).getpixel(corner), 255] for corner in corners]
    assert page.eval_on_selector_all("canvas", first_pixels) == expected


def test_a_second_click_lets_go_and_keys_swap(play):
    page = play()
    before = tiles(page)
    for pressed in ["true", "false"]:
        button(page, 0).click()
        expect(button(page, 0)).to_have_attribute("aria-pressed", pressed)
    for key in ["Enter", "Escape", "ArrowRight", "Enter", "ArrowDown", "Space"]:
        page.keyboard.press(key)
    before[1], before[4] = before[4], before[1]
    assert tiles(page) == before
    expect(page.locator("#moves")).to_have_text("1")


@pytest.mark.parametrize("width, height", [(360, 640), (320, 568), (740, 360)])
def test_it_fits_a_phone_and_works_by_touch(play, width, height):
    page = play(**PHONE | {"viewport": {"width": width, "height": height}})
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [width, height]
    solve(page, lambda tile: tile.tap())
    expect(page.locator("#message")).to_contain_text("Solved")


def test_a_picture_that_looks_finished_is_finished(sh, play):
    picture = Image.new("RGB", (1500, 1500), "white")
    ImageDraw.Draw(picture).ellipse((600, 600, 900, 900), fill="red")
    picture.save(sh.folder / "dot.jpg", quality=90)
    page = play("dot.jpg")
    expect(page.locator("#fewest")).to_have_text("1")
    button(page, tiles(page).index(4)).click()
    button(page, 4).click()
    expect(page.locator("#message")).to_contain_text("Solved in 1 move!")
    assert tiles(page) != sorted(tiles(page))


def test_a_files_name_stays_text(sh, play):
    name = '<img src=x onerror="throw 1">&amp;{script}.png'
    photo(60, 60).save(sh.folder / name)
    page = play(f"'{name}'")
    assert page.locator("h1 small").text_content() == name
    assert page.title().endswith(name)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.png"])
def test_a_phones_rotation_is_applied(sh, name, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    photo(160, 120).save(sh.folder / name, exif=exif, quality=95, progressive=True)
    sh(f"picture-puzzle {name} --tiles tiles")
    upright = ImageOps.exif_transpose(Image.open(sh.folder / name))
    left, top = (upright.width - 120) // 2, (upright.height - 120) // 2
    expected = upright.crop((left + 40, top, left + 80, top + 40))
    difference = ImageChops.difference(Image.open(sh.folder / "tiles/1.png"), expected)
    # Two decoders of a lossy format round differently.
    assert max(high for _, high in difference.getextrema()) <= 12


def test_a_12_megapixel_photo_makes_a_small_page_with_every_level(sh):
    grain = Image.effect_noise((4000, 3000), 60).filter(ImageFilter.SMOOTH).convert("RGB")
    Image.blend(photo(4000, 3000), grain, 0.4).save(sh.folder / "a.jpg", quality=92)
    sh("picture-puzzle a.jpg -o game.html")
    page = (sh.folder / "game.html").read_text()
    levels = json.loads(page.split('type="application/json">')[1].split("</script>")[0])
    assert len(page.encode()) <= 2_000_000
    assert [level["size"] for level in levels] == list(range(3, 21))
