"""Pictures from other libraries: their formats, rotations and sizes."""

import pytest
from PIL import Image, ImageFilter, ImageOps
from puzzle_support import PICTURES, difference, levels, photo, reassembled

ORIENTATION = 0x0112


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.png", "a.tif"])
def test_a_phones_rotation_is_applied(sh, name, orientation):
    stored = photo(160, 120)
    stored.getexif()[ORIENTATION] = orientation
    stored.save(sh.folder / name, exif=stored.getexif(), subsampling=0, lossless=True)
    upright = ImageOps.fit(ImageOps.exif_transpose(stored), (120, 120))
    assert difference(reassembled(sh, name), upright) <= (24 if name == "a.jpg" else 0)


def test_a_png_whose_rotation_comes_after_its_pixels(sh):
    square = reassembled(sh, PICTURES / "late-exif.png").convert("RGB")
    top = square.crop((0, 0, square.width, square.height // 2))
    [(_, (red, green, blue))] = top.getcolors()
    assert red > 200 and green < 60 and blue < 60


@pytest.mark.parametrize(
    "name, mode, options",
    [
        ("a.gif", "P", {}),
        ("a.gif", "P", {"transparency": 3, "interlace": True}),
        *[("a.bmp", mode, {}) for mode in ["1", "L", "P", "RGB"]],
        *[("a.tif", mode, {}) for mode in ["1", "L", "RGB", "RGBA", "CMYK"]],
        *[("a.tif", "RGB", {"compression": kind}) for kind in ["tiff_lzw", "tiff_adobe_deflate"]],
        ("a.tif", "RGB", {"compression": "packbits"}),
        ("a.tif", "RGB", {"compression": "jpeg"}),
        ("a.tif", "1", {"compression": "group4"}),
        *[("a.jpg", mode, {}) for mode in ["L", "CMYK"]],
        ("a.jpg", "RGB", {"keep_rgb": True}),
    ],
)
def test_every_format_gives_the_pixels_that_pillow_reads(sh, name, mode, options):
    photo(120, 120).convert(mode).save(sh.folder / name, **options)
    is_lossy = name == "a.jpg" or options.get("compression") == "jpeg"
    assert difference(reassembled(sh, name), Image.open(sh.folder / name)) <= 4 * is_lossy
    assert sh.errors == ""


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.webp", "a.tif"])
def test_an_animation_or_a_document_gives_its_first_picture(sh, name):
    first = photo(120, 120)
    first.save(sh.folder / name, save_all=True, append_images=[first.rotate(90)], lossless=True)
    assert difference(reassembled(sh, name), Image.open(sh.folder / name)) <= 1


@pytest.mark.parametrize("mode", ["P", "LA"])
def test_a_kind_of_tiff_that_is_not_read_is_not_called_damaged(sh, mode):
    photo(120, 120).convert(mode).save(sh.folder / "a.tif")
    assert "not supported: save it as a PNG" in sh("! picture-puzzle a.tif 2>&1")


def test_a_tiff_of_fractions_is_read(sh):
    photo(120, 120).save(sh.folder / "a.png")
    sh("convert a.png -define quantum:format=floating-point -depth 32 -compress zip a.tif")
    assert difference(reassembled(sh, "a.tif"), photo(120, 120)) <= 1


@pytest.mark.parametrize("kind", ["HEIC", "AVIF"])
def test_a_format_that_is_not_read_is_named_whatever_the_file_is_called(sh, kind):
    photo(64, 64).save(sh.folder / "a.png")
    sh(f"convert a.png b.{kind} && mv b.{kind} b.jpg")
    message = sh("! picture-puzzle b.jpg -o game.html 2>&1")
    assert f"in the {kind} format" in message and "export it as a JPEG" in message


def test_a_12_megapixel_photo_makes_a_small_page_with_every_level(sh):
    grain = Image.effect_noise((4000, 3000), 60).filter(ImageFilter.SMOOTH).convert("RGB")
    Image.blend(photo(4000, 3000), grain, 0.4).save(sh.folder / "a.jpg", quality=92)
    assert [level["size"] for level in levels(sh, "a.jpg")] == list(range(3, 21))
    assert (sh.folder / "game.html").stat().st_size <= 2_000_000


@pytest.mark.parametrize("size", [(9248, 6936), (16320, 12240)])
def test_the_largest_phone_photos_are_read_in_memory_to_match(sh, size):
    photo(160, 120).resize(size, Image.NEAREST).save(sh.folder / "a.jpg")
    sh(f"ulimit -v {7 * size[0] * size[1] // 1000 + 200_000}; picture-puzzle a.jpg -o game.html")


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.gif", "a.bmp", "a.tif"])
def test_a_picture_past_the_limit_is_refused_from_its_header_alone(sh, name):
    Image.new("1", (16000, 15700)).save(sh.folder / name)
    line = f"head -c 2000 {name} | picture-puzzle /dev/stdin 2>&1"
    assert "16000x15700 is past the limit of 250,000,000" in sh(f"ulimit -v 100000; ! {line}")
