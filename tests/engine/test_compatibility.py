"""What was written against the first release, whose manual gave these names, still works."""

import inspect
import json
from pkgutil import resolve_name

import pytest

import mazework
from mazework.cli import main, make_parser
from mazework.publish.bundled import level_files
from mazework.publish.scorm import level_id
from support.levels import SAMPLES, SHIP

NAMES = """
mazework:open_session(level) mazework:resume_session(record) mazework:read_level(text,overrides)
mazework:generate_level(game,seed,preset) mazework:mark(cell,label) mazework:__version__
mazework:IllegalMove(reason,cell,zone) mazework:InputError(cause,line,column,cell)
mazework.errors:IllegalMove mazework.errors:InputError mazework.cli:main(argv)
mazework.search:Terrain(rows,blocked,diagonal,costs) mazework.search:Route(cells,cost)
mazework.search:Terrain.route(self,start,goal,algorithm) mazework.search:Search
mazework.classic.container:Container.add mazework.classic.container:Container.remove
mazework.classic.container:Container.is_empty mazework.classic.container:PriorityQueue(less_than)
mazework.classic.grid:Node(navigable,grid_x,grid_y) mazework.classic.grid:Grid(file_path,text_grid)
mazework.classic.treasurehunt:TreasureHunt(grid_path,sonars,so_range)
mazework.classic:Container mazework.classic:PriorityQueue mazework.classic:Node
mazework.classic:Grid mazework.classic:TreasureHunt
"""


@pytest.mark.parametrize("entry", NAMES.split())
def test_a_name_imports_and_its_arguments_keep_their_order(entry):
    name, _, arguments = entry.removesuffix(")").partition("(")
    found = resolve_name(name)
    if arguments:
        wanted = arguments.split(",")
        assert list(inspect.signature(found).parameters)[: len(wanted)] == wanted


def test_the_errors_are_still_made_from_plain_text_and_named_by_their_public_path():
    refusal, error = mazework.IllegalMove("No."), mazework.InputError("bad", 2, 3)
    assert (str(refusal), str(error), error.cause) == ("No.", "line 2, column 3: bad", "bad")
    assert {type(refusal).__module__, type(error).__module__} == {"mazework.errors"}


def test_a_session_has_the_members_that_the_manual_used():
    session = mazework.open_session(SHIP)
    assert session.play("sonar").treasure == (2, 3)
    assert (session.undo().position, session.solve().cost) == ((0, 0), 38)
    assert mazework.resume_session(str(session.record())).view == session.view


def test_bundled_levels_keep_their_ids_here_and_in_a_gradebook():
    released = json.loads((SAMPLES / "v1" / "scorm-ids.json").read_text())
    files = level_files()
    assert {
        name: level_id(mazework.read_level(files[name].read_bytes())) for name in released
    } == released


def test_a_flag_and_each_abbreviation_of_it_still_mean_the_same():
    commands = make_parser()._subparsers._group_actions[0].choices

    def meant_by(word, flags):
        return [word] if word in flags else [flag for flag in flags if flag.startswith(word)]

    changed = set()
    for command, text in json.loads((SAMPLES / "v1" / "flags.json").read_text()).items():
        released, now = text.split(), commands[command]._option_string_actions
        for flag in released:
            for word in (flag[:end] for end in range(3, len(flag) + 1)):
                names = [now[each].dest for each in meant_by(word, now)]
                if meant_by(word, released) == [flag] and names != [now[flag].dest]:
                    changed.add(f"{command} {word}")
    assert changed == {"new --lang"}  # It takes a programming language too.


@pytest.mark.parametrize("flag", ["--language", "--lang", "--lan"])
def test_the_programming_language_by_any_of_its_names(flag, tmp_path):
    assert main(["new", "cat", str(tmp_path), flag, "C++"]) == 0
    assert list(tmp_path.glob("*.cpp"))
