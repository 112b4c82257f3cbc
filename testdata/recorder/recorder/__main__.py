"""Records what Paddle's CPU kernels do with each family's cases."""

import argparse
import sys
import traceback
from pathlib import Path

from .collect import Collector
from .generators import Operator, family_names, load
from .notation import read_case, write_case
from .observe import observe
from .signatures import ROOT, MistakeError
from .timing import load_and_pass
from .worker import Worker

_COMMITTED = ROOT / "testdata/kernels"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="record", description=__doc__)
    known = family_names()
    parser.add_argument("families", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--ops", type=lambda text: text.split(","), help="only these operators, as a,b,c")
    parser.add_argument("--seed", type=int, default=0, help="draw other cases; needs --out")
    parser.add_argument("--count", type=int, help="accepted cases for each generator; needs --out")
    parser.add_argument("--out", type=Path, help="write here instead of testdata/kernels")
    parser.add_argument("--probe", action="store_true", help="run the cases on standard input and print the results")
    parser.add_argument("--time", nargs="+", metavar="MODEL", help="time Paddle's load and shape pass on .json models")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each case that did not run, and why")
    args = parser.parse_args()
    if (args.seed or args.count) and not args.out:
        parser.error("--seed and --count need --out, so that the committed cases stay reproducible")
    if unknown := set(args.families) - set(known):
        parser.error(f"no family {', '.join(sorted(unknown))}")
    args.families = args.families or known
    return args


def _probe(worker: Worker) -> bool:
    ok = True
    for line in sys.stdin:
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        try:
            case = read_case(line)
            seen = observe(worker, case, {}, None)
        except (MistakeError, SyntaxError, ValueError) as mistake:
            print(f"# mistake: {line.strip()}: {mistake}")
            ok = False
            continue
        results = seen.results if seen.kind in ("ran", "refused") else seen.kind
        print(f"{write_case(case)} -> {results}" + (f"  # {seen.message[:400]}" if seen.message else ""), flush=True)
    return ok


def _record(worker: Worker, family: str, operators: dict[str, Operator], args: argparse.Namespace) -> bool:
    """Rewrites a family's file. An operator that is not chosen, or whose generator fails, keeps its cases."""
    path = (args.out or _COMMITTED) / f"{family}.shapes"
    old = path.read_text().splitlines() if path.exists() else []
    blocks, ok = [f"# Recorded from Paddle 3.3.1's CPU kernels by testdata/recorder/record {family}"], True
    for op, operator in operators.items():
        lines = [line for line in old if line.startswith(f"{op}(")]
        if not args.ops or op in args.ops:
            collector = Collector(worker, op, args.seed, args.verbose)
            try:
                collector.collect(operator, args.count)
                lines = collector.lines
                print(f"{op}: " + ", ".join(f"{n} {kind}" for kind, n in sorted(collector.tally.items())), flush=True)
            except Exception as error:
                print(f"{op}: MISTAKE: {error if isinstance(error, MistakeError) else traceback.format_exc()}")
                ok = False
        if lines:
            blocks.append("\n".join(lines))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(blocks) + "\n")
    return ok


def main() -> int:
    args = _arguments()
    if args.time:
        print(f"{load_and_pass(args.time):.6f}s")
        return 0
    if args.probe:
        return 0 if _probe(Worker()) else 1
    families = {family: load(family) for family in args.families}
    if args.ops:
        if unknown := set(args.ops).difference(*families.values()):
            sys.exit(f"record: no generator for {', '.join(sorted(unknown))}")
        families = {family: operators for family, operators in families.items() if operators.keys() & args.ops}
    worker = Worker()
    recorded = [_record(worker, family, operators, args) for family, operators in families.items()]
    return 0 if all(recorded) else 1


sys.exit(main())
