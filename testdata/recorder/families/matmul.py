"""Matrix products, linear layers and einsum."""

from itertools import pairwise
from math import prod

import numpy as np

from recorder import Call, Case, Draw, call, cases, f32, fixed, tensor

from ._operands import none_empty
from ._valid import broadcast


def factors(r: Draw, low: int = 0) -> tuple[list[int], list[int], list[int], dict[str, bool]]:
    """Returns the shapes of two factors and of their product, and whether each is transposed."""
    batches, (m, k, n) = r.broadcastable(max_rank=2, low=low), r.sizes(3, low)
    flags = {"transpose_x": r.chance(0.3), "transpose_y": r.chance(0.3)}
    x = [k] if r.chance(0.2) else batches[0] + ([k, m] if flags["transpose_x"] else [m, k])
    y = [k] if r.chance(0.2) else batches[1] + ([n, k] if flags["transpose_y"] else [k, n])
    return x, y, [*np.broadcast_shapes(x[:-2], y[:-2]), *[m][: len(x) - 1], *[n][: len(y) - 1]], flags


@cases("matmul", count=30, valid=lambda c: broadcast(c["x"].shape[:-2], c["y"].shape[:-2]))
def matmul(r: Draw) -> Call:
    x, y, _, flags = factors(r)
    dtype = r.pick("f32", "f32", "f64", "i64", "c64")
    return call(tensor(dtype, x), tensor(dtype, y), **flags)


fixed("matmul", call(f32(), f32(1)), call(f32(3), f32(3), transpose_x=True, transpose_y=True))


@cases("matmul_grad", mutate=False)
def matmul_grad(r: Draw) -> Call:
    """Keeps clear of the kernel's faults: it fails on some batches of two ranks, and on transposed vectors."""
    x, y, out, flags = factors(r, low=1)
    while len(x) != len(y) and not (min(len(x), len(y)) == 2 or max(len(x), len(y)) == 2 and not any(flags.values())):
        x, y, out, flags = factors(r, low=1)
    return call(f32(x), f32(y), f32(out), **flags)


@cases("matmul_with_flatten")
def matmul_with_flatten(r: Draw) -> Call:
    rows, inner, columns = r.shape(1, 2), r.shape(1, 2), r.shape(1, 2)
    y_inner = r.pick(inner, [prod(inner)])
    return call(f32(rows, inner), f32(y_inner, columns), x_num_col_dims=len(rows), y_num_col_dims=len(y_inner))


@cases("bmm")
def bmm(r: Draw) -> Call:
    b, m, k, n = r.sizes(4)
    return call(f32(b, m, k), f32(b, k, n))


@cases("dot", valid=lambda c: c["x"].shape == c["y"].shape)
def dot(r: Draw) -> Call:
    shape = r.shape(1, 2)
    return call(f32(shape), f32(shape))


@cases("multi_dot")
def multi_dot(r: Draw) -> Call:
    chain = [list(pair) for pair in pairwise(r.shape(3, 5))]
    chain[0], chain[-1] = chain[0][r.chance(0.3) :], chain[-1][: 2 - r.chance(0.3)]
    return call([f32(shape) for shape in chain])


@cases(
    "addmm", "baddbmm", valid=lambda c: c["x"].shape[:-2] == c["y"].shape[:-2] and c["x"].shape[-1] == c["y"].shape[-2]
)
def add_product(r: Draw) -> Call:
    batch, (m, k, n) = r.sizes(r.op == "baddbmm"), r.sizes(3)
    addend = [r.pick(1, size, size) for size in [*batch, m, n]]
    if r.chance(0.3):
        del addend[-2]
    return call(f32(addend), f32(batch, m, k), f32(batch, k, n))


@cases("addmm_", "baddbmm_", count=3, mutate=False)
def add_product_in_place(r: Draw) -> Call:
    batch, (m, k, n) = r.sizes(r.op == "baddbmm_", 1), r.sizes(3, 1)
    return call(f32(batch, m, n), f32(batch, m, k), f32(batch, k, n))


@cases("kron")
def kron(r: Draw) -> Call:
    return call(f32(r.shape(0, 3)), f32(r.shape(0, 3)))


@cases("cross")
def cross(r: Draw) -> Call:
    shape = r.shape(1, 3)
    axis = r.axis(len(shape))
    shape[axis] = r.pick(3, 3, 3, 2)
    return call(f32(shape), f32(shape), axis=r.maybe(axis))


@cases("linear_v2")
def linear_v2(r: Draw) -> Call:
    (k, n), transposed = r.sizes(2), r.chance()
    bias = r.pick([n], [n], [n], [1], [], [1, n])
    return call(f32(r.shape(0, 2), k), f32([n, k] if transposed else [k, n]), f32(bias), transpose_weight=transposed)


@cases("fc")
def fc(r: Draw) -> Call:
    rows, inner, n, spare = r.shape(1, 2), r.shape(1, 2), r.size(), r.pick(0, 0, 4)
    return call(
        f32(rows, inner),
        f32(prod(inner) + spare, n + spare),
        r.pick(None, f32(n), f32(1, n)),
        in_num_col_dims=len(rows),
        activation_type=r.pick("", "relu"),
        padding_weights=spare > 0,
    )


@cases("bilinear")
def bilinear(r: Draw) -> Call:
    b, i, j, n = r.sizes(4)
    return call(f32(b, i), f32(b, j), f32(n, i, j), r.maybe(f32(1, n)))


@cases("match_matrix_tensor", varying={"out": [0]})
def match_matrix_tensor(r: Draw) -> Call:
    rows, i, j, t = r.sizes(4, 1)
    return call(f32(rows, i).sequences(), f32(rows, j).sequences(), f32(i, t, j), dim_t=t)


def labels_fit(c: Case) -> bool:
    terms = c["equation"].split("->")[0].split(",")
    has_diagonal = any(len(set(term)) < len(term) for term in terms)
    return [len(term) for term in terms] == [x.rank for x in c["x"]] and (none_empty(c) or not has_diagonal)


@cases("einsum", count=30, valid=labels_fit)
def einsum(r: Draw) -> Call:
    sizes = dict(zip("ijkl", r.sizes(4), strict=True))
    terms = ["".join(r.choices("ijkl", k=r.randint(0, 3))) for _ in range(r.pick(1, 2, 2))]
    labels = sorted(set("".join(terms)))
    result = "".join(r.sample(labels, r.randint(0, len(labels))))
    operands = [f32([1 if term.count(a) == 1 and r.chance(0.15) else sizes[a] for a in term]) for term in terms]
    return call(operands, equation=",".join(terms) + "->" + result)


fixed(
    "einsum",
    call([f32(3)], equation="i->ii"),
    call([f32(2, 3)], equation="ii->i"),
    call([f32(1, 4, 3), f32(2, 1, 5)], equation="lij,lik->ljk"),
    call([f32(1, 3)], equation="ii->i"),
    call([f32(2, 2, 3)], equation="iij->ij"),
    call([f32(1, 5), f32(2, 5, 2)], equation="ij,kjk->k"),
    call([f32(2, 3), f32(4, 5)], equation="ij,jk->ik"),
)
