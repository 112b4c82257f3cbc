"""Operators that move elements between the channels, pixels, frames or rows of a batch."""

from recorder import Call, Draw, call, cases, const, f32, fixed


def images(r: Draw, batch: int, channels: int, side_factor: int = 1, **attributes: float) -> Call:
    sides = [side_factor * size for size in r.sizes(2, high=3)]
    if r.op == "shuffle_channel":
        return call(f32(batch, channels, sides), **attributes)
    if r.chance():
        return call(f32(batch, sides, channels), data_format="NHWC", **attributes)
    return call(f32(batch, channels, sides), **attributes)


@cases("pixel_shuffle", count=8)
def pixel_shuffle(r: Draw) -> Call:
    factor = r.randint(1, 3)
    return images(r, r.size(), r.size(high=3) * factor**2, upscale_factor=factor)


@cases("pixel_unshuffle", count=8)
def pixel_unshuffle(r: Draw) -> Call:
    factor = r.randint(1, 3)
    return images(r, r.size(), r.size(), factor, downscale_factor=factor)


@cases("channel_shuffle", "shuffle_channel", count=8)
def channel_shuffle(r: Draw) -> Call:
    groups = r.randint(1, 3)
    return images(r, r.size(), r.size(high=3) * groups, **{"groups" if r.op == "channel_shuffle" else "group": groups})


@cases("temporal_shift", count=8)
def temporal_shift(r: Draw) -> Call:
    frames = r.randint(1, 3)
    return images(r, r.size(high=3) * frames, r.size(), seg_num=frames, shift_ratio=r.pick(0.125, 0.25))


IMAGES = f32(2, 4, 2, 2)
fixed("pixel_shuffle", call(IMAGES, upscale_factor=0), call(IMAGES, data_format="NCL"))
fixed("pixel_unshuffle", call(IMAGES, downscale_factor=0), call(IMAGES, data_format="NCL"))
fixed("channel_shuffle", call(IMAGES, groups=0), call(IMAGES, groups=3), call(IMAGES, groups=2, data_format="NCL"))
fixed("shuffle_channel", call(IMAGES, group=3))
fixed("temporal_shift", call(IMAGES, seg_num=0), *(call(IMAGES, seg_num=1, shift_ratio=s) for s in (0.0, 0.5)))


@cases("shuffle_batch", count=6, contents=False)
def shuffle_batch(r: Draw) -> Call:
    return call(f32(r.shape(1)), const([3]))
