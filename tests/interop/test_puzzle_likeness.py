"""Which tiles may stand in for each other, and the hint."""

import io
import random

import pytest
from PIL import Image, ImageDraw, ImageOps
from puzzle_support import PICTURES, levels

OUTER = [0, 1, 2, 3, 5, 6, 7, 8]


def like_the_first(sh, name):
    return [tile for tile, is_alike in enumerate(levels(sh, name)[0]["alike"][0]) if is_alike]


def dot(side, paper="white"):
    """A disc that touches the edges of the middle tile, so that a JPEG's noise spills over."""
    picture = Image.new("RGB", (side, side), paper)
    ImageDraw.Draw(picture).ellipse([side // 3] * 2 + [2 * side // 3 - 1] * 2, fill="red")
    return picture


def test_a_picture_that_looks_finished_is_finished(play):
    game = play(PICTURES / "dot.jpg")
    game.shows(fewest=1)
    # The white tiles go home, but for the top and bottom ones. The dot goes last.
    game.arrange([4, 7, 2, 3, 0, 5, 6, 1, 8])
    assert not game.is_whole()
    game.swap(0, 4)
    game.shows(message="Solved in")


@pytest.mark.parametrize("side", [300, 450, 900, 2100])
@pytest.mark.parametrize("quality", [50, 75, 95])
def test_jpeg_noise_does_not_tell_tiles_apart(sh, side, quality):
    dot(side).save(sh.folder / "a.jpg", quality=quality)
    assert like_the_first(sh, "a.jpg") == OUTER


@pytest.mark.parametrize("side", [300, 900, 2100])
def test_a_stray_pixel_does_not_but_a_small_mark_or_a_faint_line_does(sh, side):
    picture, near, far = dot(side), side // 6, side * 5 // 6
    picture.putpixel((near, far), (0, 0, 0))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((far, near, far + side // 150, near + side // 150), fill="grey")
    pen.line((far - side // 10, far, far + side // 10, far), (200, 200, 200), side // 600 + 1)
    picture.save(sh.folder / "a.png")
    assert like_the_first(sh, "a.png") == [0, 1, 3, 5, 6, 7]


def save_a_square_that_spills_over(path):
    picture = Image.new("RGB", (900, 900), "white")
    ImageDraw.Draw(picture).rectangle([300, 300, 600, 600], fill="black")
    picture.save(path)


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_a_line_on_a_tiles_edge_does_not_keep_the_picture_unsolved(sh, play, name):
    save_a_square_that_spills_over(sh.folder / name)
    game = play(name)
    game.stay_on_this_level()
    assert game.start == [4, 6, 0, 2, 8, 5, 3, 1, 7]
    game.shows(fewest=1)
    game.swap(0, 4)
    game.shows(message="Solved in 1 move")
    # The finished picture has each line back beside the square.
    shades = "all => all.map(c => c.getContext('2d').getImageData(0, 150, 1, 1).data[0] < 128)"
    assert game.page.eval_on_selector_all("canvas", shades) == [n in (4, 5) for n in range(9)]


def test_a_scramble_that_is_wrong_only_at_edges_shows_them(sh, play):
    save_a_square_that_spills_over(sh.folder / "a.png")
    game = play("a.png", seed=3)
    assert game.start[4] == 4 and not game.is_whole()
    game.shows(message="drawn thicker")

    def is_dark_near_the_left(place):
        tile = Image.open(io.BytesIO(game.button(place).screenshot())).convert("L")
        return tile.getpixel((tile.width // 40, tile.height // 2)) < 50

    assert {game.start[place] for place in range(9) if is_dark_near_the_left(place)} == {4, 5}
    game.stay_on_this_level()
    game.solve()
    game.shows(message="Solved in")
    assert not is_dark_near_the_left(5)


def test_the_page_counts_the_wrong_tiles_even_when_it_looks_whole(sh, play):
    # The circle reaches five pixels into each of eight outer tiles.
    picture = Image.new("RGB", (900, 900), "white")
    ImageDraw.Draw(picture).ellipse([220, 220, 680, 680], fill="black")
    picture.save(sh.folder / "a.png")
    game = play("a.png --grid 4")
    game.stay_on_this_level()
    game.arrange([1, 0, *range(2, 16)])
    game.shows(standing="Tiles out of place: 2.")
    game.swap(0, 1)
    game.shows(message="Solved in")


@pytest.mark.parametrize("grid", [3, 20])
def test_the_hint_shows_on_a_phone_and_hides_no_part_of_a_tile(sh, play, grid):
    # Every tile is a grey of its own, so any colour is the hint's.
    shades = Image.frombytes("L", (grid, grid), random.Random(1).randbytes(grid * grid))
    shades.resize((600, 600), Image.NEAREST).save(sh.folder / "a.png")
    game = play(f"a.png --grid {grid}", viewport={"width": 360, "height": 640})
    game.page.click("#hint")
    button = game.button(game.places(".misplaced")[0])

    def coloured_share(part, border):
        shot = Image.open(io.BytesIO(part.screenshot(animations="disabled")))
        saturations = ImageOps.crop(shot.convert("HSV"), border).getchannel("S").histogram()
        return sum(saturations[100:]) / sum(saturations)

    assert coloured_share(button, 0) > 0.08
    assert coloured_share(button.locator("canvas"), 2) == 0


def test_a_cameras_grain_does_not_tell_tiles_apart(sh):
    grain = bytes(200 + byte % 16 for byte in random.Random(1).randbytes(3 * 900 * 900))
    picture = Image.frombytes("RGB", (900, 900), grain)
    picture.paste("red", (400, 400, 500, 500))
    picture.save(sh.folder / "a.jpg")
    assert like_the_first(sh, "a.jpg") == OUTER


def test_a_gradient_is_not_solved_by_a_chain_of_near_alike_tiles(sh, play):
    shades = Image.frombytes("L", (3, 3), bytes(range(100, 127, 3)))
    shades.resize((300, 300), Image.NEAREST).save(sh.folder / "a.png")
    game = play("a.png")
    game.arrange([8, 1, 2, 3, 4, 5, 6, 7, 0])
    game.swap(3, 4)
    game.page.click("#hint")
    assert game.places(".misplaced") == [0, 8]
    game.swap(0, 8)
    game.shows(message="Solved in")


def test_the_hint_marks_the_tiles_still_out_of_place(play):
    game = play()
    assert game.places(".misplaced") == []
    game.page.click("#hint")
    for place in range(3):
        wrong = [at for at, tile in enumerate(game.tiles()) if tile != at]
        assert game.places(".misplaced") == game.places("[aria-label$='out of place']") == wrong
        game.shows(message=f"out of place: {len(wrong)}.")
        game.swap(place, game.tiles().index(place))
    game.page.click("#hint")
    assert game.places(".misplaced") == []
