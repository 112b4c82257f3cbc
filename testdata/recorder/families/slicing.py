"""Operators that read or write a slice."""

from typing import Any

from recorder import Call, Case, Draw, call, cases, const, f32, fixed

from ._operands import int_array, none_empty, operand, operands

END = 2**31 - 1


def bound(r: Draw, size: int) -> int:
    return r.pick(END, -END, 2**40) if r.chance(0.15) else r.randint(-size - 2, size + 2)


def draw_slices(r: Draw, shape: list[int], steps: tuple[int, ...], drop: float) -> tuple[dict[int, slice], list[int]]:
    """Returns a slice for some axes, and those of them that take one index and lose their axis."""
    slices, dropped = {}, []
    for axis in sorted(r.sample(range(len(shape)), r.randint(1, len(shape)))):
        size, step = shape[axis], r.pick(*steps)
        if size and r.chance(drop):
            start = r.axis(size)
            slices[axis] = slice(start, start + 1 or r.pick(0, END), 1)
            dropped.append(axis)
            continue
        for _ in range(3):  # most random bounds take nothing
            slices[axis] = slice(bound(r, size), bound(r, size), step)
            if range(size)[slices[axis]]:
                break
    return slices, dropped


def bounds(r: Draw, slices: dict[int, slice]) -> dict[str, Any]:
    return {
        "starts": int_array(r, [s.start for s in slices.values()]),
        "ends": int_array(r, [s.stop for s in slices.values()]),
    }


def drops_one_index(c: Case) -> bool:
    """Where an axis is flagged as computed, the kernel drops it however many indices it took."""
    starts, ends = ([n if isinstance(n, int) else int(n.contents[0]) for n in c[name]] for name in ("starts", "ends"))
    return all(
        len(range(*slice(start, end).indices(c["input"].shape[axis]))) == 1 or (start, end) == (-1, 0)
        for axis, start, end in zip(c["axes"], starts, ends, strict=True)
        if axis in c["decrease_axis"]
    )


@cases("slice", count=30, valid=drops_one_index)
def slice_(r: Draw) -> Call:
    shape = r.shape(1, 3)
    slices, dropped = draw_slices(r, shape, (1,), 0.3)
    flags = [r.pick(1, -1)] * len(slices)
    return call(operand(r, shape), axes=list(slices), infer_flags=flags, decrease_axis=dropped, **bounds(r, slices))


fixed(
    "slice",
    *(
        call(x, axes=axes, starts=starts, ends=ends, infer_flags=[1] * len(axes), decrease_axis=dropped)
        for x, axes, starts, ends, dropped in [
            (f32(2, 3), [1], [1], [2**63 - 1], []),
            (f32(2, 3), [1], [-1], [0], [1]),
            (f32(2, 3), [2], [0], [1], []),
            (f32(2, 3), [0, 1], [0], [1], []),
            (f32(2, 3), [1], [3], [4], [1]),
            (f32(2, 3), [1], [0], [2], [1]),
            (f32([2] * 7), [0], [0], [1], []),
        ]
    ),
)


@cases("strided_slice", count=30)
def strided_slice(r: Draw) -> Call:
    shape = r.shape(1, 3)
    slices, _ = draw_slices(r, shape, (1, 2, 3, -1, -1, -2), 0)
    return call(operand(r, shape), axes=list(slices), strides=[s.step for s in slices.values()], **bounds(r, slices))


fixed(
    "strided_slice",
    call(f32(4), axes=[0], starts=[0], ends=[4], strides=[0]),
    call(f32(2, 4), axes=[-1], starts=[0], ends=[4], strides=[2]),
    call(f32([2] * 7), axes=[0], starts=[0], ends=[1], strides=[1]),
    call(const([1, 2, 3]), axes=[0], starts=[2], ends=[-1], strides=[-1]),
)


@cases("crop", valid=none_empty)
def crop(r: Draw) -> Call:
    shape = r.shape(1, 3, low=1)
    offsets = [r.randrange(size) for size in shape]
    sizes = [r.pick(-1, r.randint(1, size - offset)) for size, offset in zip(shape, offsets, strict=True)]
    return call(operand(r, shape), shape=int_array(r, sizes), offsets=offsets)


fixed("crop", *(call(f32(4), shape=[size], offsets=[offset]) for size, offset in [(0, 0), (-2, 0), (-1, 4), (3, 2)]))


@cases("set_value", "set_value_with_tensor", count=20, valid=none_empty)
@cases("set_value_", "set_value_with_tensor_", count=3, valid=none_empty)
def set_value(r: Draw) -> Call:
    shape = r.shape(1, 3, high=4)
    slices, dropped = draw_slices(r, shape, (1, 1, 2, -1, -2), 0.3)
    target = [len(range(size)[slices.get(axis, slice(None))]) for axis, size in enumerate(shape) if axis not in dropped]
    none_axes = r.pick([], [], [0], [len(shape)])
    target = [1] * (none_axes == [0]) + target + [1] * (none_axes == [len(shape)])
    x, values = operands(r, [shape, r.broadcastable_to(target)])
    given: dict[str, Any] = {"values": values}
    if "tensor" not in r.op:
        given = {"shape": [1], "values": [7]}
        if values.contents and values.shape:
            given = {"shape": values.shape, "values": values.contents}
    steps = [s.step for s in slices.values()]
    return call(
        x, axes=list(slices), steps=steps, decrease_axes=dropped, none_axes=none_axes, **bounds(r, slices), **given
    )
