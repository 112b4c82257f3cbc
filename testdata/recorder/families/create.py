"""Operators that make a tensor: constant, counting or random."""

from typing import Any

from recorder import Call, Draw, call, cases, const, f32, fixed, tensor

from ._elementwise import elements

NUMERIC = ("f32", "f64", "i32", "i64")


def shape_argument(r: Draw, high: int = 6) -> Any:
    shape = r.shape(high=high)
    return r.pick(shape, const(shape), [const(size) for size in shape]) if shape else shape


def value(r: Draw) -> float:
    return r.pick(0.0, 1.0, -3.0, 2.5)


@cases("full", "full_", count=8, contents=True)
def full(r: Draw) -> Call:
    dtype = r.pick("bool", *NUMERIC)
    target = [tensor(dtype, r.shape())] if r.op == "full_" else []
    return call(*target, shape=r.shape(high=3), value=value(r), dtype=dtype)


fixed("full", call(shape=[2, -1], value=0.0), call(shape=[1], value=16777217.0, dtype="i64"))


@cases("full_like", count=6, contents=True, mutate=False)
def full_like(r: Draw) -> Call:
    x = tensor(r.choice(NUMERIC), r.shape(high=3))
    return call(x, const([value(r)], "f32"), dtype=r.maybe(r.pick("bool", *NUMERIC)))


@cases("fill", "fill_", count=3, contents=True, mutate=False)
def fill(r: Draw) -> Call:
    return call(tensor(r.choice(NUMERIC), r.shape(high=3)), value=value(r))


@cases("full_with_tensor", count=8)
def full_with_tensor(r: Draw) -> Call:
    return call(elements(r, r.pick([], [1]), r.choice(NUMERIC)), shape_argument(r, 3), dtype=r.choice(NUMERIC))


@cases("full_batch_size_like", "uniform_random_batch_size_like", count=6, valid=lambda c: 0 not in c["input"].shape)
def batch_size_like(r: Draw) -> Call:
    x, shape = f32(r.shape(1, low=1)), r.shape(1, low=1)
    at = r.randrange(len(shape))
    shape[at] = r.pick(-1, shape[at])
    filling = {"value": 1.0} if r.op.startswith("full") else {}
    return call(x, shape=shape, input_dim_idx=r.randrange(x.rank), output_dim_idx=at, dtype="f32", **filling)


@cases("full_int_array", count=4, contents=True)
def full_int_array(r: Draw) -> Call:
    return call(value=[n - 1 for n in r.shape()], dtype=r.pick("i32", "i64"))


@cases("assign_value", "assign_value_", count=5, contents=True, mutate=False)
def assign_value(r: Draw) -> Call:
    made = elements(r, r.shape(0, 2, high=3), r.choice(NUMERIC))
    target = [tensor(made.dtype, r.shape())] if r.op.endswith("_") else []
    return call(*target, shape=made.shape, dtype=made.dtype, values=made.contents)


fixed("assign_value", call(shape=[2], dtype="i64", values=[1, 2, 3]))


@cases("assign", "assign_", "assign_out_", count=4, mutate=False)
def assign(r: Draw) -> Call:
    x = elements(r, r.shape(0, 2, high=3), "i64") if r.chance() else f32(r.shape())
    return call(x, tensor(x.dtype, r.shape())) if r.op == "assign_out_" else call(x)


SETTINGS: dict[str, dict[str, Any]] = {
    "gaussian": {"mean": 0.0, "std": 1.0, "seed": 0},
    "uniform": {"min": 0.0, "max": 1.0, "seed": 0},
    "randint": {"low": 0, "high": 5},
    "exponential_": {"lam": 1.0},
    "random": {"from": 0, "to": 5},
}


@cases("empty", "gaussian", "uniform", "randint", count=5, contents=False)
def of_shape(r: Draw) -> Call:
    dtype = r.pick("i32", "i64") if r.op == "randint" else r.pick("f32", "f64")
    return call(shape=shape_argument(r), dtype=dtype, **SETTINGS.get(r.op, {}))


