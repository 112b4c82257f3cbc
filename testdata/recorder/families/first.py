"""mv, frame, rnn, matrix_rank_tol and the operators that hand their operand on."""

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, index, positive_definite, tensor

from ._operands import none_empty


@cases("mv")
def mv(r: Draw) -> Call:
    m, k = r.sizes(2)
    dtype = r.pick("f32", "f64")
    return call(tensor(dtype, m, k), tensor(dtype, k))


@cases("frame")
def frame(r: Draw) -> Call:
    others, length, axis = r.shape(0, 2), r.size(1, 12), r.pick(0, -1)
    x = f32(length, others) if axis == 0 else f32(others, length)
    return call(x, frame_length=r.randint(1, length), hop_length=r.randint(1, 4), axis=axis)


fixed(
    "frame",
    call(f32(4), frame_length=5, hop_length=1),
    call(f32(4), frame_length=2, hop_length=0),
    call(f32(4, 4, 4), frame_length=2, hop_length=1, axis=1),
)

GATES = {"LSTM": 4, "GRU": 3, "RNN_TANH": 1, "RNN_RELU": 1}


def rnn_weights(mode: str, layers: int, directions: int, width: int, hidden: int) -> list[tuple[int, ...]]:
    """Returns the shapes of each cell's two matrices, then of each cell's two biases."""
    rows = GATES[mode] * hidden
    widths = [width] * directions + [directions * hidden] * directions * (layers - 1)
    matrices = [(rows, columns) for inputs in widths for columns in (inputs, hidden)]
    return [*matrices, *[(rows,)] * len(matrices)]


def rnn_operands_agree(c: Case) -> bool:
    _, batch, width = c["x"].shape
    layers, directions, hidden = c["num_layers"], 1 + c["is_bidirec"], c["hidden_size"]
    return (
        [w.shape for w in c["weight_list"]] == rnn_weights(c["mode"], layers, directions, width, hidden)
        and all(state.shape == (layers * directions, batch, hidden) for state in c["pre_state"])
        and (c["sequence_length"] is None or c["sequence_length"].shape == (batch,))
    )


@cases("rnn_", valid=rnn_operands_agree, count=4)
@cases("rnn", valid=rnn_operands_agree)
def rnn(r: Draw) -> Call:
    steps, batch, width, hidden = r.sizes(4, low=1, high=5)
    mode, layers, directions = r.pick(*GATES), r.pick(1, 1, 2), r.pick(1, 2)
    return call(
        f32(steps, batch, width),
        [f32(layers * directions, batch, hidden)] * (2 if mode == "LSTM" else 1),
        [f32(shape) for shape in rnn_weights(mode, layers, directions, width, hidden)],
        r.maybe(index([batch], steps + 1, "i32", low=1)),
        tensor("u8", 0).frozen(),
        dropout_prob=r.pick(0.0, 0.5),
        is_bidirec=directions == 2,
        input_size=width,
        hidden_size=hidden,
        num_layers=layers,
        mode=mode,
        is_test=r.chance(0.3) and r.op == "rnn",
    )


@cases("rnn_", count=2, varying={"dropout_state_out": [0]}, mutate=False)
def rnn_for_inference(r: Draw) -> Call:
    training = rnn(r)
    return call(*training.operands, **training.named | {"is_test": True})


@cases("matrix_rank_tol", valid=none_empty)
def matrix_rank_tol(r: Draw) -> Call:
    batch, tolerances = r.broadcastable(max_rank=2)
    rows, hermitian = r.size(), r.chance()
    x = positive_definite(batch, rows, rows if hermitian else r.size())
    return call(x, f32(tolerances), use_default_tol=False, hermitian=hermitian)


@cases("shadow_feed", "share_data_", count=4)
def hand_on(r: Draw) -> Call:
    x = const(r.shape(1)) if r.chance(0.4) else f32(r.shape())
    return call(x, dst_place_type=0) if r.op == "shadow_feed" else call(x)
