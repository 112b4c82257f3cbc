"""Optimizers, loss scaling, metrics and the operators that only watch or move a tensor."""

import math
from typing import Any

from recorder import Call, Case, Draw, boolean, call, cases, const, f32, fixed, i32, i64, index

from ._elementwise import has_its_scalars

STATES = {
    "sgd_": "",
    "momentum_": "velocity",
    "adagrad_": "moment",
    "adamax_": "moment inf_norm",
    "lamb_": "moment1 moment2",
    "asgd_": "d y",
    "adadelta_": "avg_squared_grad avg_squared_update",
    "rmsprop_": "mean_square moment mean_grad",
    "adam_": "moment1 moment2 moment2_max",
    "adamw_": "moment1 moment2 moment2_max",
    "nadam_": "momentum_decay_pow beta2_pow mu_product moment1 moment2",
    "radam_": "beta1_pow beta2_pow rho moment1 moment2",
}


def has_a_state_for_each_weight(c: Case) -> bool:
    names = ["master_param", *STATES[c.op].split()]
    if math.prod(c["grad"].shape) < math.prod(c["param"].shape):
        return False
    return all(c[name] is None or c[name].shape == c["param"].shape for name in names) and (
        c.op != "asgd_" or math.prod(c["n"].shape + c["learning_rate"].shape) == 1
    )


@cases(*STATES, count=6, valid=has_a_state_for_each_weight)
def optimizer(r: Draw) -> Call:
    shape = r.shape()
    args: dict[str, Any] = {name: f32(shape) for name in ["param", "grad", *STATES[r.op].split()]}
    if r.op in ("adam_", "adamw_"):
        args |= {"beta1_pow": f32(1), "beta2_pow": f32(1), "amsgrad": r.chance()}
        args["moment2_max"] = args["moment2_max"] if args["amsgrad"] else None
        args["skip_update"] = r.maybe(const([0], "bool"), 0.3)
    if r.op == "rmsprop_":
        args["centered"] = r.chance()
        args["mean_grad"] = args["mean_grad"] if args["centered"] or r.chance() else None
    if r.op == "adamax_":
        args["beta1_pow"] = f32(1)
    if r.op == "lamb_":
        args |= {"beta1_pow": f32(1).frozen(), "beta2_pow": f32(1).frozen(), "weight_decay": 0.01}
    if r.op == "momentum_":
        args["mu"] = 0.9
    if r.op == "asgd_":
        args["n"] = f32(1)
    if r.chance(0.3):
        args |= {"master_param": f32(shape), "multi_precision": True}
    return call(learning_rate=f32(r.pick([], [1])), **args)


fixed("rmsprop_", call(f32(3), f32(3), f32(3), f32(3), f32(1), f32(3)))
fixed("sgd_", call(f32(2, 3), f32(1), f32(2, 4)))


@cases(
    "rprop_",
    count=4,
    valid=lambda c: c["grad"].shape == c["prev"].shape == c["learning_rate"].shape == c["param"].shape,
)
def rprop(r: Draw) -> Call:
    weights = f32(r.shape())
    return call(weights, weights, weights, weights, None, f32(2).frozen(), f32(2).frozen())


@cases("lars_momentum_", count=4)
def lars_momentum(r: Draw) -> Call:
    weights = [f32(r.shape(low=1))]
    return call(weights, weights, weights, [f32(1).frozen()], mu=0.9)


@cases("average_accumulates_", count=4, mutate=False)
def average_accumulates(r: Draw) -> Call:
    weights, counter = f32(r.shape()), i64(1)
    return call(weights, weights, weights, weights, counter, counter, counter, max_average_window=20000)


@cases("check_finite_and_unscale_", count=4, valid=has_its_scalars)
def check_finite_and_unscale(r: Draw) -> Call:
    return call([f32(r.shape()) for _ in range(r.randint(1, 3))], f32(1))


@cases("update_loss_scaling_", count=4, valid=has_its_scalars)
def update_loss_scaling(r: Draw) -> Call:
    return call(
        [f32(r.shape()) for _ in range(r.randint(1, 3))],
        boolean(1),
        f32(r.pick([], [1])),
        i32(1),
        i32(1),
        incr_every_n_steps=2,
        decr_every_n_nan_or_inf=2,
        incr_ratio=2.0,
        decr_ratio=0.5,
    )


@cases("accuracy", count=6, valid=lambda c: c["indices"].shape[0] == c["x"].shape[0] and c["indices"].rank == 2)
def accuracy(r: Draw) -> Call:
    samples, k = r.sizes(2)
    return call(f32(samples, k), index([samples, k], 3), index([samples, 1], 3))


fixed("accuracy", call(f32(2, 1, 1), index([2, 1], 3), index([2, 1], 3)))


@cases("auc", count=6)
def auc(r: Draw) -> Call:
    samples, thresholds, steps = r.size(1), r.randint(1, 5), r.randint(0, 2)
    counts = i64((1 + steps) * (thresholds + 1) + 1 if steps else [1, thresholds + 1]).between(0, 1).frozen()
    predictions, labels = f32(samples, r.pick(1, 2)), index([samples, 1], 2)
    return call(predictions, labels, counts, counts, num_thresholds=thresholds, slide_steps=steps)


fixed("auc", call(f32(2, 3), index([2, 1], 2), i64(1, 3), i64(1, 3), num_thresholds=2, slide_steps=0))

SETTINGS: dict[str, dict[str, Any]] = {
    "memcpy": {"dst_place_type": 0},
    "print": {"first_n": 1, "message": "", "summarize": 1, "print_phase": "BACKWARD"},
    "enable_check_model_nan_inf": {"flag": 0},
}


@cases("check_numerics", "disable_check_model_nan_inf", "npu_identity", *SETTINGS, count=3, mutate=False)
def watch(r: Draw) -> Call:
    return call(f32(r.shape()), **SETTINGS.get(r.op, {}))
