from PIL import ImageColor

from kitgen.core.appearance.web_colours import WEB_COLOURS


def test_every_name_means_what_it_does_to_pillow():
    expected = {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in list(ImageColor.colormap)}
    assert expected == WEB_COLOURS
