"""`mazework quiz`"""

import argparse
import secrets
from pathlib import Path

from mazework.cli.inputs import WON, BadFile, Subcommands
from mazework.common.language import ENGLISH, using
from mazework.common.text import count, plain
from mazework.lab import questions
from mazework.publish.languages import translations
from mazework.publish.output import write_folder
from mazework.publish.quiz import quiz_files

_MAX_VARIANTS = 2000


def register(commands: Subcommands) -> None:
    parser = commands.add_parser(
        "quiz", help="write an exam question on a graph, different for each student"
    )
    parser.add_argument("out", type=Path, metavar="OUT", help="the folder to write")
    parser.add_argument("--algorithm", type=str.lower, choices=questions.ALGORITHMS, required=True)
    parser.add_argument("--count", type=int, required=True, metavar="N", help="how many variants")
    parser.add_argument("--seed", metavar="S", help="any text, to get the same variants again")
    parser.add_argument(
        "--expansions",
        type=int,
        choices=range(questions.MIN_EXPANSIONS, questions.MAX_EXPANSIONS + 1),
        default=questions.USUAL_EXPANSIONS,
        metavar="K",
        help="how many states leave the frontier, from 4 to 12 (default: %(default)s)",
    )
    parser.add_argument(
        "--lang", default=ENGLISH, help="the language of the paper and its key, such as zh-TW"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.count <= _MAX_VARIANTS:
        raise BadFile(f"--count is a number from 1 to {_MAX_VARIANTS:,}")
    if arguments.seed is None and (arguments.out / "key.csv").exists():
        raise BadFile(
            f"{arguments.out} has the key to a paper that may have been printed: "
            "choose another folder, or give --seed"
        )
    language = translations(arguments.lang)
    seed = secrets.token_hex(4) if arguments.seed is None else arguments.seed
    variants = questions.questions(arguments.algorithm, arguments.count, seed, arguments.expansions)
    with using(language):
        files = quiz_files(variants, seed)
    write_folder(files.items(), arguments.out)
    wrote = f"Wrote {count(len(variants), 'variant')}, from the seed {seed}."
    print(plain(f"{wrote} Print {arguments.out / 'paper.html'}"))
    return WON
