"""Installs the programs as a user would, and runs command lines against them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import firefox
import pytest
import web_support
from playwright.sync_api import sync_playwright
from puzzle_support import Game

WORKSPACE = Path(__file__).resolve().parents[2]
PROGRAMS = ["doudizhu", "bridge-deal", "poker-score", "battleship-place"]


class Shell:
    def __init__(self, folder, environment):
        self.folder, self.environment = folder, environment

    def __call__(self, line, stdin=b""):
        """The output of a line that must succeed."""
        ran = subprocess.run(
            line,
            shell=True,
            cwd=self.folder,
            env=self.environment,
            input=stdin,
            capture_output=True,
        )
        assert ran.returncode == 0, f"{line}\n{ran.stdout[-2000:]}\n{ran.stderr.decode()}"
        self.errors = ran.stderr.decode()
        return ran.stdout.decode()

    def json(self, line):
        return [json.loads(row) for row in self(f"{line} --format json").splitlines()]


@pytest.fixture(scope="session")
def environment(tmp_path_factory):
    root = tmp_path_factory.mktemp("installed")
    return os.environ | {
        "CARGO_INSTALL_ROOT": str(root),
        "CARGO_TARGET_DIR": str(WORKSPACE / "target" / "interop"),
        "PATH": f"{root / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "LC_ALL": "C.UTF-8",
    }


@pytest.fixture(scope="session")
def clone(tmp_path_factory, environment):
    """A shell in a fresh repository of the working tree, with its programs installed."""
    shell = Shell(tmp_path_factory.mktemp("clone"), environment)
    listing = Shell(WORKSPACE, environment)("git ls-files -z --cached --others --exclude-standard")
    for name in listing.split("\0"):
        if (WORKSPACE / name).is_file():
            (shell.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(WORKSPACE / name, shell.folder / name)
    shell(
        "git init && git add . && git -c user.name=test -c user.email=test@example.com commit -m x"
    )
    # A clone has the history too, from which the benchmark builds the last release.
    shell(f"git fetch --quiet --update-shallow {WORKSPACE.as_uri()} HEAD:refs/heads/history")
    # `DECK_PROGRAMS=target/debug` tries programs that are already built.
    if built := os.environ.get("DECK_PROGRAMS"):
        folders = [Path(built).resolve(), Path(built).resolve() / "examples", environment["PATH"]]
        environment["PATH"] = os.pathsep.join(map(str, folders))
        return shell
    # Cargo never rebuilds a git source, so it would install an earlier run's programs again.
    shell("cargo clean")
    shell(f"cargo install --locked --git {shell.folder.as_uri()} {' '.join(PROGRAMS)}")
    shell(
        f"cargo install --locked --git {shell.folder.as_uri()} deck-puzzle --example picture-puzzle"
    )
    return shell


@pytest.fixture
def sh(tmp_path, clone):
    """A shell in an empty folder, outside any checkout."""
    return Shell(tmp_path, clone.environment)


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on the PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def play(sh, browser):
    """Opens the puzzle's game, and afterwards checks that it raised no error or request."""
    games = []

    def open_game(flags="", seed=1, **device):
        games.append(Game(sh, browser.new_context(**device), f"--seed {seed} {flags}"))
        return games[-1]

    yield open_game
    for game in games:
        game.page.context.close()
        assert game.trouble == []


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def web_browser(request, tmp_path_factory):
    """Each browser in turn, ready to open deck.html."""
    assert web_support.PAGE.exists(), "crates/deck-web/build must write the page first"
    downloads = tmp_path_factory.mktemp("downloads")
    if request.param == "chromium":
        driver = web_support.Chromium(request.getfixturevalue("browser"), downloads)
        yield web_support.Page(driver, downloads)
        driver.page.context.close()
    else:
        preferences = {
            "browser.download.dir": str(downloads),
            "browser.download.folderList": 2,
            "browser.download.alwaysOpenPanel": False,
        }
        with firefox.launch(tmp_path_factory.mktemp("profile"), preferences) as running:
            yield web_support.Page(web_support.Marionette(running), downloads)


@pytest.fixture
def web(web_browser):
    """deck.html, with nothing stored. In Chromium, it must raise no error and make no request."""
    yield web_browser
    web_browser.evaluate("localStorage.clear()")
    trouble = list(web_browser.driver.trouble)
    web_browser.driver.trouble.clear()
    assert trouble == []
