"""Recurrent cells, decoders and other operators on sequences."""

from math import prod

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, i32, i64, index

from ._operands import none_empty
from ._valid import is_column, ranked


def are_matrices(c: Case) -> bool:
    return all(operand.rank == 2 for _, _, operand in c.tensors())


def states_fit(c: Case) -> bool:
    return are_matrices(c) and (c["h0"] is None or c["h0"].shape[1] == c["weight"].shape[0] and none_empty(c))


@cases("lstm", valid=states_fit)
def lstm(r: Draw) -> Call:
    (rows, hidden), peepholes = r.sizes(2, 1), r.chance()
    state = r.maybe(f32(rows, hidden))
    weight, bias = f32(hidden, 4 * hidden), f32(1, (7 if peepholes else 4) * hidden)
    return call(
        f32(rows, 4 * hidden).sequences(), state, state, weight, bias, use_peepholes=peepholes, is_test=r.chance()
    )


@cases("gru", valid=states_fit)
def gru(r: Draw) -> Call:
    rows, hidden = r.sizes(2, 1)
    weight, bias = f32(hidden, 3 * hidden), r.maybe(f32(1, 3 * hidden))
    return call(f32(rows, 3 * hidden).sequences(), r.maybe(f32(rows, hidden)), weight, bias, is_test=r.chance())


@cases("gru_unit", valid=lambda c: are_matrices(c) and c["hidden_prev"].shape[0] >= c["input"].shape[0])
def gru_unit(r: Draw) -> Call:
    rows, hidden = r.sizes(2, 1)
    return call(f32(rows, 3 * hidden), f32(rows, hidden), f32(hidden, 3 * hidden), r.maybe(f32(1, 3 * hidden)))


@cases(
    "viterbi_decode",
    varying={"path": [1]},
    valid=lambda c: c["transition_params"].shape == c["potentials"].shape[2:] * 2,
)
def viterbi_decode(r: Draw) -> Call:
    (batch, steps), tags = r.sizes(2, 1), r.size(3)
    lengths = r.pick(const([r.randint(1, steps) for _ in range(batch)]), index([batch], steps + 1, low=1))
    return call(f32(batch, steps, tags), f32(tags, tags), lengths, include_bos_eos_tag=r.chance())


def steps_are_labelled(c: Case) -> bool:
    steps = c["emission"].shape[:-1]
    return (c["label"] is None or c["label"].shape in (steps, (*steps, 1))) and (
        c["length"] is None or prod(c["length"].shape) <= steps[0]
    )


@cases("crf_decoding", valid=steps_are_labelled)
def crf_decoding(r: Draw) -> Call:
    batch, steps, tags = r.sizes(3, 1)
    if r.chance(0.3):
        return call(f32(steps, tags).sequences(), f32(tags + 2, tags), r.maybe(i64(steps, 1).sequences()))
    label = r.pick(None, i64(batch, steps), i64(batch, steps, 1))
    return call(f32(batch, steps, tags), f32(tags + 2, tags), label, index([batch], steps + 1))


@cases("ctc_align", valid=lambda c: ranked(c, input=2) and prod(c["input_length"].shape) >= c["input"].shape[0])
def ctc_align_padded(r: Draw) -> Call:
    batch, steps = r.sizes(2, 1)
    return call(i32(batch, steps), index([batch, 1], steps + 1, "i32"), merge_repeated=r.chance())


@cases("ctc_align", count=4, varying={"output": [0]}, mutate=False)
def ctc_align(r: Draw) -> Call:
    return call(i32(r.size(1), 1).sequences(), blank=1)


@cases("edit_distance", valid=lambda c: is_column(c, "hypslength") and is_column(c, "refslength"))
def edit_distance_padded(r: Draw) -> Call:
    batch, m, n = r.sizes(3, 1)
    return call(
        i64(batch, m), i64(batch, n), index([batch], m + 1), index([batch], n + 1, low=1), normalized=r.chance()
    )


@cases("edit_distance", count=4, varying={"out": [0]}, mutate=False)
def edit_distance(r: Draw) -> Call:
    rows = i64(r.size(1), 1).sequences()
    return call(rows, rows)


@cases("chunk_eval", valid=lambda c: is_column(c, "seq_length") and c["seq_length"].shape[0] <= c["label"].shape[0])
def chunk_eval(r: Draw) -> Call:
    (batch, steps), scheme = r.sizes(2, 1), r.pick("IOB", "IOE", "IOBES", "plain")
    tags = index([batch, steps, *r.pick([], [1])], 2)
    return call(tags, tags, index([batch], steps + 1), num_chunk_types=2, chunk_scheme=scheme)


fixed("chunk_eval", call(i64(1, 2), i64(1, 2), const([2]), num_chunk_types=2, chunk_scheme="BIO"))


@cases("add_position_encoding", count=6, mutate=False)
def add_position_encoding(r: Draw) -> Call:
    features = 2 * r.size()
    return call(f32(r.size(1), features).sequences() if r.chance(0.2) else f32(r.sizes(2), features))


fixed("add_position_encoding", call(f32(1, 2, 3)), call(f32(4)), call(f32(1, 2, 2, 4)))


@cases("sequence_conv")
def sequence_conv(r: Draw) -> Call:
    (rows, features, n, length), start = r.sizes(4, 1, 4), r.randint(-2, 1)
    padding = r.maybe(f32(max(0, -start) + max(0, start + length - 1), features))
    return call(
        f32(rows, features).sequences(),
        padding,
        f32(length * features, n),
        context_length=length,
        padding_trainable=padding is not None,
        context_start=start,
    )


fixed("sequence_pool", call(f32(2, 0).sequences(), pooltype="SUM"), call(f32(2).sequences(), pooltype="MAX"))


@cases("sequence_pool", varying={"out": [0], "max_index": [0]})
def sequence_pool(r: Draw) -> Call:
    pooltype = r.pick("AVERAGE", "SUM", "SQRT", "MAX", "MAX", "FIRST", "LAST")
    return call(f32(r.shape(2, 3, 1)).sequences(), is_test=r.chance(), pooltype=pooltype)
