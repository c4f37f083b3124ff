"""The puzzle keeps a player's progress."""

import json

import pytest
from puzzle_support import photo


def test_a_reload_or_going_back_keeps_the_level_the_tiles_and_the_moves(sh, play):
    game = play("--grid 2")
    game.solve()
    game.shows(level=2)
    game.swap(0, 1)
    tiles = game.tiles()
    game.reload()
    game.shows(level=2, moves=1)
    (sh.folder / "elsewhere.html").write_text("Elsewhere")
    game.page.goto((sh.folder / "elsewhere.html").as_uri())
    game.page.go_back()
    game.shows(level=2, moves=1)
    assert game.tiles() == tiles


def test_a_level_reached_can_be_revisited_and_shows_its_result(play):
    game = play("--grid 2")
    assert game.page.is_disabled("#previous") and game.page.is_disabled("#next")
    fewest = int(game.page.inner_text("#fewest"))
    game.solve()
    game.shows(level=2)
    game.swap(0, 1)
    assert game.page.is_disabled("#next")
    game.page.click("#previous")
    game.reload()
    game.page.wait_for_timeout(2500)
    game.shows(level=1, moves=fewest, message=f"Solved in {fewest} move")
    assert game.is_whole()

    # Playing it again, and worse, loses neither the record nor the level above.
    game.page.click("#restart")
    game.swap(0, 3)
    game.swap(0, 3)
    game.solve()
    game.shows(message=f"Solved in {fewest + 2} moves! Your best: {fewest}.")
    game.page.click("#next")
    game.shows(level=2, moves=1)


def test_restarting_in_the_pause_stays_on_the_level(play):
    game = play("--grid 2")
    game.solve()
    game.page.evaluate("document.getElementById('restart').click()")
    game.page.wait_for_timeout(2500)
    game.shows(level=1, moves=0)


@pytest.mark.parametrize("other", ["--seed 2", "--seed 1 --grid 4", "--seed 1 a.png"])
@pytest.mark.parametrize("name", ["other.html", "game.html"])
def test_each_puzzle_has_its_own_progress_wherever_its_file_is(sh, play, other, name):
    photo(900, 900).save(sh.folder / "a.png")
    game = play()
    game.swap(0, 1)
    tiles = game.tiles()
    start = game.make(name, other)
    game.visit(name)
    assert game.tiles() == start
    game.swap(2, 3)
    game.make("game.html", "--seed 1")
    game.visit("game.html")
    assert game.tiles() == tiles


def test_a_second_tab_does_not_write_over_the_first(play):
    game = play()
    second = game.page.context.new_page()
    second.goto(game.page.url)
    game.swap(0, 1)
    second.wait_for_function("document.getElementById('moves').textContent === '1'")
    for place in [2, 3]:
        second.locator("#board button").nth(place).click()
    game.shows(moves=2)


def test_damaged_or_stale_storage_starts_afresh(play):
    game = play()
    game.swap(0, 1)
    wrong_plays = [{"swaps": [[0, 9]]}, {"swaps": [[0]], "best": "x"}, {"swaps": [None]}, 7, None]
    wrong = [None, 5, [], {"plays": "abc"}, {"levelIndex": 5}, {"levelIndex": -1}]
    wrong += [{"levelIndex": 1, "plays": [play]} for play in wrong_plays]
    for stored in ["", '{"plays":[{"swaps":[[0,', *map(json.dumps, wrong)]:
        game.page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", stored)
        game.reload()
        game.shows(level=1, moves=0)
        assert game.tiles() == game.start


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_play_goes_on_where_storage_is_refused(play, refusal):
    game = play()
    game.page.add_init_script(refusal)
    game.reload()
    game.shows(message="will not save")
    game.swap(0, 1)
    for button in ["hint", "hint", "restart", "undo"]:
        game.page.click(f"#{button}")
        game.shows(message="will not save")
    game.solve()
    game.shows(level=2, message="will not save")
    game.page.click("#previous")
    game.shows(level=1, message="Solved in")
    game.shows(message="will not save")


def test_a_game_that_release_2_saved_opens(play):
    game = play()
    key = "picture-puzzle tQoHLFwlnIWhozvViI0hN3MpqDPQa8PJO89jrALu48A="
    first = {"swaps": [[0, 2]], "wiped": [], "best": 9}
    second = {"swaps": [[0, 1], [2, 3]], "wiped": [], "best": 0}
    saved = json.dumps({"levelIndex": 1, "plays": [first, second]})
    game.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, saved])
    game.reload()
    game.shows(level=2, moves=2, warning="")
