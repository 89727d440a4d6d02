from PIL import Image

from render.core.store import Store


def test_a_picture_is_drawn_once_and_comes_back_the_same_from_its_packing():
    drawn = []

    @Store(ready_bytes=50_000, packed_bytes=10_000).kept
    def sprite(mode, shade):
        drawn.append((mode, shade))
        grey = Image.linear_gradient("L").resize((100, 100)).point(lambda v: v // shade)
        return Image.merge(mode, [grey] * len(mode))

    first = {mode: sprite(mode, 1) for mode in ("RGB", "RGBA", "RGBa", "L")}
    assert sprite("L", 1) is first["L"]
    assert sprite("RGB", 1) is not first["RGB"]
    assert {mode: sprite(mode, 1) for mode in first} == first
    assert len(drawn) == 4
    for shade in range(2, 20):
        sprite("RGB", shade)
    sprite("RGB", 1)
    assert drawn.count(("RGB", 1)) == 2, "the budget has no room for all"
