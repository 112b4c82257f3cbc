"""Operators that sort, rank or search."""

from recorder import Call, Draw, call, cases, f32, fixed


@cases("argmax", "argmin")
def arg_extreme(r: Draw) -> Call:
    shape = r.shape()
    dtype = r.pick("i32", "i64")
    return call(f32(shape), axis=r.axis(len(shape)), keepdims=r.chance(), flatten=r.chance(0.3), dtype=dtype)


fixed("argmax", call(f32(), axis=0, keepdims=True), call(f32(4, 0), axis=1))
fixed("argmax", call(f32(2), axis=1), call(f32(2), axis=1, flatten=True), call(f32(2), axis=0, dtype="f32"))


@cases("argsort", count=6)
def argsort(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), axis=r.axis(len(shape)), descending=r.chance(), stable=r.chance())


fixed("argsort", call(f32(2), axis=1), call(f32(), axis=1))


@cases("topk", "kthvalue", count=14, valid=lambda c: 0 not in c["x"].shape or c["k"] <= c["x"].shape[c["axis"]])
def kth(r: Draw) -> Call:
    shape = r.shape()
    axis = r.axis(len(shape))
    k = r.randint(1, max(shape[axis], 1) if shape else 1)
    return call(f32(shape), k=k, axis=axis, **{"largest" if r.op == "topk" else "keepdim": r.chance()})


for op in ("topk", "kthvalue"):
    fixed(op, call(f32(3), k=0), call(f32(3), k=4), call(f32(), k=2), call(f32(3), axis=1))


@cases("mode", count=8, valid=lambda c: c["x"].rank or not c["keepdim"])
def mode(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), axis=r.axis(len(shape)), keepdim=r.chance())


fixed("mode", call(f32(), axis=0, keepdim=True), call(f32(0), keepdim=True), call(f32(0)))


@cases("median", "nanmedian")
def median(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), axis=r.axes(len(shape)), keepdim=r.chance(), mode=r.pick("avg", "min"))


fixed("median", call(f32(2, 3), axis=[0, 0]), call(f32(2), axis=[1]), call(f32(), axis=[0]))


@cases("searchsorted")
def searchsorted(r: Draw) -> Call:
    batch = r.shape(0, 2)
    values = f32(batch, r.size()) if batch else f32(r.shape())
    return call(f32(batch, r.size()), values, out_int32=r.chance(), right=r.chance())
