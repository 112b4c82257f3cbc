"""Determinants, inverses, solvers and decompositions."""

from typing import Any

from recorder import Call, Case, Draw, call, cases, f32, fixed, index, positive_definite, tensor

from ._operands import none_empty


def is_square(c: Case) -> bool:
    return bool(c["x"].shape[-1] == c["x"].shape[-2])


@cases(
    "inverse", "cholesky", "det", "slogdet", "slogdet_v2", "eig", "eigvals", "matrix_power", count=8, valid=is_square
)
@cases("eigh", "eigvalsh", count=8, valid=none_empty)
def square(r: Draw) -> Call:
    n, dtype = r.size(), r.pick("f32", "f64", "f32" if r.op == "cholesky" else "c64")
    attrs: dict[str, dict[str, Any]] = {"matrix_power": {"n": r.randint(-2, 3)}, "eigvalsh": {"is_test": r.chance()}}
    return call(positive_definite(r.shape(0, 2), n, n, dtype=dtype), **attrs.get(r.op, {}))


@cases("trace")
def trace(r: Draw) -> Call:
    shape = r.shape(2)
    first, second = r.axes(len(shape), 2)[:2]
    return call(f32(shape), offset=r.pick(0, 1, -2, 9), axis1=first, axis2=second)


fixed("trace", call(f32(2, 2), axis1=1, axis2=-1), call(f32(2, 2), axis2=2))


@cases("matrix_rank", valid=lambda c: is_square(c) or not c["hermitian"])
def matrix_rank(r: Draw) -> Call:
    rows, hermitian = r.size(), r.chance()
    x = positive_definite(r.shape(0, 2), rows, rows if hermitian else r.size())
    return call(x, tol=0.1, use_default_tol=r.chance(), hermitian=hermitian)


@cases("matrix_rank_atol_rtol", valid=none_empty)
def matrix_rank_atol_rtol(r: Draw) -> Call:
    batch, tolerances = r.broadcastable(max_rank=2)
    rows, hermitian = r.size(), r.chance()
    x = positive_definite(batch, rows, rows if hermitian else r.size())
    return call(x, f32(tolerances), r.pick(None, f32(tolerances), f32()), hermitian=hermitian)


def rows_agree(c: Case) -> bool:
    x, y = c["x"].shape, c["y"].shape
    if c.op == "solve":
        return none_empty(c) and (len(y) > 1 or y[0] == x[-1])
    return bool(x[-2] == y[-2] or (c.op == "triangular_solve" and x[-2] > y[-2]))


@cases("solve", "triangular_solve", "cholesky_solve", count=16, valid=rows_agree)
def solve(r: Draw) -> Call:
    (left, right), (n, k) = r.broadcastable(max_rank=2), r.sizes(2)
    a, b = positive_definite(left, n, n), f32(right, n, k)
    if r.op == "solve" and r.chance(0.3):
        b = f32(r.pick([], left), n)
    return call(b, a) if r.op == "cholesky_solve" else call(a, b)


fixed("triangular_solve", call(positive_definite([], 3, 3), f32(2, 4)))


def factors_fit(c: Case) -> bool:
    *batch, n, _ = c["b"].shape
    return (c["lu"].shape, c["pivots"].shape) == ((*batch, n, n), (*batch, n))


fixed(
    "solve",
    call(positive_definite(3, 3, 3), f32(3, 3)),
    call(positive_definite(2, 3, 3), f32(3, 3)),
    call(positive_definite(2, 4, 3, 3), f32(4, 3)),
)


@cases("lu_solve", valid=factors_fit)
def lu_solve(r: Draw) -> Call:
    batch, (n, k) = r.shape(0, 2), r.sizes(2)
    return call(
        f32(batch, n, k), positive_definite(batch, n, n), index([*batch, n], 2, "i32", low=1), trans=r.pick("N", "T")
    )


@cases("lstsq", count=24, valid=none_empty)
def lstsq(r: Draw) -> Call:
    batch, (m, n, k) = r.shape(0, 2, high=3), r.sizes(3)
    driver = r.pick("gels", "gelsy", "gelsd", "gelss")
    # An index is all zeros in one of the runs, which shows what depends on the rank of x.
    x = positive_definite(batch, m, n) if driver == "gels" else index([*batch, m, n], 999, "f32")
    return call(x, f32(batch, m, k), rcond=1e-5, driver=driver)


@cases("svd", "qr", "lu")
@cases("svdvals", valid=lambda c: c["x"].rank <= 3 or none_empty(c))
@cases("lu_", count=3)
def decompose(r: Draw) -> Call:
    attrs: dict[str, dict[str, Any]] = {
        "svd": {"full_matrices": r.chance()},
        "qr": {"mode": r.pick("reduced", "complete", "r")},
    }
    return call(tensor(r.pick("f32", "f64", "f32" if r.op == "svdvals" else "c64"), r.shape(2)), **attrs.get(r.op, {}))


fixed("qr", call(f32(2, 2), mode="full"))
fixed("lu", call(f32(2, 2), pivot=False))


def pivots_fit(c: Case) -> bool:
    x, y = c["x"].shape, c["y"].shape
    return none_empty(c) and x[:-2] == y[:-1] and y[-1] <= x[-2]


@cases("lu_unpack", valid=pivots_fit)
def lu_unpack(r: Draw) -> Call:
    batch, (m, n) = r.shape(0, 2), r.sizes(2)
    pivots = index([*batch, min(m, n)], 2, "i32", low=1)
    return call(f32(batch, m, n), pivots, unpack_ludata=r.chance(0.8), unpack_pivots=r.chance(0.8))