fixed("empty", call(shape=[-1]), call(shape=[const(3), const([2, 4])]), call(shape=[const([2, 4])]))
fixed("randint", call(low=3, high=3, shape=[2]))
fixed("uniform", call(shape=[2], dtype="f32", min=1.0, max=0.0, seed=0))


@cases("truncated_gaussian_random", count=3)
def truncated_gaussian_random(r: Draw) -> Call:
    return call(shape=r.shape(), mean=0.0, std=1.0, seed=0, a=-2.0, b=2.0)


@cases("empty_like", count=3, mutate=False, contents=False)
def empty_like(r: Draw) -> Call:
    return call(tensor(r.choice(NUMERIC), r.shape()), dtype=r.maybe(r.choice(NUMERIC)))


@cases("bernoulli", "poisson", "standard_gamma", "dirichlet", "exponential_", count=4)
@cases("random", "random_", "gaussian_inplace", "gaussian_inplace_", "uniform_inplace", "uniform_inplace_", count=2)
def random_like(r: Draw) -> Call:
    return call(f32(r.shape()), **SETTINGS.get(r.op, SETTINGS.get(r.op.rstrip("_"), {})))


fixed("dirichlet", call(f32()))
fixed("uniform_inplace", call(f32(2), min=1.0, max=1.0))


@cases("binomial", count=5)
def binomial(r: Draw) -> Call:
    shape = r.shape()
    return call(f32(shape), f32(shape))


@cases("multinomial")
def multinomial(r: Draw) -> Call:
    return call(f32(r.shape(1, 2)), const([r.size()], "i32"), replacement=r.chance())


fixed("multinomial", call(f32(0, 0), 5))


@cases("randperm", count=4, contents=False)
def randperm(r: Draw) -> Call:
    return call(n=r.size(), dtype=r.choice(NUMERIC))


@cases("seed", count=1, contents=False)
def seed(r: Draw) -> Call:
    return call(seed=r.size(), deterministic=False, rng_name="", force_cpu=False)


@cases("eye", count=6, mutate=False)
def eye(r: Draw) -> Call:
    return call(const([r.size()]), const([r.pick(-1, r.size(), r.size())]), dtype=r.choice(NUMERIC))


@cases("arange", "range_v2", count=24, contents=True)
def counting(r: Draw) -> Call:
    dtype = r.choice(NUMERIC)
    ends = [r.randint(-4, 9) + (r.pick(0, 0, 0.5, 0.3) if dtype[0] == "f" else 0) for _ in range(2)]
    step = r.pick(1, 1, 2, 3, 0.1, 0.7, 1.5) if dtype[0] == "f" else r.randint(1, 4)
    step *= -1 if (ends[0] > ends[1]) == r.chance(0.8) else 1
    return call(*(const([n], dtype) for n in (*ends, step)), dtype=dtype)


for name in ("arange", "range_v2"):
    fixed(
        name,
        *(call(*(const(n) for n in ends), dtype="i64") for ends in [(0, 3, 0), (3, 3, 1), (3, 2, 2), (3, 0, 1)]),
        *(call(*(const([n], "f32") for n in (0, 4.5, 1.5)), dtype=dtype) for dtype in ("i64", "f64")),
        *(call(*(const([n], "f32") for n in (0, end, 0.1)), dtype="f32") for end in (0.3, 0.6, 0.7, 1, 1.2, 2.7)),
        call(const([0], "i32"), const([3]), const([0.5], "f32"), dtype="f32"),
    )


@cases("linspace", "logspace", count=8, contents=False)
def spaced(r: Draw) -> Call:
    base = [f32(1)] if r.op == "logspace" else []
    return call(f32(1), f32(r.pick([], [1])), const([r.size()], "i32"), *base, dtype=r.choice(NUMERIC))


fixed("linspace", call(f32(1), f32(1), const([0], "i32"), dtype="f32"))
fixed("logspace", call(f32(1), f32(1), const([0], "i32"), f32(1), dtype="f32"))


@cases("tril_indices", "triu_indices", count=12, contents=False)
def triangle(r: Draw) -> Call:
    names = ("rows", "cols") if r.op == "tril_indices" else ("row", "col")
    return call(**{names[0]: r.size(1), names[1]: r.size()}, offset=r.randint(-7, 7), dtype=r.pick("i32", "i64"))
