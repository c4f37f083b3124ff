"""Colour profiles, against Little CMS. Most of the profiles are Debian's libgs-common."""

import io
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from puzzle_support import difference, photo, reassembled

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
P3 = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


def profile(name):
    if name != "p3":
        return Path(f"/usr/share/color/icc/ghostscript/{name}.icc").read_bytes()
    # Display P3 is sRGB with other primaries.
    data = bytearray(SRGB.tobytes())
    for tag, primary in P3.items():
        [offset] = struct.unpack_from(">I", data, data.index(tag) + 4)
        struct.pack_into(">3i", data, offset + 8, *(round(part * 65536) for part in primary))
    return bytes(data)


def in_srgb(picture, name):
    return ImageCms.profileToProfile(picture, io.BytesIO(profile(name)), SRGB, outputMode="RGB")


def mean_difference(a, b):
    return max(ImageStat.Stat(ImageChops.difference(a.convert("RGB"), b.convert("RGB"))).mean)


@pytest.mark.parametrize(
    "name, mode, space",
    [
        *[(name, "RGB", "p3") for name in ["a.jpg", "a.png", "a.webp", "a.tif"]],
        ("a.jpg", "RGB", "a98"),
        ("a.png", "RGB", "rommrgb"),
        *[(name, "L", "sgray") for name in ["a.jpg", "a.png", "a.tif"]],
        *[(name, "CMYK", "default_cmyk") for name in ["a.jpg", "a.tif"]],
    ],
)
def test_a_profile_is_converted_to_srgb(sh, name, mode, space):
    photo(120, 120).convert(mode).save(sh.folder / name, icc_profile=profile(space), lossless=True)
    stored, ours = Image.open(sh.folder / name), reassembled(sh, name)
    expected = in_srgb(stored, space)
    # The two libraries interpolate a printer's table differently.
    leeway = 4 if mode == "CMYK" else 1.5
    assert mean_difference(ours, expected) < leeway < mean_difference(stored, expected) / 2
    assert (ours.mode, sh.errors) == ("L" if mode == "L" else "RGB", "")


def test_a_cmyk_jpeg_from_imagemagick_which_stores_other_channels(sh):
    photo(120, 120).convert("CMYK").save(sh.folder / "a.tif", icc_profile=profile("default_cmyk"))
    sh("convert a.tif -quality 98 a.jpg")
    expected = in_srgb(Image.open(sh.folder / "a.tif"), "default_cmyk")
    assert mean_difference(reassembled(sh, "a.jpg"), expected) < 4


@pytest.mark.parametrize("depth", [8, 16])
@pytest.mark.parametrize("mode, space, kind", [("RGB", "p3", 6), ("L", "sgray", 4)])
def test_transparency_and_depth_survive_the_conversion(sh, mode, space, kind, depth):
    colours, alpha = photo(120, 120).convert(mode), photo(120, 120).getchannel("B")
    Image.merge(f"{mode}A", [*colours.split(), alpha]).save(sh.folder / "a.png")
    (sh.folder / "a.icc").write_bytes(profile(space))
    form = f"-define png:bit-depth={depth} -define png:color-type={kind}"
    sh(f"convert a.png -profile a.icc {form} b.png")
    ours = reassembled(sh, "b.png")
    assert mean_difference(ours, in_srgb(colours, space)) < 1.5
    assert difference(ours.getchannel("A"), alpha) == 0
    assert (sh.folder / "tiles/0.png").read_bytes()[24:26] == bytes([depth, kind])


def test_the_game_shows_the_converted_colours(sh, play):
    photo(90, 90).save(sh.folder / "a.png", icc_profile=profile("p3"))
    game = play("a.png")
    script = "c => [...c.getContext('2d').getImageData(0, 0, 30, 30).data]"
    shown = game.button(game.start.index(0)).locator("canvas").evaluate(script)
    expected = in_srgb(photo(90, 90), "p3").crop((0, 0, 30, 30))
    assert mean_difference(Image.frombytes("RGBA", (30, 30), bytes(shown)), expected) < 1


@pytest.mark.parametrize("mode", ["RGB", "L"])
@pytest.mark.parametrize("space", [None, "srgb"])
def test_a_picture_in_srgb_keeps_every_pixel(sh, mode, space):
    picture = photo(120, 120).convert(mode)
    picture.save(sh.folder / "a.png", icc_profile=profile(space) if space else SRGB.tobytes())
    assert (difference(reassembled(sh, "a.png"), picture), sh.errors) == (0, "")


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
def test_a_broken_or_unsuitable_profile_is_passed_over_with_a_warning(sh, mode):
    for broken in [b"not a profile", profile("p3")[:200], profile("lab")]:
        photo(120, 120).convert(mode).save(sh.folder / "a.jpg", icc_profile=broken, subsampling=0)
        assert difference(reassembled(sh, "a.jpg"), Image.open(sh.folder / "a.jpg")) <= 4
        assert "warning: the colour profile of 'a.jpg' cannot be used" in sh.errors
